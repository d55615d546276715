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
  const counts = new Map<string, number>();
  for (const { name } of occurrences) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

export function commonestName(occurrences: readonly Occurrence[]): string {
  let best = occurrences[0].name;
  if (occurrences.every(({ name }) => name === best)) return best;
  const counts = nameCounts(occurrences);
  for (const [name, count] of counts) if (count > (counts.get(best) ?? 0)) best = name;
  return best;
}

export function meanConfidence(occurrences: readonly Occurrence[]): number {
  return occurrences.reduce((total, { confidence }) => total + confidence, 0) / occurrences.length;
}
