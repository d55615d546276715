/** Symbols outside every recognised span that the article uses as a name elsewhere, or that the lexicon has. */
import { firstSpanEndingAfter, type Span } from "../model/span.ts";
import { isAuthor } from "./find-occurrences.ts";
import type { NameIndex } from "./name-index.ts";
import type { Occurrence, Recognized } from "./occurrence.ts";

/** A word with a digit or a second capital, and a number that is hyphenated to it. */
const SYMBOL = /\b[A-Za-z][a-z]{0,8}(?:[A-Z\d][A-Za-z\d]{0,9}(?:-\d{1,2}\b)?|-\d{1,2})(?![\wα-ω])/g;
/** Shorter symbols are mostly other abbreviations, and a letter with a number is a figure panel or a residue. */
const DISTINCTIVE = /^(?![A-Z]\d+[A-Z]?$)(?:.{4,}|.*\d.*)$/;
const MIN_LENGTH = 3;
/** The confidence given to a name that the recogniser did not find. */
const MISSED_CONFIDENCE = 0.5;

/** All occurrences, the given ones and the missed ones, in text order. */
export function withMissedNames(occurrences: Occurrence[], recognized: Recognized, index: NameIndex): Occurrence[] {
  const { text } = recognized.segmented.article;
  const used = new Set(occurrences.map(({ name }) => name));
  const missed: Occurrence[] = [];
  let next = 0;
  for (const { 0: name, index: start } of text.matchAll(SYMBOL)) {
    const end = start + name.length;
    while (next < recognized.names.length && recognized.names[next].end <= start) next++;
    if (name.length < MIN_LENGTH || recognized.names[next]?.start < end) continue;
    if (!used.has(name) && !(index.isKnown(name) && DISTINCTIVE.test(name) && index.parts(name).length > 0)) continue;
    if (overlaps(recognized.species, { start, end }) || isAuthor(text, end)) continue;
    missed.push({ start, end, confidence: MISSED_CONFIDENCE, name, phraseStart: start, origin: "missed" });
  }
  return missed.length === 0 ? occurrences : [...occurrences, ...missed].sort((a, b) => a.start - b.start);
}

function overlaps(spans: readonly Span[], { start, end }: Span): boolean {
  return spans[firstSpanEndingAfter(spans, start)]?.start < end;
}
