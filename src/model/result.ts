import type { Article } from "./article.ts";
import type { Interaction } from "./interaction.ts";
import type { Mention, Protein, SpeciesMention } from "./mention.ts";

export const RESULT_SCHEMA_VERSION = 1;

/** What made a result. Equal provenance and equal input give equal output. */
export interface Provenance {
  version: string;
  preset: string;
  /** The options that were set beside the preset. */
  options: Record<string, string | number | boolean>;
  /** Each model's content hash, by name. */
  models: Record<string, string>;
  /** Each lexicon source's release, by name. */
  lexicon: Record<string, string>;
}

/** Everything found in one article: plain JSON, and all that a writer needs. */
export interface Result {
  schemaVersion: typeof RESULT_SCHEMA_VERSION;
  article: Article;
  /** The reported pairs, best first. */
  interactions: Interaction[];
  /** Negated statements, families and weak candidates, best first. */
  otherInteractions: Interaction[];
  proteins: Protein[];
  mentions: Mention[];
  species: SpeciesMention[];
  /** From 0 to 1: how likely the article is worth curating. */
  triage: number;
  provenance: Provenance;
}
