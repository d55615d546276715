/** The entries that a name may stand for (section 2.2.1 of the paper), each with how it was reached. */
import { STORED_KINDS, type StoredKind } from "../lexicon/layout.ts";
import { isPhrase, nameTokens } from "../lexicon/name-key.ts";
import type { Entry, NameHit, Shard } from "../lexicon/shard.ts";
import { asciiSpelling } from "../text/fold.ts";
import { ROUTES, type Route, type Variant } from "./variants.ts";

/** How alike two names with one key are. */
export const SAME_LETTERS = 0;
const OTHER_CASE = 1;
const OTHER_LETTERS = 2;
/** The name breaks where the entry's does not, as "A-ST" and "prM" do beside "AST" and "PRM". */
const OTHER_PARTS = 3;
const BREAK = /[a-z][A-Z]|[A-Za-z][^A-Za-z\d][A-Za-z]/;

export interface Candidate {
  entry: Entry;
  route: Route;
  /** Of the entry's name that matched. */
  kind: StoredKind;
  spelling: number;
  /** The Jaccard index of the two names' tokens; 1 if their keys are equal. */
  similarity: number;
  /** Set if the name is not the entry's own but its ortholog's in this species. */
  borrowedFrom: number | undefined;
}

const MIN_JACCARD = 0.6;
/** A name of more entries than this in one shard, such as "uncharacterized protein", identifies none of the rest. */
const MAX_HITS = 120;

/** Whether the name, or a sure respelling of it, is one of the entry's own. */
export function isDirect(candidate: Candidate): boolean {
  return candidate.borrowedFrom === undefined && isSure(candidate);
}

/** As `isDirect`, but the name may be an ortholog's. */
export function isSure({ route }: Candidate): boolean {
  return route !== "tokens" && route !== "one-added" && route !== "one-dropped" && route !== "isoform";
}

export function isOfficial({ kind }: Candidate): boolean {
  return kind === "symbol" || kind === "full-name";
}

export function keyMatches(shard: Shard, variants: readonly Variant[], taxid?: number): Candidate[] {
  const found: Candidate[] = [];
  for (const variant of variants) {
    for (const hit of shard.byKey(variant.key, taxid).slice(0, MAX_HITS)) found.push(candidateOf(hit, variant));
  }
  return found;
}

export function similarNames(shard: Shard, name: string, taxid?: number): Candidate[] {
  if (!isPhrase(name)) return [];
  return shard.byTokens(nameTokens(name), MIN_JACCARD, taxid).map(({ entry, kind, jaccard }) => ({
    entry,
    route: "tokens",
    kind,
    spelling: OTHER_LETTERS,
    similarity: jaccard,
    borrowedFrom: undefined,
  }));
}

export function candidateOf({ entry, text, kind }: NameHit, { route, text: written }: Variant): Candidate {
  return { entry, route, kind, spelling: spellingOf(written, text), similarity: 1, borrowedFrom: undefined };
}

/** One species' orthologs of the `lenders`. */
export function orthologs(shard: Shard, lenders: readonly Candidate[], taxid: number): Candidate[] {
  const found: Candidate[] = [];
  for (const { entry: lender, route, kind, spelling, similarity } of lenders) {
    for (const entry of shard.byGene(lender.gene)) {
      if (entry.taxid === taxid) found.push({ entry, route, kind, spelling, similarity, borrowedFrom: lender.taxid });
    }
  }
  return found;
}

function spellingOf(first: string, second: string): number {
  if (first === second) return SAME_LETTERS;
  if (first.length < 8 && BREAK.test(first) && !BREAK.test(second)) return OTHER_PARTS;
  if (first.toLowerCase() === second.toLowerCase()) return OTHER_CASE;
  const [a, b] = [lettersOf(first), lettersOf(second)];
  if (a === b) return SAME_LETTERS;
  return a.toLowerCase() === b.toLowerCase() ? OTHER_CASE : OTHER_LETTERS;
}

function lettersOf(name: string): string {
  return asciiSpelling(name).replace(/[^A-Za-z\d]/g, "");
}

/** The best match of each entry. The order depends on nothing but the name and the lexicon. */
export function closestFirst(candidates: Candidate[]): Candidate[] {
  if (candidates.length < 2) return candidates;
  const best = new Map<Entry, Candidate>();
  for (const candidate of candidates.sort(compareCloseness)) {
    if (!best.has(candidate.entry)) best.set(candidate.entry, candidate);
  }
  return [...best.values()];
}

export function compareCloseness(a: Candidate, b: Candidate): number {
  return (
    Number(isDirect(b)) - Number(isDirect(a)) ||
    ROUTES.indexOf(a.route) - ROUTES.indexOf(b.route) ||
    b.similarity - a.similarity ||
    Number(a.borrowedFrom !== undefined) - Number(b.borrowedFrom !== undefined) ||
    STORED_KINDS.indexOf(a.kind) - STORED_KINDS.indexOf(b.kind) ||
    a.spelling - b.spelling ||
    b.entry.popularity - a.entry.popularity ||
    a.entry.id - b.entry.id
  );
}
