import { modelPath } from "../assets/model-files.ts";
import { type LinearModel, LinearScorer } from "../learn/linear.ts";
import type { NameSpan } from "../model/mention.ts";
import type { Abbreviation, SegmentedArticle } from "../model/segmented.ts";
import { findAbbreviations } from "../text/abbreviations.ts";
import { RECOGNIZER_FILE, readRecognizerModel } from "./proteins/model-file.ts";
import { type Candidate, chooseNames } from "./proteins/one-sense.ts";
import { SpanFeatures } from "./proteins/span-features.ts";
import { Tagger } from "./proteins/tagger.ts";

/** The threshold with the best F on held-out sentences of BC2GM's training set. */
export const BALANCED_THRESHOLD = 0.45;

export interface Recognizer {
  hash: string;
  tagger: Tagger;
  spans: LinearModel;
}

export interface RecognitionOptions {
  /** Least confidence of a name. */
  threshold: number;
  /** The paper's confidence: a name's share of this many best labelings of its sentence, with no second look. */
  nBest?: number;
  /** The article's, if they have been found already. */
  abbreviations?: readonly Abbreviation[];
}

export function loadRecognizer(lexicon: { nameFilter(): Uint16Array }, modelsFolder?: string): Recognizer {
  const model = readRecognizerModel(modelPath(RECOGNIZER_FILE, modelsFolder));
  return { hash: model.hash, tagger: new Tagger(model, lexicon.nameFilter()), spans: model.spans };
}

/**
 * The article's gene and protein names, disjoint and in text order. The CRF proposes spans with their exact
 * probabilities, and a classifier takes a second look at each as a whole.
 */
export function recognizeProteins(
  segmented: SegmentedArticle,
  { tagger, spans }: Recognizer,
  { threshold, nBest, abbreviations = findAbbreviations(segmented) }: RecognitionOptions,
): NameSpan[] {
  const { article, tokens } = segmented;
  const proposed = tagger.candidates(segmented, nBest);
  const features = new SpanFeatures(segmented, proposed, abbreviations, tagger);
  const scorer = new LinearScorer(spans);
  const candidates = proposed.map((span): Candidate => {
    const start = tokens.starts[span.first];
    const end = tokens.ends[span.end - 1];
    const text = article.text.slice(start, end);
    scorer.margin = 0;
    features.write(span, text, scorer);
    const confidence = nBest === undefined ? scorer.probability() : span.probability;
    // Several nested spans may all be right; the CRF knows which is the usual one.
    return { start, end, text, confidence, worth: confidence * confidence * Math.sqrt(span.probability) };
  });
  return chooseNames(candidates, threshold);
}
