import { type ItemSpan, type ProbableSpan, SCORED_LABELS } from "../../learn/crf/labels.ts";
import { Lattice } from "../../learn/crf/lattice.ts";
import { spansOfBestLabelings } from "../../learn/crf/n-best.ts";
import type { SegmentedArticle, Tokens } from "../../model/segmented.ts";
import { contextFeatures, MAX_CONTEXT_FEATURES } from "./context-features.ts";
import { markLexiconNames } from "./lexicon-matches.ts";
import { type TaggerModel, WEIGHT_STEP } from "./model-file.ts";
import { findStretches } from "./screen.ts";
import { forEachSequence, MARGIN, Sequence } from "./sequence.ts";
import { REACH, TOPIC_ROLE, topicValue, WINDOW } from "./spelling-features.ts";
import type { Knowledge } from "./traits.ts";
import { ROW, sumWeights, TypeScores } from "./type-scores.ts";

/** Scores are clipped to this many steps either side of zero. */
const MAX_SCORE = 24 / WEIGHT_STEP;
const EXPONENTIALS = new Float64Array(2 * MAX_SCORE + 1).map((_, at) => Math.exp((at - MAX_SCORE) * WEIGHT_STEP));
/** The tokens on either side of a stretch that its context features get to see. */
const CONTEXT_TOKENS = 3;
/** A span less probable than this in its own sentence is no candidate, whatever the rest of the article says. */
const CANDIDATE_FLOOR = 0.01;

/** Runs the CRF over the stretches that pass the screen. All other tokens are OUTSIDE. */
export class Tagger {
  readonly knowledge: Knowledge;
  readonly typeScores: TypeScores;
  private readonly sequence: Sequence;
  private readonly lattice = new Lattice();
  private readonly features = new Int32Array(MAX_CONTEXT_FEATURES);
  private readonly scores = new Int16Array(SCORED_LABELS);
  private readonly topicScores = new Int32Array(SCORED_LABELS);

  constructor(
    private readonly model: TaggerModel,
    nameFilter: Uint16Array,
  ) {
    this.knowledge = { nameFilter, wordClasses: model.wordClasses };
    this.typeScores = new TypeScores(model, this.knowledge);
    this.sequence = new Sequence(this.knowledge);
    this.lattice.setTransitions(model.transitions);
  }

  /** The spans of tokens that may be names, by start. They may overlap. */
  candidates(segmented: SegmentedArticle, nBest?: number): ProbableSpan[] {
    const { lattice, typeScores } = this;
    const { tokens } = segmented;
    const found: ProbableSpan[] = [];
    typeScores.types.update(tokens.spellings);
    forEachSequence(segmented, (firstToken, endToken) => {
      const stretches = findStretches(tokens.types, firstToken, endToken, typeScores.screen);
      if (stretches.length === 0) return;
      this.scoreTopic(tokens, firstToken, endToken);
      this.fillLattice(tokens, stretches, firstToken, endToken);
      if (nBest === undefined) lattice.sum();
      const spans = nBest === undefined ? lattice.probableSpans(CANDIDATE_FLOOR) : spansOfBestLabelings(lattice, nBest);
      let stretch = 0;
      let shift = stretches[0].first;
      for (const span of spans) {
        for (; span.first + shift > stretches[stretch].end; stretch++) {
          shift += stretches[stretch + 1].first - stretches[stretch].end - 1;
        }
        span.first += shift;
        span.end += shift;
        if (span.probability >= CANDIDATE_FLOOR) found.push(span);
      }
    });
    return found;
  }

  private scoreTopic({ types }: Tokens, firstToken: number, endToken: number): void {
    const cached = this.typeScores.scores;
    let begin = 0;
    let inside = 0;
    let end = 0;
    let single = 0;
    for (let token = firstToken; token < endToken; token++) {
      const at = ROW * (types[token] + 1) + SCORED_LABELS * TOPIC_ROLE;
      begin += cached[at];
      inside += cached[at + 1];
      end += cached[at + 2];
      single += cached[at + 3];
    }
    const value = topicValue(endToken - firstToken);
    this.topicScores[0] = begin * value;
    this.topicScores[1] = inside * value;
    this.topicScores[2] = end * value;
    this.topicScores[3] = single * value;
  }

  /** The lattice has the tokens of each stretch, then one item that can only be OUTSIDE. */
  private fillLattice(tokens: Tokens, stretches: readonly ItemSpan[], firstToken: number, endToken: number): void {
    const { lattice, sequence } = this;
    lattice.reset(stretches.reduce((length, { first, end }) => length + end - first + 1, 0));
    let at = 0;
    let loadedFirst = firstToken;
    let loadedEnd = firstToken;
    for (let index = 0; index < stretches.length; index++) {
      const { first, end } = stretches[index];
      if (end > loadedEnd) {
        let last = index;
        while (last + 1 < stretches.length && stretches[last + 1].first <= stretches[last].end + 2 * CONTEXT_TOKENS)
          last++;
        loadedFirst = Math.max(firstToken, first - CONTEXT_TOKENS);
        loadedEnd = Math.min(endToken, stretches[last].end + CONTEXT_TOKENS);
        sequence.load(tokens, loadedFirst, loadedEnd, this.typeScores.types.traits);
        markLexiconNames(sequence, MARGIN + stretches[last].end - loadedFirst);
      }
      for (let token = first; token < end; token++) this.writePotentials(MARGIN + token - loadedFirst, at++);
      for (let label = 0; label < SCORED_LABELS; label++) lattice.potentials[SCORED_LABELS * at + label] = 0;
      at++;
    }
  }

  private writePotentials(item: number, latticeItem: number): void {
    const { features, scores, sequence, topicScores } = this;
    const cached = this.typeScores.scores;
    sumWeights(this.model.weights, features, contextFeatures(sequence, item, features), scores, 0);
    let begin = scores[0] + topicScores[0];
    let inside = scores[1] + topicScores[1];
    let end = scores[2] + topicScores[2];
    let single = scores[3] + topicScores[3];
    for (let role = 0; role < WINDOW; role++) {
      const at = ROW * sequence.rows[item + role - REACH] + SCORED_LABELS * role;
      begin += cached[at];
      inside += cached[at + 1];
      end += cached[at + 2];
      single += cached[at + 3];
    }
    const { potentials } = this.lattice;
    const at = SCORED_LABELS * latticeItem;
    potentials[at] = exponential(begin);
    potentials[at + 1] = exponential(inside);
    potentials[at + 2] = exponential(end);
    potentials[at + 3] = exponential(single);
  }
}

function exponential(score: number): number {
  return EXPONENTIALS[MAX_SCORE + Math.max(-MAX_SCORE, Math.min(MAX_SCORE, score))];
}
