/** From recognised spans to the places where a protein is named, each with the name in full. */
import { nameKey } from "../lexicon/name-key.ts";
import type { SpeciesMention } from "../model/mention.ts";
import { firstSpanEndingAfter, type Span } from "../model/span.ts";
import { matchesAt } from "../text/matches-at.ts";
import { earlierNames, interruptedName, laterNames } from "./compressed-names.ts";
import { withoutDerivedNames } from "./derived-names.ts";
import type { NameIndex } from "./name-index.ts";
import { isNeverProtein } from "./name-words.ts";
import type { Occurrence, Recognized } from "./occurrence.ts";
import { withTableNames } from "./table-names.ts";

const AUTHOR = /(?: (?:and|&) \p{Lu}\p{Ll}+)?,? (?:et al\b|and (?:colleagues|co-?workers))/uy;
/** "EGF-like repeats", "Src homology domain" and "the ICE family" speak of other proteins, and "Ca2+" of none. */
const LIKENESS = /[- ]like\b| homology| repeats?\b| (?:gene )?(?:super|sub)?famil|(?<=\b(?:Ca|Mg|Zn|Mn|Fe|Cu|Ni)2)\+/y;

/** In text order and disjoint. */
export function findOccurrences(recognized: Recognized, index: NameIndex): Occurrence[] {
  const { text, passages } = recognized.segmented.article;
  const shortForms = new Set(recognized.abbreviations.map(({ short }) => text.slice(short.start, short.end)));
  const occurrences: Occurrence[] = [];
  for (const span of withTableNames(recognized, index)) {
    // The acronyms of acknowledgements are funders and people's initials.
    if (passages[firstSpanEndingAfter(passages, span.start)].section === "back") continue;
    const { start, end } = withoutSpecies(span, recognized.species, text, index);
    if (start >= end || matchesAt(AUTHOR, text, end) || matchesAt(LIKENESS, text, end)) continue;
    const written = text.slice(start, end);
    const parts = index.parts(written);
    const isDefined = shortForms.has(written) && !/[/–]/.test(written) && !isNeverProtein(nameKey(written));
    for (const part of isDefined ? [{ start: 0, end: written.length }] : parts) {
      occurrences.push({
        start: start + part.start,
        end: start + part.end,
        confidence: span.confidence,
        name: written.slice(part.start, part.end),
        phraseStart: part === parts[0] || isDefined ? start : start + part.start,
        isPart: part.end - part.start < written.length,
      });
    }
  }
  return withCompressedNames(withoutDerivedNames(occurrences, index, shortForms), text, index);
}

/** Adds the names that are compressed into their neighbours. They take the place of whatever they overlap. */
function withCompressedNames(occurrences: readonly Occurrence[], text: string, index: NameIndex): Occurrence[] {
  const all: Occurrence[] = [];
  occurrences.forEach((written, at) => {
    const previousEnd = all.at(-1)?.end ?? 0;
    if (written.start < previousEnd) return;
    const interrupted = interruptedName(text, written, index.isKnown);
    if (interrupted && previousEnd === written.start - " (".length) all.pop();
    const occurrence = interrupted ? { ...written, ...interrupted } : written;
    const nextStart = occurrences[at + 1]?.start ?? text.length;
    for (const name of earlierNames(text, occurrence, index.isKnown)) {
      if (name.start >= previousEnd) all.push({ ...occurrence, ...name, phraseStart: name.start });
    }
    all.push(occurrence);
    for (const name of laterNames(text, occurrence, index.isKnown)) {
      if (name.end <= nextStart || name.end >= occurrences[at + 1].end) all.push({ ...occurrence, ...name });
    }
  });
  return all;
}

/** The span less a species that it begins with. A cell line or organism alone leaves nothing. */
function withoutSpecies(span: Span, species: readonly SpeciesMention[], text: string, index: NameIndex): Span {
  const mention: SpeciesMention | undefined = species[firstSpanEndingAfter(species, span.start)];
  if (mention === undefined || mention.start > span.start) return span;
  if (mention.end >= span.end) return { start: span.end, end: span.end };
  if (text[mention.end] !== " " || index.isKnown(text.slice(span.start, span.end))) return span;
  return { start: mention.end + 1, end: span.end };
}
