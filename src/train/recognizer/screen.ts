/** Teaches the screen which tokens the CRF gives a chance, so any text will do and no marks are needed. */
import { FeatureVector } from "../../learn/linear.ts";
import { type LinearExample, trainLinear } from "../../learn/linear-training.ts";
import type { Article } from "../../model/article.ts";
import { quantize } from "../../recognize/proteins/model-file.ts";
import { forEachSequence } from "../../recognize/proteins/sequence.ts";
import { coverageOf } from "../../recognize/proteins/span-features.ts";
import { REACH, WINDOW } from "../../recognize/proteins/spelling-features.ts";
import type { Tagger } from "../../recognize/proteins/tagger.ts";
import { segment } from "../../text/segment.ts";
import { TypeFeatures } from "./type-features.ts";

const SETTINGS = { loss: "logistic", bits: 18, epochs: 2, learningRate: 0.05, l2: 0, dropout: 0.2 } as const;
/** A token has a chance if it is in a name with this probability. */
const LEAST_COVERAGE = 0.15;

/** A screen that passes every token. */
export const OPEN_SCREEN = new Int8Array(1);

/** `tagger` has the open screen. */
export function fitScreen(articles: readonly Article[], tagger: Tagger, seed: number): Int8Array {
  const typeFeatures = new TypeFeatures(tagger.knowledge);
  const examples: LinearExample[] = [];
  for (const article of articles) {
    const segmented = segment(article);
    const { types, spellings, count } = segmented.tokens;
    const coverage = coverageOf(tagger.candidates(segmented), count);
    typeFeatures.types.update(spellings);
    forEachSequence(segmented, (firstToken, endToken) => {
      const rows = Array.from(types.subarray(firstToken, endToken), (type) => typeFeatures.byRow[type + 1]);
      for (const item of rows.keys()) {
        examples.push(new TokenExample(rows, item, coverage[firstToken + item] >= LEAST_COVERAGE));
      }
    });
  }
  return quantize(trainLinear(examples, { ...SETTINGS, seed }).weights);
}

/** Its features are gathered on demand: those of millions of tokens would not fit in memory. */
class TokenExample implements LinearExample {
  constructor(
    private readonly rows: readonly number[][][],
    private readonly item: number,
    readonly label: boolean,
  ) {}

  get features(): FeatureVector {
    const features = new FeatureVector();
    for (let role = 0; role < WINDOW; role++) {
      for (const hash of this.rows[this.item + role - REACH]?.[role] ?? []) features.add(hash);
    }
    return features;
  }
}
