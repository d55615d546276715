import type { Lexicon } from "../lexicon/lexicon.ts";
import type { Span } from "../model/span.ts";
import { boundedCache } from "../text/bounded-cache.ts";
import { Lookup } from "./lookup.ts";
import { isKnownName, nameParts } from "./name-parts.ts";

const CACHED_NAMES = 12_000;

/** The questions that normalisation asks of a lexicon, with the answers kept between articles. */
export interface NameIndex {
  lexicon: Lexicon;
  lookUp(name: string): Lookup;
  parts(span: string): Span[];
  isKnown(name: string): boolean;
}

export function nameIndex(lexicon: Lexicon): NameIndex {
  return {
    lexicon,
    lookUp: boundedCache(CACHED_NAMES, (name) => new Lookup(lexicon, name)),
    parts: boundedCache(CACHED_NAMES, (span) => nameParts(lexicon, span)),
    isKnown: boundedCache(CACHED_NAMES, (name) => isKnownName(lexicon, name)),
  };
}
