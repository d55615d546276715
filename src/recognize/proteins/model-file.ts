import { openBundle, writeBundle } from "../../assets/bundle.ts";
import type { LinearModel } from "../../learn/linear.ts";
import type { WordClasses } from "./word-classes.ts";

export const RECOGNIZER_FILE = "recognizer.bin";
const KIND = "recognizer/2";

/** Weights are whole multiples of this: one byte each, and their sums can index a table of exponentials. */
export const WEIGHT_STEP = 1 / 64;
const MAX_STEPS = 127;

export interface TaggerModel {
  weights: Int8Array;
  transitions: number[];
  screen: Int8Array;
  wordClasses: WordClasses;
}

export interface RecognizerModel extends TaggerModel {
  /** Weighs the span features. */
  spans: LinearModel;
}

export function quantize(weights: Float32Array | Int16Array): Int8Array {
  return new Int8Array(
    weights.map((weight) => Math.max(-MAX_STEPS, Math.min(MAX_STEPS, Math.round(weight / WEIGHT_STEP)))),
  );
}

export function writeRecognizerModel(path: string, { transitions, spans, ...sections }: RecognizerModel): void {
  writeBundle(path, KIND, { transitions }, { ...sections, spans: spans.weights });
}

export function readRecognizerModel(path: string): RecognizerModel & { hash: string } {
  const bundle = openBundle<Pick<RecognizerModel, "transitions">>(path, KIND);
  return {
    weights: new Int8Array(bundle.section("weights")),
    transitions: bundle.info.transitions,
    screen: new Int8Array(bundle.section("screen")),
    wordClasses: new Int32Array(bundle.section("wordClasses")),
    spans: { weights: new Float32Array(bundle.section("spans")), scale: 1, bias: 0 },
    hash: bundle.hash,
  };
}
