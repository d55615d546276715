export const PRESET_NAMES = ["default", "s01", "s02", "s03", "s19", "s20"] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** The four strategies of the paper's section 2.2.2, and the learnt one. */
export const SPECIES_STRATEGIES = ["learnt", "nearest", "article-frequency", "abstract-frequency", "first"] as const;
export type SpeciesStrategy = (typeof SPECIES_STRATEGIES)[number];

/** Whether patterns match the simplified sentence, the original, both (`and`) or either (`or`). */
export const SIMPLIFICATION_MODES = ["with", "without", "and", "or"] as const;
export type SimplificationMode = (typeof SIMPLIFICATION_MODES)[number];

/** Settings that may differ from one article to the next. Each overrides the preset's value. */
export interface ExtractOptions {
  preset?: PresetName;
  /** Fixes the organism of every protein: an NCBI Taxonomy id or a name. */
  species?: string;
  speciesStrategy?: SpeciesStrategy;
  /** Least confidence of a protein mention. */
  mentionThreshold?: number;
  /** Least confidence of a name's accession. */
  identificationThreshold?: number;
  /** Least relevance of a sentence. */
  relevanceThreshold?: number;
  /** Least score of a reported pair. */
  threshold?: number;
  /** Least number of evidence sentences of a reported pair. */
  minSupport?: number;
  selfInteractions?: boolean;
  simplification?: SimplificationMode;
  /** Also split clauses when simplifying; needs Link Grammar's `link-parser`. */
  splitClauses?: boolean;
  /** Sum mention confidence over this many best labelings, instead of over all. */
  nBest?: number;
}

/** Files to use instead of the built-in ones. */
export interface ModelPaths {
  lexicon?: string;
  patterns?: string;
  concepts?: string;
  /** A folder that `interlit train` wrote; models that it lacks stay the built-in ones. */
  models?: string;
}
