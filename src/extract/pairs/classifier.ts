/**
 * Decides which proteins of a sentence are said to interact physically. The sentence is reduced to nodes, tagged and
 * parsed; a linear model scores each pair by its dependency path and the words around it; rules then read negation
 * and speculation. Proteins are masked, so no score depends on which proteins they are.
 */
import { type FeatureSink, LinearScorer } from "../../learn/linear.ts";
import type { Word } from "../words.ts";
import { analyse, type Differ } from "./analysis.ts";
import { candidatesOf } from "./candidates.ts";
import { addCandidateFeatures } from "./features/candidate.ts";
import { addMentionFeatures } from "./features/mentions.ts";
import { type PairModel, readPairModel } from "./model-file.ts";
import { type Reading, readCandidate, readPair } from "./statement.ts";
import { entryOf, isCue } from "./vocabulary.ts";

export type PairClassifier = PairModel & { hash: string };

/** `first` and `second` are mention indexes, and `first` is the smaller. */
export interface ClassifiedPair extends Reading {
  first: number;
  second: number;
  /** That the sentence speaks of a physical interaction between the two, whatever its assertion. */
  probability: number;
}

/** Pairs below this are left out. */
const LEAST_PROBABILITY = 0.02;

export function loadPairClassifier(modelsFolder?: string): PairClassifier {
  return readPairModel(modelsFolder);
}

/** Two mentions for which `differ` is false are taken for the same protein, and are not paired. */
export function classifyPairs(
  words: readonly Word[],
  classifier: PairModel,
  differ: Differ = () => true,
): ClassifiedPair[] {
  return hasCue(words) ? scorePairs(words, classifier, differ) : [];
}

/** A sentence without a word for physical interaction is not worth parsing. */
function hasCue(words: readonly Word[]): boolean {
  let previous = "";
  for (const { term } of words) {
    const { sense, phrases } = entryOf(term);
    const phrase = phrases?.get(previous);
    if (isCue(phrase ? entryOf(phrase).sense : sense)) return true;
    if (term.lower !== "-") previous = term.lower;
  }
  return false;
}

/** As `classifyPairs`, but also for sentences without a cue, which corpora with a wider idea of interaction need. */
export function scorePairs(words: readonly Word[], { syntax, linear }: PairModel, differ: Differ): ClassifiedPair[] {
  const analysis = analyse(words, syntax, differ);
  const scorer = new LinearScorer(linear);
  const classified: ClassifiedPair[] = [];
  for (const candidate of candidatesOf(analysis, differ)) {
    scorer.margin = 0;
    addCandidateFeatures(analysis, candidate, scorer);
    const shared = scorer.margin;
    let reading: Reading | undefined;
    for (const [first, second] of candidate.pairs) {
      scorer.margin = shared;
      addMentionFeatures(analysis, first, second, scorer);
      const probability = scorer.probability();
      if (probability < LEAST_PROBABILITY) continue;
      reading ??= readCandidate(analysis, candidate);
      const { assertion, rule } = readPair(analysis, first, second, reading);
      classified.push({ first, second, probability, assertion, rule });
    }
  }
  return classified;
}

/** Gives the features of each pair that `scorePairs` would score to the sink that `sinkFor` returns for it. */
export function pairFeatures(
  words: readonly Word[],
  { syntax }: Pick<PairModel, "syntax">,
  differ: Differ,
  sinkFor: (first: number, second: number, reading: Reading, siblings: number) => FeatureSink | undefined,
): void {
  const analysis = analyse(words, syntax, differ);
  for (const candidate of candidatesOf(analysis, differ)) {
    const reading = readCandidate(analysis, candidate);
    for (const [first, second] of candidate.pairs) {
      const sink = sinkFor(first, second, readPair(analysis, first, second, reading), candidate.pairs.length);
      if (!sink) continue;
      addCandidateFeatures(analysis, candidate, sink);
      addMentionFeatures(analysis, first, second, sink);
    }
  }
}
