/** Turns marked documents into the CRF's examples, with the feature code that tagging uses. */
import type { MentionDocument } from "../../corpora/mention-document.ts";
import type { ItemSpan } from "../../learn/crf/labels.ts";
import type { CrfExample } from "../../learn/crf/training.ts";
import { hashText, mix } from "../../learn/hash.ts";
import type { Tokens } from "../../model/segmented.ts";
import type { Span } from "../../model/span.ts";
import { contextFeatures, MAX_CONTEXT_FEATURES } from "../../recognize/proteins/context-features.ts";
import { markLexiconNames } from "../../recognize/proteins/lexicon-matches.ts";
import { forEachSequence, MARGIN, Sequence } from "../../recognize/proteins/sequence.ts";
import { REACH, TOPIC_ROLE, topicValue, WINDOW } from "../../recognize/proteins/spelling-features.ts";
import { KEY, type Knowledge, SHAPE } from "../../recognize/proteins/traits.ts";
import { segment } from "../../text/segment.ts";
import { firstTokenFrom } from "../../text/tokens.ts";
import { rightLabelings } from "./labelings.ts";
import { TypeFeatures } from "./type-features.ts";

export class ExampleMaker {
  private readonly typeFeatures: TypeFeatures;
  private readonly sequence: Sequence;
  private readonly buffer = new Int32Array(MAX_CONTEXT_FEATURES);

  constructor(knowledge: Knowledge) {
    this.sequence = new Sequence(knowledge);
    this.typeFeatures = new TypeFeatures(knowledge);
  }

  /**
   * The examples of a document. Those of a `convention` get some features twice, the second time under its name:
   * these learn where its annotators differ from the rest, and tagging never sees them.
   */
  examplesOf({ article, mentions, alternatives }: MentionDocument, convention?: string): CrfExample[] {
    const segmented = segment(article);
    const { tokens } = segmented;
    this.typeFeatures.types.update(tokens.spellings);
    const gold = mentions.map((span) => tokensOf(span, tokens));
    const others = alternatives.map((span) => tokensOf(span, tokens));
    const examples: CrfExample[] = [];
    forEachSequence(segmented, (firstToken, endToken) => {
      const within = (spans: ItemSpan[]): ItemSpan[] =>
        spans
          .filter(({ first, end }) => first < endToken && end > firstToken && first < end)
          .map(({ first, end }) => ({
            first: Math.max(first, firstToken) - firstToken,
            end: Math.min(end, endToken) - firstToken,
          }));
      this.sequence.load(tokens, firstToken, endToken, this.typeFeatures.types.traits);
      markLexiconNames(this.sequence);
      const labelings = rightLabelings(endToken - firstToken, within(gold), within(others));
      examples.push({ ...this.sequenceFeatures(convention), ...labelings });
    });
    return examples;
  }

  private sequenceFeatures(convention?: string): Omit<CrfExample, "labels" | "choices"> {
    const { sequence, buffer } = this;
    const { byRow } = this.typeFeatures;
    const salt = hashText(convention ?? "");
    const features: number[] = [];
    const offsets = [0];
    const shared: number[] = [];
    for (let item = MARGIN; item < sequence.itemEnd; item++) {
      for (let role = 0; role < WINDOW; role++) features.push(...byRow[sequence.rows[item + role - REACH]][role]);
      const count = contextFeatures(sequence, item, buffer);
      for (let index = 0; index < count; index++) features.push(buffer[index]);
      if (convention !== undefined) {
        features.push(salt, mix(salt, sequence.trait(item, SHAPE)));
        for (let offset = -1; offset <= 1; offset++)
          features.push(mix(salt + 2 + offset, sequence.trait(item + offset, KEY)));
      }
      offsets.push(features.length);
      shared.push(...byRow[sequence.rows[item]][TOPIC_ROLE]);
    }
    return {
      features: new Int32Array(features),
      offsets: new Int32Array(offsets),
      shared: new Int32Array(shared),
      sharedValue: topicValue(sequence.itemEnd - MARGIN),
    };
  }
}

/** The tokens that the span touches. */
function tokensOf({ start, end }: Span, tokens: Tokens): ItemSpan {
  const next = firstTokenFrom(tokens, start);
  return { first: tokens.ends[next - 1] > start ? next - 1 : next, end: firstTokenFrom(tokens, end) };
}
