import { modelPath } from "../assets/model-files.ts";
import type { NameSpan } from "../model/mention.ts";
import type { SegmentedArticle } from "../model/segmented.ts";
import { RECOGNIZER_FILE, readRecognizerModel } from "./proteins/model-file.ts";
import { chooseNames } from "./proteins/one-sense.ts";
import { Tagger } from "./proteins/tagger.ts";

/** The threshold with the best F on held-out sentences of BC2GM's training set. */
export const BALANCED_THRESHOLD = 0.3;
/** A span less probable than this in its own sentence is no candidate, whatever the rest of the article says. */
const CANDIDATE_FLOOR = 0.005;

export interface Recognizer {
  hash: string;
  tagger: Tagger;
}

export interface RecognitionOptions {
  /** Least confidence of a name. */
  threshold: number;
  /** Sum a name's confidence over this many best labelings of its sentence, instead of over all. */
  nBest?: number;
}

export function loadRecognizer(lexicon: { nameFilter(): Uint16Array }, modelsFolder?: string): Recognizer {
  const model = readRecognizerModel(modelPath(RECOGNIZER_FILE, modelsFolder));
  return { hash: model.hash, tagger: new Tagger(model, lexicon.nameFilter()) };
}

/** The article's gene and protein names, disjoint and in text order. */
export function recognizeProteins(
  segmented: SegmentedArticle,
  { tagger }: Pick<Recognizer, "tagger">,
  { threshold, nBest }: RecognitionOptions,
): NameSpan[] {
  return chooseNames(segmented, tagger.candidates(segmented, CANDIDATE_FLOOR, nBest), threshold);
}
