import { stem } from "porter2";
import { hashText } from "../learn/hash.ts";

/** What the relation stages know of one spelling. Equal spellings share the object, so it is worked out once. */
export interface Term {
  text: string;
  /** Lower case, without inner hyphens; every dash is "-". */
  lower: string;
  stem: string;
  lowerHash: number;
  stemHash: number;
  /** Values of `cachedByTerm` functions. */
  cache: unknown[];
}

const MAX_CACHED_TERMS = 100_000;
const DASHES = /[-\u2010-\u2015\u2212]/g;

const terms = new Map<string, Term>();
let cacheSlots = 0;

export function termOf(spelling: string): Term {
  const known = terms.get(spelling);
  if (known) return known;
  if (terms.size >= MAX_CACHED_TERMS) terms.clear();
  // A slice would keep its whole article in memory for as long as the term is cached.
  const text = Buffer.from(spelling, "utf16le").toString("utf16le");
  const lower = text.toLowerCase().replace(DASHES, "") || "-";
  const stemmed = stem(lower);
  const term = { text, lower, stem: stemmed, lowerHash: hashText(lower), stemHash: hashText(stemmed), cache: [] };
  terms.set(text, term);
  return term;
}

/** Memoises `compute` on the term itself, which makes a repeated call one array read. Create it once, not per call. */
export function cachedByTerm<T extends NonNullable<unknown>>(compute: (term: Term) => T): (term: Term) => T {
  const slot = cacheSlots++;
  return (term) => {
    term.cache[slot] ??= compute(term);
    return term.cache[slot] as T;
  };
}
