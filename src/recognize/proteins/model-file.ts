import { openBundle, writeBundle } from "../../assets/bundle.ts";
import type { CrfWeights } from "../../learn/crf/training.ts";
import type { WordClasses } from "./word-classes.ts";

export const RECOGNIZER_FILE = "recognizer.bin";
const KIND = "recognizer/1";

/** Weights are whole multiples of this: one byte each, and their sums can index a table of exponentials. */
export const WEIGHT_STEP = 1 / 64;
const MAX_STEPS = 127;

export interface RecognizerModel {
  weights: Int8Array;
  transitions: number[];
  wordClasses: WordClasses;
}

export function quantize({ features, transitions }: CrfWeights, wordClasses: WordClasses): RecognizerModel {
  const steps = features.map((weight) => Math.max(-MAX_STEPS, Math.min(MAX_STEPS, Math.round(weight / WEIGHT_STEP))));
  return { weights: new Int8Array(steps), transitions: [...transitions], wordClasses };
}

export function writeRecognizerModel(path: string, { weights, transitions, wordClasses }: RecognizerModel): void {
  writeBundle(path, KIND, { transitions }, { weights, wordClasses });
}

export function readRecognizerModel(path: string): RecognizerModel & { hash: string } {
  const bundle = openBundle<Pick<RecognizerModel, "transitions">>(path, KIND);
  return {
    weights: new Int8Array(bundle.section("weights")),
    transitions: bundle.info.transitions,
    wordClasses: new Int32Array(bundle.section("wordClasses")),
    hash: bundle.hash,
  };
}
