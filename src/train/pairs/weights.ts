/**
 * The corpora disagree on what an interaction is, so each feature has a shared weight and one for each domain
 * (Daumé 2007). A domain's model is the sum of the two.
 */
import { differInName, maskSentence } from "../../corpora/labelled-sentence.ts";
import { pairFeatures } from "../../extract/pairs/classifier.ts";
import type { Reading } from "../../extract/pairs/statement.ts";
import type { SyntaxModel } from "../../extract/pairs/syntax.ts";
import { FeatureVector, type LinearModel } from "../../learn/linear.ts";
import { type LinearExample, trainLinear } from "../../learn/linear-training.ts";
import type { Corpus, CorpusSentence } from "./material.ts";

const SHARED = 0;
/** The pool's sentences and the templates share ComplexTome's domain, physical interaction, which is the one that ships. */
const DOMAINS: Record<Corpus, number> = {
  ComplexTome: 1,
  pool: 1,
  written: 1,
  BioRelEx: 2,
  GE09: 3,
  AIMed: 4,
  BioInfer: 5,
  BC6PM: 6,
  HPRD50: 7,
  IEPA: 7,
  LLL: 7,
};
/** Full text is what users bring. Templates repeat themselves, and distant labels are often wrong. */
const WEIGHTS: Partial<Record<Corpus, number>> = { pool: 2, written: 0.35, BC6PM: 0.5 };
const DOMAIN_BITS = 3;
const FEATURE_BITS = 19;
/** Below 1, which makes the model explain what it can by shared weights. */
const DOMAIN_VALUE = 0.7;
/** A feature's weights lie side by side, where one read from memory brings them all. */
const slotOf = (hash: number, domain: number): number => ((hash & (2 ** FEATURE_BITS - 1)) << DOMAIN_BITS) + domain;
const SETTINGS = {
  loss: "logistic",
  bits: FEATURE_BITS + DOMAIN_BITS,
  epochs: 5,
  learningRate: 0.035,
  l2: 0,
  dropout: 0.25,
} as const;

export interface PairExample extends LinearExample {
  sentence: CorpusSentence;
}

class DomainVector extends FeatureVector {
  constructor(private readonly domain: number) {
    super();
  }

  override add(hash: number, value = 1): void {
    super.add(slotOf(hash, SHARED), value);
    super.add(slotOf(hash, this.domain), value * DOMAIN_VALUE);
  }
}

export function pairExamples(sentences: readonly CorpusSentence[], syntax: SyntaxModel): PairExample[] {
  const examples: PairExample[] = [];
  for (const sentence of sentences) {
    for (const { words, pairs } of maskSentence(sentence)) {
      pairFeatures(words, { syntax }, differInName(sentence.text, words), (first, second, reading, siblings) => {
        const label = pairs.find((pair) => pair.first === first && pair.second === second)?.label.interacts;
        if (label === undefined || (!label && isOutOfScope(sentence.corpus, reading))) return undefined;
        const features = new DomainVector(DOMAINS[sentence.corpus]);
        // The pairs of two long lists repeat one statement.
        const weight = (WEIGHTS[sentence.corpus] ?? 1) / Math.sqrt(siblings);
        examples.push({ features, label, weight, sentence });
        return features;
      });
    }
  }
  return examples;
}

/** The corpora of binding leave enzymes unmarked, and ComplexTome denials too, so there a missing label says nothing. */
function isOutOfScope(corpus: Corpus, { assertion, rule }: Reading): boolean {
  const isOfBinding = corpus === "ComplexTome" || corpus === "BioRelEx" || corpus === "GE09";
  return (isOfBinding && rule.startsWith("modification")) || (corpus === "ComplexTome" && assertion === "negated");
}

/** The weights of all domains, which score a `PairExample` as it is. */
export function trainWeights(examples: readonly PairExample[], seed: number): LinearModel {
  return trainLinear(examples, { ...SETTINGS, seed });
}

export function modelFor(corpus: Corpus, { weights }: LinearModel): LinearModel {
  const summed = new Float32Array(2 ** FEATURE_BITS).map(
    (_, slot) => weights[slotOf(slot, SHARED)] + DOMAIN_VALUE * weights[slotOf(slot, DOMAINS[corpus])],
  );
  return { weights: summed, scale: 1, bias: 0 };
}
