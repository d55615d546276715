/** Questions about pairs across articles. */
import type { MiTerm } from "../model/interaction.ts";
import type { ProteinEntry } from "../model/mention.ts";
import type { StoredPair, StoredProtein } from "./entry.ts";
import { allOf, articleConditions, type Condition, type Filter, pairConditions } from "./filter.ts";
import type { Store } from "./store.ts";

/** One article's support for a pair. */
export interface PairEvidence {
  /** The protein that was asked for, if any. */
  a: StoredProtein;
  b: StoredProtein;
  article: string;
  title: string | null;
  year: number | null;
  retraction: string | null;
  score: number;
  methods: MiTerm[];
  sentence: string;
  place: string;
}

/** A pair over all the articles that report it: an edge of the network. */
export interface PairSummary {
  a: ProteinEntry;
  b: ProteinEntry;
  articles: number;
  /** How many of those articles are retracted. */
  retracted: number;
  methods: MiTerm[];
  best: Omit<PairEvidence, "a" | "b">;
}

export interface PairQuery extends Filter {
  limit?: number;
}

interface Group {
  protein: string;
  partner: string;
  article: number;
  rank: number;
  articles: number;
  retracted: number;
  methods: string;
}

/** The pairs that pass the filter, each once: those in the most articles first, then by best score. */
export function* findPairs(store: Store, query: PairQuery = {}): Generator<PairSummary> {
  const { sql, values } = partnersWhere(store, query);
  const { limit = Number.POSITIVE_INFINITY } = query;
  const terms = store.statement<MiTerm>("SELECT id, name FROM methods ORDER BY name").all();
  // With max() in a grouped query, SQLite takes the bare columns (article, rank) from the row of the maximum.
  const groups = store.database
    .prepare<unknown[], Group>(
      `SELECT protein, partner, article, rank, max(score) AS best, count(*) AS articles,
         sum(article IN (SELECT number FROM articles WHERE retraction IS NOT NULL)) AS retracted,
         group_concat(DISTINCT methods) AS methods
       FROM ${sql} GROUP BY protein, partner
       ORDER BY articles DESC, best DESC, protein, partner`,
    )
    .iterate(...values);
  // A name can fit both proteins of a pair, which then comes up in both directions.
  const mirrored = new Set<string>();
  let count = 0;
  for (const { protein, partner, article, rank, articles, retracted, methods } of groups) {
    if (count >= limit) return;
    if (mirrored.has(`${protein} ${partner}`)) continue;
    if (query.protein !== undefined || query.partner !== undefined) mirrored.add(`${partner} ${protein}`);
    count++;
    const { a, b, ...best } = evidenceAt(store, protein, article, rank);
    const found = terms.filter(({ id }) => methods.includes(id));
    yield { a: unnamed(a), b: unnamed(b), articles, retracted, methods: found, best };
  }
}

/** Each article's support for each pair that passes the filter, best first. */
export function* pairEvidence(store: Store, filter: Filter): Generator<PairEvidence> {
  const { sql, values } = partnersWhere(store, filter);
  const rows = store.database.prepare<unknown[], Pick<Group, "protein" | "article" | "rank">>(
    `SELECT min(protein) AS protein, article, rank FROM ${sql} GROUP BY article, rank ORDER BY score DESC, article, rank`,
  );
  for (const { protein, article, rank } of rows.iterate(...values)) yield evidenceAt(store, protein, article, rank);
}

/** The text after FROM that selects the rows of `partners` that pass the filter. */
export function partnersWhere(store: Store, filter: Filter): Condition {
  const onArticles = articleConditions(filter);
  const isUndirected = filter.protein === undefined && filter.partner === undefined;
  const oneWay = isUndirected ? [{ sql: "protein <= partner", values: [] }] : [];
  const { sql, values } = allOf([...pairConditions(store, filter), ...oneWay, ...onArticles]);
  // CROSS JOIN fixes the order: first the protein's range of `partners`, then its articles.
  const tables = onArticles.length > 0 ? "partners CROSS JOIN articles ON number = article" : "partners";
  const rows = `${tables} WHERE ${sql}`;
  if (filter.minArticles === undefined) return { sql: rows, values };
  const supported = `SELECT protein, partner FROM ${rows} GROUP BY protein, partner HAVING count(*) >= ?`;
  return {
    sql: `${rows} AND (protein, partner) IN (${supported})`,
    values: [...values, ...values, filter.minArticles],
  };
}

const unnamed = ({ name: _, ...entry }: StoredProtein): ProteinEntry => entry;

function evidenceAt(store: Store, protein: string, number: number, rank: number): PairEvidence {
  const { detail, ...article } = store
    .statement(
      `SELECT id AS article, title, year, retraction, detail FROM pairs JOIN articles ON number = pairs.article
       WHERE number = ? AND rank = ?`,
    )
    .get(number, rank) as Pick<PairEvidence, "article" | "title" | "year" | "retraction"> & { detail: string };
  const { a, b, ...support }: StoredPair = JSON.parse(detail);
  return { ...(a.accession === protein ? { a, b } : { a: b, b: a }), ...article, ...support };
}
