/** The columns of each kind of answer that `query` gives. */
import type { MiTerm } from "../model/interaction.ts";
import type { ArticleSummary } from "../store/articles.ts";
import type { Failure } from "../store/failures.ts";
import type { PairEvidence, PairSummary } from "../store/pairs.ts";
import { shortSpecies } from "../write/reported.ts";
import type { Listing } from "./listing.ts";

/** `known` is set where the pair was compared with a database. */
export type Marked<Row> = Row & { known?: boolean };

const names = (methods: readonly MiTerm[]): string => methods.map(({ name }) => name).join("; ");
const retractedMark = (retraction: string | null): string => (retraction === null ? "" : " (RETRACTED)");
const novelty = ({ known }: Marked<object>): string => (known ? "known" : "new");

/** Adds a column that says whether the database has the pair. */
export function withNovelty<Row extends object>(listing: Listing<Row>): Listing<Marked<Row>> {
  return {
    ...listing,
    fields: { ...listing.fields, status: novelty },
    columns: { Status: novelty, ...listing.columns },
  };
}

export const PAIR_LISTING: Listing<PairSummary> = {
  fields: {
    accession_a: ({ a }) => a.accession,
    accession_b: ({ b }) => b.accession,
    symbol_a: ({ a }) => a.symbol,
    symbol_b: ({ b }) => b.symbol,
    taxid_a: ({ a }) => a.taxid,
    taxid_b: ({ b }) => b.taxid,
    articles: ({ articles }) => articles,
    retracted_articles: ({ retracted }) => retracted,
    score: ({ best }) => best.score,
    methods: ({ methods }) => names(methods),
    best_article: ({ best }) => best.article,
    place: ({ best }) => best.place,
    evidence: ({ best }) => best.sentence,
  },
  columns: {
    Protein: ({ a }) => `${a.symbol} ${a.accession}`,
    Partner: ({ b }) => `${b.symbol} ${b.accession}`,
    Species: ({ a, b }) => [...new Set([a.species, b.species])].map(shortSpecies).join(" / "),
    Articles: ({ articles, retracted }) => (retracted > 0 ? `${articles} (${retracted} RETRACTED)` : articles),
    Score: ({ best }) => best.score.toFixed(2),
    Methods: ({ methods }) => names(methods),
  },
  note: ({ best }) => `"${best.sentence}" [${best.article}${retractedMark(best.retraction)}, ${best.place}]`,
};

export const EVIDENCE_LISTING: Listing<PairEvidence> = {
  fields: {
    accession_a: ({ a }) => a.accession,
    accession_b: ({ b }) => b.accession,
    article: ({ article }) => article,
    year: ({ year }) => year ?? undefined,
    title: ({ title }) => title ?? undefined,
    score: ({ score }) => score,
    methods: ({ methods }) => names(methods),
    place: ({ place }) => place,
    evidence: ({ sentence }) => sentence,
    retraction: ({ retraction }) => retraction ?? undefined,
  },
  columns: {
    Article: ({ article, retraction }) => article + retractedMark(retraction),
    Year: ({ year }) => year ?? undefined,
    Pair: ({ a, b }) => `${a.symbol} ${a.accession}, ${b.symbol} ${b.accession}`,
    Score: ({ score }) => score.toFixed(2),
    Methods: ({ methods }) => names(methods),
  },
  note: ({ sentence, place }) => `"${sentence}" [${place}]`,
};

const ARTICLE_FIELDS = [
  "id",
  "triage",
  "pairs",
  "year",
  "journal",
  "type",
  "licence",
  "retraction",
  "title",
  "source",
] as const;

export const ARTICLE_LISTING: Listing<ArticleSummary> = {
  fields: Object.fromEntries(ARTICLE_FIELDS.map((name) => [name, (row: ArticleSummary) => row[name] ?? undefined])),
  columns: {
    Article: ({ id, retraction }) => id + retractedMark(retraction),
    Triage: ({ triage }) => triage.toFixed(2),
    Pairs: ({ pairs }) => pairs,
    Year: ({ year }) => year ?? undefined,
    Title: ({ title }) => title ?? undefined,
  },
};

export const FAILURE_LISTING: Listing<Failure> = {
  fields: { source: ({ source }) => source, reason: ({ reason }) => reason },
  columns: { Input: ({ source }) => source, Cause: ({ reason }) => reason },
};
