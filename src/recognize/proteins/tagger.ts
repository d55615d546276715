import { type ProbableSpan, SCORED_LABELS } from "../../learn/crf/labels.ts";
import { Lattice } from "../../learn/crf/lattice.ts";
import { spansOfBestLabelings } from "../../learn/crf/n-best.ts";
import type { SegmentedArticle } from "../../model/segmented.ts";
import { contextFeatures, MAX_CONTEXT_FEATURES } from "./context-features.ts";
import { markLexiconNames } from "./lexicon-matches.ts";
import { type RecognizerModel, WEIGHT_STEP } from "./model-file.ts";
import { forEachSequence, MARGIN, Sequence } from "./sequence.ts";
import {
  MAX_SPELLING_FEATURES,
  REACH,
  ROLES,
  spellingFeatures,
  TOPIC_ROLE,
  topicValue,
  WINDOW,
} from "./spelling-features.ts";
import { TRAITS } from "./traits.ts";
import { TypeTable } from "./type-table.ts";

const ROW = ROLES * SCORED_LABELS;
/** Scores are clipped to this many steps either side of zero. */
const MAX_SCORE = 30 / WEIGHT_STEP;
const EXPONENTIALS = Float64Array.from({ length: 2 * MAX_SCORE + 1 }, (_, at) =>
  Math.exp((at - MAX_SCORE) * WEIGHT_STEP),
);

/** Runs the CRF. The weights of a spelling's features are summed once a type, for each role that a token can have. */
export class Tagger {
  private readonly types: TypeTable;
  private readonly sequence: Sequence;
  private readonly lattice = new Lattice();
  private readonly features = new Int32Array(Math.max(MAX_SPELLING_FEATURES, MAX_CONTEXT_FEATURES));
  private readonly scores = new Int32Array(SCORED_LABELS);
  private readonly topicScores = new Int32Array(SCORED_LABELS);
  /** ROW scores for each row of the type table. */
  private typeScores = new Int16Array(ROW);

  constructor(
    private readonly model: RecognizerModel,
    nameFilter: Uint16Array,
  ) {
    const knowledge = { nameFilter, wordClasses: model.wordClasses };
    this.types = new TypeTable(knowledge, (row, plain) => this.scoreType(row, plain));
    this.sequence = new Sequence(knowledge);
    this.lattice.setTransitions(model.transitions);
  }

  /** The spans of tokens with a probability of at least `floor`, by start. They may overlap. */
  candidates(segmented: SegmentedArticle, floor: number, nBest?: number): ProbableSpan[] {
    const { lattice, sequence } = this;
    const found: ProbableSpan[] = [];
    this.types.update(segmented.tokens.spellings);
    forEachSequence(segmented, (firstToken, endToken) => {
      sequence.load(segmented.tokens, firstToken, endToken, this.types.traits);
      markLexiconNames(sequence);
      this.scoreTopic();
      this.fillLattice(MARGIN, sequence.itemEnd);
      if (nBest === undefined) lattice.sum();
      const spans = nBest === undefined ? lattice.probableSpans(floor) : spansOfBestLabelings(lattice, nBest);
      for (const { first, end, probability } of spans) {
        if (probability >= floor) found.push({ first: firstToken + first, end: firstToken + end, probability });
      }
    });
    return found;
  }

  private scoreType(row: number, plain: string): void {
    if (this.typeScores.length <= ROW * row) {
      const grown = new Int16Array((ROW * this.types.traits.length) / TRAITS);
      grown.set(this.typeScores);
      this.typeScores = grown;
    }
    const { scores, typeScores } = this;
    for (let role = 0; role < ROLES; role++) {
      this.sumWeights(spellingFeatures(plain, this.types.traits, TRAITS * row, role, this.features));
      for (let label = 0; label < SCORED_LABELS; label++)
        typeScores[ROW * row + SCORED_LABELS * role + label] = scores[label];
    }
  }

  private scoreTopic(): void {
    const { rows, itemEnd } = this.sequence;
    const value = topicValue(itemEnd - MARGIN);
    for (let label = 0; label < SCORED_LABELS; label++) {
      let total = 0;
      for (let item = MARGIN; item < itemEnd; item++)
        total += this.typeScores[ROW * rows[item] + SCORED_LABELS * TOPIC_ROLE + label];
      this.topicScores[label] = Math.round(total * value);
    }
  }

  private fillLattice(first: number, end: number): void {
    const { lattice, sequence, scores, typeScores } = this;
    lattice.reset(end - first);
    for (let item = first; item < end; item++) {
      this.sumWeights(contextFeatures(sequence, item, this.features));
      for (let label = 0; label < SCORED_LABELS; label++) {
        let score = scores[label] + this.topicScores[label];
        for (let role = 0; role < WINDOW; role++)
          score += typeScores[ROW * sequence.rows[item + role - REACH] + SCORED_LABELS * role + label];
        lattice.potentials[SCORED_LABELS * (item - first) + label] =
          EXPONENTIALS[MAX_SCORE + Math.max(-MAX_SCORE, Math.min(MAX_SCORE, score))];
      }
    }
  }

  /** Sums the weights of the first `count` of `features` into `scores`. */
  private sumWeights(count: number): void {
    const { features, scores } = this;
    const { weights } = this.model;
    const mask = weights.length / SCORED_LABELS - 1;
    let [begin, inside, end, single] = [0, 0, 0, 0];
    for (let index = 0; index < count; index++) {
      const at = SCORED_LABELS * (features[index] & mask);
      begin += weights[at];
      inside += weights[at + 1];
      end += weights[at + 2];
      single += weights[at + 3];
    }
    scores[0] = begin;
    scores[1] = inside;
    scores[2] = end;
    scores[3] = single;
  }
}
