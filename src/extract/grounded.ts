import type { Grounding, SpeciesMention } from "../model/mention.ts";
import type { SegmentedArticle } from "../model/segmented.ts";
import { ExperimentContext } from "./experiments/context.ts";
import { type ProteinSentence, proteinSentences } from "./sentences.ts";

/** An article whose proteins are known: what the relation stages start from. */
export interface GroundedArticle extends Grounding {
  segmented: SegmentedArticle;
  species: SpeciesMention[];
  /** Every sentence, with or without proteins. */
  sentences: ProteinSentence[];
  context: ExperimentContext;
  /** How likely the article is worth curating. */
  triage: number;
}

export function groundedArticle(
  segmented: SegmentedArticle,
  grounding: Grounding,
  species: SpeciesMention[],
  triage = 1,
): GroundedArticle {
  const sentences = proteinSentences(segmented, grounding.mentions);
  return { ...grounding, segmented, species, sentences, triage, context: new ExperimentContext(segmented, sentences) };
}
