/** Fits the CRF, and the classifier of the spans that it proposes. */
import type { MentionDocument } from "../../corpora/mention-document.ts";
import { type CrfExample, trainCrf } from "../../learn/crf/training.ts";
import { FeatureVector, type LinearModel } from "../../learn/linear.ts";
import { type LinearExample, trainLinear } from "../../learn/linear-training.ts";
import { seededRandom, shuffle } from "../../learn/random.ts";
import { quantize, type TaggerModel } from "../../recognize/proteins/model-file.ts";
import { SpanFeatures } from "../../recognize/proteins/span-features.ts";
import type { Tagger } from "../../recognize/proteins/tagger.ts";
import type { WordClasses } from "../../recognize/proteins/word-classes.ts";
import { findAbbreviations } from "../../text/abbreviations.ts";
import { segment } from "../../text/segment.ts";
import { OPEN_SCREEN } from "./screen.ts";

const CRF = { slots: 2 ** 18, epochs: 12, learningRate: 0.05, dropout: 0.4 };
const SPANS = { loss: "logistic", bits: 15, epochs: 3, learningRate: 0.05, l2: 0, dropout: 0 } as const;
/** Other corpora mark names in other ways, so only the first epochs take a sample of their sentences. */
const MIXED_EPOCHS = 2;
const OTHER_SENTENCES = 20_000;

/** Tagging follows the conventions of `own`. */
export function fitTagger(
  own: CrfExample[],
  others: CrfExample[],
  wordClasses: WordClasses,
  seed: number,
): TaggerModel {
  const random = seededRandom(seed);
  const mixed = (): CrfExample[] => [...own, ...shuffle(others, random).slice(0, OTHER_SENTENCES)];
  const crf = trainCrf((epoch) => (epoch <= MIXED_EPOCHS ? mixed() : own), { ...CRF, seed });
  return { weights: quantize(crf.features), transitions: [...crf.transitions], screen: OPEN_SCREEN, wordClasses };
}

/** The spans that a tagger proposes in a document that it has not learnt from. Alternatives count as right. */
export function spanExamples({ article, mentions, alternatives }: MentionDocument, tagger: Tagger): LinearExample[] {
  const segmented = segment(article);
  const proposed = tagger.candidates(segmented);
  const spanFeatures = new SpanFeatures(segmented, proposed, findAbbreviations(segmented), tagger);
  const right = [...mentions, ...alternatives];
  return proposed.map((span) => {
    const [start, end] = [segmented.tokens.starts[span.first], segmented.tokens.ends[span.end - 1]];
    const features = new FeatureVector();
    spanFeatures.write(span, article.text.slice(start, end), features);
    return { features, label: right.some((mention) => mention.start === start && mention.end === end) };
  });
}

export function fitSpans(examples: readonly LinearExample[], seed: number): LinearModel {
  return trainLinear(examples, { ...SPANS, seed });
}
