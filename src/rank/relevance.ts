/** Sentence relevance (2.4): how likely a sentence is to report an interaction that this article shows. */
import { readLinearModel } from "../assets/linear-file.ts";
import { modelPath } from "../assets/model-files.ts";
import type { ProteinSentence } from "../extract/sentences.ts";
import { hashText, mix } from "../learn/hash.ts";
import { type FeatureSink, type LinearModel, LinearScorer } from "../learn/linear.ts";

export const RELEVANCE_MODEL = { file: "relevance.bin", kind: "relevance/1" };

const CURRENT_WORD = hashText("word");
const PREVIOUS_WORD = hashText("previous word");
/** The previous sentence says less about this one than its own words do. */
const PREVIOUS_WEIGHT = 0.3;
const MAX_COUNTED_PROTEINS = 6;

export function loadRelevanceModel(modelsFolder?: string): LinearModel & { hash: string } {
  return readLinearModel(modelPath(RELEVANCE_MODEL.file, modelsFolder), RELEVANCE_MODEL.kind);
}

/** The probability for sentence `index` of an article's `sentences`. */
export function relevanceOf(sentences: readonly ProteinSentence[], index: number, model: LinearModel): number {
  const scorer = new LinearScorer(model);
  addRelevanceFeatures(sentences, index, scorer);
  return scorer.probability();
}

/** The paper's seven groups, in its order. */
export function addRelevanceFeatures(sentences: readonly ProteinSentence[], index: number, sink: FeatureSink): void {
  const { passage, references, mentions } = sentences[index];
  const add = (name: string, value?: number): void => sink.add(hashText(name), value);
  add("constant");
  add(`section ${passage.section}`);
  add("position", positionInParagraph(sentences[index]));
  add(`passage ${passage.kind}`);
  for (const kind of ["figure", "table", "citation", "supplement"] as const)
    if (references[kind]) add(`refers to ${kind}`);
  addWords(sentences[index], CURRENT_WORD, 1, sink);
  if (index > 0) addWords(sentences[index - 1], PREVIOUS_WORD, PREVIOUS_WEIGHT, sink);
  add(`proteins ${Math.min(new Set(mentions.map(({ protein }) => protein)).size, MAX_COUNTED_PROTEINS)}`);
}

/** From 0 for a heading to 1 for a paragraph's last sentence. */
function positionInParagraph({ passage, end }: ProteinSentence): number {
  return passage.kind === "heading" || passage.kind === "title"
    ? 0
    : (end - passage.start) / (passage.end - passage.start);
}

/** Each stem once, scaled so that a long sentence weighs no more than a short one. */
function addWords({ words }: ProteinSentence, group: number, weight: number, sink: FeatureSink): void {
  const stems = new Set(words.map(({ term }) => term.stemHash));
  for (const stem of stems) sink.add(mix(group, stem), weight / Math.sqrt(stems.size));
}
