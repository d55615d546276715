import { stem } from "porter2";
import { hashText } from "../learn/hash.ts";
import { boundedCache } from "../text/bounded-cache.ts";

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
const DASHES = /[-\u2010-\u2015\u2212]/g;

/** The last term for each value of a cheap hash. */
const recent = new Array<Term | undefined>(1 << 14);
let cacheSlots = 0;

export const termOf: (spelling: string) => Term = boundedCache(MAX_CACHED_TERMS, (text) => {
  const lower = text.toLowerCase().replace(DASHES, "") || "-";
  const stemmed = stem(lower);
  return { text, lower, stem: stemmed, lowerHash: hashText(lower), stemHash: hashText(stemmed), cache: [] };
});

/** The term for a stretch of `text`. A spelling seen lately is found in place, which spares making a string. */
export function termAt(text: string, start: number, end: number): Term {
  let hash = 0;
  for (let index = start; index < end; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x9e3779b1);
  const slot = hash >>> 18;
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
