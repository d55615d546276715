import { BEGIN, END, INSIDE, type ProbableSpan, SCORED_LABELS, SINGLE } from "../../learn/crf/labels.ts";
import { Lattice } from "../../learn/crf/lattice.ts";
import { spansOfBestLabelings } from "../../learn/crf/n-best.ts";
import type { SegmentedArticle } from "../../model/segmented.ts";
import { contextFeatures, MAX_CONTEXT_FEATURES } from "./context-features.ts";
import { markLexiconNames } from "./lexicon-matches.ts";
import { type RecognizerModel, WEIGHT_STEP } from "./model-file.ts";
import { forEachSequence, MARGIN, Sequence } from "./sequence.ts";
import { REACH, TOPIC_ROLE, topicValue, WINDOW } from "./spelling-features.ts";
import { ROW, sumWeights, TypeScores } from "./type-scores.ts";

/** Scores are clipped to this many steps either side of zero. */
const MAX_SCORE = 24 / WEIGHT_STEP;
const EXPONENTIALS = new Float64Array(2 * MAX_SCORE + 1).map((_, at) => Math.exp((at - MAX_SCORE) * WEIGHT_STEP));
export const K = { seed: Number(process.env.SE ?? -1) * 64, grow: Number(process.env.GR ?? -3) * 64, n: 0, all: 0 };

/**
 * Runs the CRF. Five tokens in six are plainly no part of a name, so it first screens them by their cached scores.
 * From each token that passes, a stretch grows for as long as a name could go on; only stretches get the context
 * features and the lattice, and all else is OUTSIDE.
 */
export class Tagger {
  private readonly typeScores: TypeScores;
  private readonly sequence: Sequence;
  private readonly lattice = new Lattice();
  private readonly features = new Int32Array(MAX_CONTEXT_FEATURES);
  private readonly contextScores = new Int16Array(SCORED_LABELS);
  private readonly topicScores = new Int32Array(SCORED_LABELS);
  /** SCORED_LABELS an item of the sequence. */
  private scores = new Int32Array(0);

  constructor(
    private readonly model: RecognizerModel,
    nameFilter: Uint16Array,
  ) {
    const knowledge = { nameFilter, wordClasses: model.wordClasses };
    this.typeScores = new TypeScores(model.weights, knowledge);
    this.sequence = new Sequence(knowledge);
    this.lattice.setTransitions(model.transitions);
  }

  /** The spans of tokens with a probability of at least `floor`, by start. They may overlap. */
  candidates(segmented: SegmentedArticle, floor: number, nBest?: number): ProbableSpan[] {
    const { lattice, sequence } = this;
    const { types } = this.typeScores;
    const found: ProbableSpan[] = [];
    types.update(segmented.tokens.spellings);
    forEachSequence(segmented, (firstToken, endToken) => {
      sequence.load(segmented.tokens, firstToken, endToken, types.traits);
      markLexiconNames(sequence);
      this.scoreSpellings();
      const items = this.selectItems();
      K.n += items.length;
      K.all += endToken - firstToken;
      if (items.length === 0) return;
      this.fillLattice(items);
      if (nBest === undefined) lattice.sum();
      const spans = nBest === undefined ? lattice.probableSpans(floor) : spansOfBestLabelings(lattice, nBest);
      for (const { first, end, probability } of spans) {
        const token = firstToken + items[first] - MARGIN;
        if (probability >= floor) found.push({ first: token, end: token + end - first, probability });
      }
    });
    return found;
  }

  /** Starts each item's scores from the cached ones of the tokens around it and of the whole sequence. */
  private scoreSpellings(): void {
    const { rows, itemEnd } = this.sequence;
    if (this.scores.length < SCORED_LABELS * itemEnd) this.scores = new Int32Array(SCORED_LABELS * rows.length);
    const { scores, topicScores } = this;
    const cached = this.typeScores.scores;
    topicScores.fill(0);
    for (let item = MARGIN; item < itemEnd; item++) {
      let begin = 0;
      let inside = 0;
      let end = 0;
      let single = 0;
      for (let role = 0; role < WINDOW; role++) {
        const at = ROW * rows[item + role - REACH] + SCORED_LABELS * role;
        begin += cached[at + BEGIN];
        inside += cached[at + INSIDE];
        end += cached[at + END];
        single += cached[at + SINGLE];
      }
      scores[SCORED_LABELS * item + BEGIN] = begin;
      scores[SCORED_LABELS * item + INSIDE] = inside;
      scores[SCORED_LABELS * item + END] = end;
      scores[SCORED_LABELS * item + SINGLE] = single;
      const topic = ROW * rows[item] + SCORED_LABELS * TOPIC_ROLE;
      for (let label = 0; label < SCORED_LABELS; label++) topicScores[label] += cached[topic + label];
    }
    const value = topicValue(itemEnd - MARGIN);
    for (let label = 0; label < SCORED_LABELS; label++) topicScores[label] = Math.round(topicScores[label] * value);
  }

  /** The items of the stretches in order, with a GAP between stretches. Completes their scores. */
  private selectItems(): number[] {
    const { itemEnd } = this.sequence;
    const items: number[] = [];
    for (let seed = MARGIN, covered = MARGIN; seed < itemEnd; seed++) {
      if (!this.isSeed(seed)) continue;
      this.addContext(seed);
      let first = seed;
      while (first > covered && this.mayBe(first, INSIDE, END)) this.addContext(--first);
      while (seed + 1 < itemEnd && this.mayBe(seed, BEGIN, INSIDE)) this.addContext(++seed);
      if (first > covered && items.length > 0) items.push(GAP);
      while (first <= seed) items.push(first++);
      covered = first;
    }
    return items;
  }

  private isSeed(item: number): boolean {
    const { scores, topicScores } = this;
    const at = SCORED_LABELS * item;
    const best = Math.max(
      scores[at] + topicScores[0],
      scores[at + 1] + topicScores[1],
      scores[at + 2] + topicScores[2],
      scores[at + 3] + topicScores[3],
    );
    return best + (this.sequence.matches[item] ? MB : 0) > K.seed;
  }

  private mayBe(item: number, one: number, other: number): boolean {
    return Math.max(this.scores[SCORED_LABELS * item + one], this.scores[SCORED_LABELS * item + other]) > K.grow;
  }

  private addContext(item: number): void {
    const { features, contextScores } = this;
    sumWeights(this.model.weights, features, contextFeatures(this.sequence, item, features), contextScores, 0);
    for (let label = 0; label < SCORED_LABELS; label++) {
      this.scores[SCORED_LABELS * item + label] += contextScores[label] + this.topicScores[label];
    }
  }

  private fillLattice(items: readonly number[]): void {
    this.lattice.reset(items.length);
    const { potentials } = this.lattice;
    for (let index = 0; index < items.length; index++) {
      for (let label = 0; label < SCORED_LABELS; label++) {
        const score = Math.max(-MAX_SCORE, Math.min(MAX_SCORE, this.scores[SCORED_LABELS * items[index] + label]));
        potentials[SCORED_LABELS * index + label] = items[index] === GAP ? 0 : EXPONENTIALS[MAX_SCORE + score];
      }
    }
  }
}
/** Stands for the items between two stretches. No item has this number, as it lies in the margin. */
const GAP = 0;
const MB = Number(process.env.MB ?? 1) * 64;
