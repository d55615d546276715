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
  /** `part` is less than its recognised span, and `missed` was in none. */
  origin: "whole" | "part" | "missed";
}
