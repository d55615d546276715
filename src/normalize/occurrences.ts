/** From recognised spans to the places where a protein is named, each with the name in full. */
import type { NameSpan, SpeciesMention } from "../model/mention.ts";
import type { Abbreviation, SegmentedArticle } from "../model/segmented.ts";
import { firstSpanEndingAfter, type Span } from "../model/span.ts";
import { earlierNames, laterNames } from "./compressed-names.ts";
import type { NameIndex } from "./name-index.ts";
import { isNeverProtein } from "./name-words.ts";

/** What the earlier stages found in an article. */
export interface Recognized {
  segmented: SegmentedArticle;
  names: readonly NameSpan[];
  species: readonly SpeciesMention[];
  abbreviations: readonly Abbreviation[];
}

export interface Occurrence extends NameSpan {
  name: string;
  /** Where its recognised span starts, with any tags and descriptions. */
  phraseStart: number;
  /** `part` is less than its recognised span, and `missed` was in none. */
  origin: "whole" | "part" | "missed";
}

const AUTHOR = /(?: (?:and|&) \p{Lu}\p{Ll}+)?,? (?:et al\b|and (?:colleagues|co-?workers))/uy;

/** In text order and disjoint. */
export function findOccurrences(recognized: Recognized, index: NameIndex): Occurrence[] {
  const { text } = recognized.segmented.article;
  const shortForms = new Set(recognized.abbreviations.map(({ short }) => text.slice(short.start, short.end)));
  const occurrences: Occurrence[] = [];
  for (const span of recognized.names) {
    const { start, end } = withoutSpecies(span, recognized.species, text, index);
    if (start >= end || isAuthor(text, end)) continue;
    const written = text.slice(start, end);
    const parts = index.parts(written);
    const isDefined = shortForms.has(written) && !/[/–]/.test(written) && !isNeverProtein(index.lookUp(written).key);
    for (const part of isDefined ? [{ start: 0, end: written.length }] : parts) {
      occurrences.push({
        start: start + part.start,
        end: start + part.end,
        confidence: span.confidence,
        name: written.slice(part.start, part.end),
        phraseStart: part === parts[0] || isDefined ? start : start + part.start,
        origin: part.end - part.start === written.length ? "whole" : "part",
      });
    }
  }
  return occurrences;
}

export function isAuthor(text: string, end: number): boolean {
  AUTHOR.lastIndex = end;
  return AUTHOR.test(text);
}

/** Adds the names that are compressed into their neighbours. They take the place of whatever they overlap. */
export function withCompressedNames(occurrences: readonly Occurrence[], text: string, index: NameIndex): Occurrence[] {
  const all: Occurrence[] = [];
  occurrences.forEach((occurrence, at) => {
    const previousEnd = all.at(-1)?.end ?? 0;
    if (occurrence.start < previousEnd) return;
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
