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

const MAX_CACHED_TERMS = 40_000;
/** V8 copies a shorter slice. */
const SHORTEST_SHARED_SLICE = 13;
const DASHES = /[-\u2010-\u2015\u2212]/g;

const terms = new Map<string, Term>();
/** The last term for each value of a cheap hash. */
const recent = new Array<Term | undefined>(1 << 16);
let cacheSlots = 0;

export function termOf(spelling: string): Term {
  const known = terms.get(spelling);
  if (known) return known;
  if (terms.size >= MAX_CACHED_TERMS) {
    terms.clear();
    recent.fill(undefined);
  }
  // A long slice would keep its whole article in memory for as long as the term is cached.
  const text =
    spelling.length < SHORTEST_SHARED_SLICE ? spelling : Buffer.from(spelling, "utf16le").toString("utf16le");
  const lower = text.toLowerCase().replace(DASHES, "") || "-";
  const stemmed = stem(lower);
  const term = { text, lower, stem: stemmed, lowerHash: hashText(lower), stemHash: hashText(stemmed), cache: [] };
  terms.set(text, term);
  return term;
}

/** The term for a stretch of `text`. A spelling seen lately is found in place, which spares making a string. */
export function termAt(text: string, start: number, end: number): Term {
  let hash = 0;
  for (let index = start; index < end; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x9e3779b1);
  const slot = hash >>> 16;
  const known = recent[slot];
  if (known !== undefined && known.text.length === end - start) {
    let index = start;
    while (index < end && known.text.charCodeAt(index - start) === text.charCodeAt(index)) index++;
    if (index === end) return known;
  }
  const term = termOf(text.slice(start, end));
  recent[slot] = term;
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
