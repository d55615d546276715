/** Turns a user's filters into SQL conditions. Every value travels as a parameter. */
import { UsageError } from "../model/errors.ts";
import { creativeCommonsName, isShortName } from "./licence.ts";
import type { Store } from "./store.ts";

export interface ArticleFilter {
  /** The first and last year, inclusive. */
  since?: number;
  until?: number;
  /** Part of the journal's name, in any case. */
  journal?: string;
  /** A Creative Commons licence, as "CC BY-NC", or part of any licence's text. */
  licence?: string;
  /** The publisher's article type. */
  type?: string;
  /** Only the retracted articles, or only the others. */
  retracted?: boolean;
  minTriage?: number;
  /** Only the articles with these ids. */
  ids?: readonly string[];
  /** Part of the title or of the id. */
  title?: string;
  /** Only the articles that a curator has finished, or only the others. */
  finished?: boolean;
}

export interface PairFilter {
  /** An accession, a gene symbol, or a name that an article used. */
  protein?: string;
  partner?: string;
  /** A taxid or scientific name that both proteins have. */
  species?: string;
  /** A PSI-MI id, or part of a method's name. */
  method?: string;
  minScore?: number;
  /** The least number of articles that report the pair and pass the other filters. */
  minArticles?: number;
}

export type Filter = ArticleFilter & PairFilter;

export interface Condition {
  sql: string;
  values: unknown[];
}

export function allOf(conditions: readonly Condition[]): Condition {
  return {
    sql: conditions.map(({ sql }) => sql).join(" AND ") || "TRUE",
    values: conditions.flatMap(({ values }) => values),
  };
}

function when<T>(value: T | undefined, sql: string, convert: (value: T) => unknown[] = (same) => [same]): Condition[] {
  return value === undefined ? [] : [{ sql, values: convert(value) }];
}

/** Conditions on the `articles` table. */
export function articleConditions(filter: ArticleFilter): Condition[] {
  return [
    ...when(filter.since, "year >= ?"),
    ...when(filter.until, "year <= ?"),
    ...when(filter.journal, "instr(lower(journal), lower(?))"),
    ...(filter.licence !== undefined && isShortName(filter.licence)
      ? when(creativeCommonsName(filter.licence), "creative_commons_name(licence) = ?")
      : when(filter.licence, "instr(lower(licence), lower(?))")),
    ...when(filter.title, "instr(lower(id || ' ' || coalesce(title, '')), lower(?))"),
    ...when(filter.finished, "(id IN (SELECT decisions.article FROM decisions WHERE is_finished)) = ?", (is) => [
      Number(is),
    ]),
    ...when(filter.minTriage, "triage >= ?"),
    ...when(filter.ids, "id IN (SELECT value FROM json_each(?))", (ids) => [JSON.stringify(ids)]),
    ...when(filter.type, "type = ?"),
    ...when(filter.retracted, filter.retracted ? "retraction IS NOT NULL" : "retraction IS NULL", () => []),
  ];
}

export function selectsPairs({ protein, partner, species, method, minScore, minArticles }: PairFilter): boolean {
  return [protein, partner, species, method, minScore, minArticles].some((value) => value !== undefined);
}

/** Conditions on single rows of the `partners` table. */
export function pairConditions(store: Store, filter: PairFilter): Condition[] {
  const accessions = (name: string): string[] => [JSON.stringify(accessionsOf(store, name))];
  return [
    ...when(filter.protein, "protein IN (SELECT value FROM json_each(?))", accessions),
    ...when(filter.partner, "partner IN (SELECT value FROM json_each(?))", accessions),
    ...when(filter.species, "protein_taxid = ? AND partner_taxid = protein_taxid", (name) => [taxidOf(store, name)]),
    ...when(filter.method, "EXISTS (SELECT 1 FROM json_each(?) WHERE instr(methods, value))", (name) => [
      JSON.stringify(methodsOf(store, name)),
    ]),
    ...when(filter.minScore, "score >= ?"),
  ];
}

/** The stored proteins with this accession, else with this gene symbol, else those that an article calls so. */
export function accessionsOf(store: Store, name: string): string[] {
  const lookUps = [
    "SELECT accession FROM proteins WHERE accession = upper(?)",
    "SELECT accession FROM proteins WHERE symbol = ?",
    "SELECT accession FROM names WHERE name = ?",
  ];
  for (const sql of lookUps) {
    const rows = store.statement<{ accession: string }>(sql).all(name.trim());
    if (rows.length > 0) return rows.map(({ accession }) => accession);
  }
  return [];
}

function taxidOf(store: Store, species: string): number {
  if (/^\d+$/.test(species)) return Number(species);
  const row = store
    .statement<{ taxid: number }>("SELECT taxid FROM proteins WHERE species = ? COLLATE NOCASE")
    .get(species);
  if (!row) throw new UsageError(`no stored protein is of the species "${species}"`);
  return row.taxid;
}

/** "two-hybrid", "Two hybrid" and "pulldown" all find their terms. */
function methodsOf(store: Store, wanted: string): string[] {
  const letters = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, "");
  const methods = store.statement<{ id: string; name: string }>("SELECT id, name FROM methods ORDER BY name").all();
  if (/^MI:\d{4}$/i.test(wanted)) return [wanted.toUpperCase()];
  const found = methods.filter(({ name }) => letters(name).includes(letters(wanted)));
  if (found.length === 0 && methods.length > 0) {
    throw new UsageError(
      `no stored method is named "${wanted}"; there are: ${methods.map(({ name }) => name).join(", ")}`,
    );
  }
  return found.map(({ id }) => id);
}
