import { commonest, countsOf } from "../model/maps.ts";
import type { NameSpan, SpeciesMention } from "../model/mention.ts";
import type { Abbreviation, SegmentedArticle } from "../model/segmented.ts";

/** What the earlier stages found in an article. */
export interface Recognized {
  segmented: SegmentedArticle;
  names: readonly NameSpan[];
  species: readonly SpeciesMention[];
  abbreviations: readonly Abbreviation[];
}

/** A place where a protein is named, with the name in full. */
export interface Occurrence extends NameSpan {
  name: string;
  /** Where its recognised span starts, with any tags and descriptions. */
  phraseStart: number;
  /** It is less than its recognised span. */
  isPart: boolean;
}

/** How often each name occurs, in order of first use. */
export function nameCounts(occurrences: readonly Occurrence[]): Map<string, number> {
  return countsOf(occurrences.map(({ name }) => name));
}

export function commonestName(occurrences: readonly Occurrence[]): string {
  const first = occurrences[0].name;
  return occurrences.every(({ name }) => name === first) ? first : commonest(nameCounts(occurrences));
}

export function meanConfidence(occurrences: readonly Occurrence[]): number {
  return occurrences.reduce((total, { confidence }) => total + confidence, 0) / occurrences.length;
}
