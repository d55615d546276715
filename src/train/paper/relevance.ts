/** The sentence classifier of section 2.4: a linear support vector machine, calibrated on held-out articles. */
import { FeatureVector, type LinearModel, score } from "../../learn/linear.ts";
import { fitSigmoid, type LinearExample, type LinearSettings, trainLinear } from "../../learn/linear-training.ts";
import type { Grounder } from "../../pipeline/grounding.ts";
import { addRelevanceFeatures } from "../../rank/relevance.ts";
import { LABELLING_SETTINGS, type LabelledArticle } from "./label.ts";

export interface RelevanceExample extends LinearExample {
  /** How many different proteins the sentence names. */
  proteins: number;
}

const SVM: Omit<LinearSettings, "seed"> = {
  loss: "hinge",
  bits: 16,
  epochs: 3,
  learningRate: 0.1,
  l2: 0.001,
  dropout: 0,
};
const CALIBRATION_FOLDS = 3;

/** The features come from ordinary grounding, so that they cannot give the gold away. */
export function relevanceExamples({ article, findings }: LabelledArticle, grounder: Grounder): RelevanceExample[] {
  const relevant = new Set(findings.map(({ sentence }) => sentence.index));
  const { sentences } = grounder.ground(article, LABELLING_SETTINGS);
  return sentences
    .filter(({ passage }) => passage.kind !== "table")
    .map(({ index, mentions }) => {
      const features = new FeatureVector();
      addRelevanceFeatures(sentences, index, features);
      return { features, label: relevant.has(index), proteins: new Set(mentions.map(({ protein }) => protein)).size };
    });
}

/** Takes each article's examples apart, because sentences of one article resemble each other. */
export function trainRelevance(articles: readonly RelevanceExample[][], seed: number): LinearModel {
  const train = (examples: RelevanceExample[]): LinearModel => trainLinear(examples, { ...SVM, seed });
  const heldOut = Array.from({ length: CALIBRATION_FOLDS }, (_, fold) => {
    const isHeldOut = (index: number): boolean => index % CALIBRATION_FOLDS === fold;
    const model = train(articles.filter((_, index) => !isHeldOut(index)).flat());
    const examples = articles.filter((_, index) => isHeldOut(index)).flat();
    return examples.map(({ features, label }) => ({ margin: score(model, features).margin, label }));
  });
  return { ...train(articles.flat()), ...fitSigmoid(heldOut.flat()) };
}
