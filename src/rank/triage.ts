/**
 * Article triage: how likely an article is to report an interaction that is worth curating. It reads the words of the
 * title and abstract and nothing else, so an abstract scores as its full text does, in whatever format.
 */
import { readLinearModel } from "../assets/linear-file.ts";
import { modelPath } from "../assets/model-files.ts";
import { once, resourceWords } from "../assets/resource-table.ts";
import { cachedByTerm, termOf } from "../extract/terms.ts";
import { hashText, mix } from "../learn/hash.ts";
import { type FeatureSink, type LinearModel, LinearScorer } from "../learn/linear.ts";
import type { SegmentedArticle, Sentence, Tokens } from "../model/segmented.ts";
import { classOf, DIGIT } from "../text/characters.ts";
import { asciiSpelling } from "../text/fold.ts";

export const TRIAGE_MODEL = { file: "triage.bin", kind: "triage/1" };

/** About as long as a long abstract. */
const MAX_TOKENS = 450;
/** Keeps the few words of a bare title from counting as much as a whole abstract. */
const MIN_NORM_FEATURES = 100;
const PAIR_WEIGHT = 0.7;
const MAX_SYMBOL_LENGTH = 6;
/** Two small words in a row, which names and addresses lack. */
const PROSE = / [a-z]{2,20} [a-z]{2}/;
const IGNORED = 0;
const CONSTANT = hashText("constant");
/** Stands for every word that is spelt like a gene symbol, so that no protein is learnt by name. */
const SYMBOL = hashText("gene symbol");

const ignoredStems = once(
  () => new Set([...resourceWords("triage-ignored-words.txt")].map((word) => termOf(word).stem)),
);

const wordHash = cachedByTerm(({ text }) => {
  const spelling = asciiSpelling(text);
  if (!/^[A-Za-z]/.test(spelling)) return IGNORED;
  const { stem, stemHash } = termOf(spelling);
  if (ignoredStems().has(stem)) return IGNORED;
  return /^.+[A-Z]/.test(spelling) && spelling.length <= MAX_SYMBOL_LENGTH ? SYMBOL : stemHash;
});

export function loadTriageModel(modelsFolder?: string): LinearModel & { hash: string } {
  return readLinearModel(modelPath(TRIAGE_MODEL.file, modelsFolder), TRIAGE_MODEL.kind);
}

/** A probability; from 0.5 on, the article is worth curating. */
export function triageScore(segmented: SegmentedArticle, model: LinearModel): number {
  const scorer = new LinearScorer(model);
  addTriageFeatures(segmented, scorer);
  return scorer.probability();
}

/** Each word, by the logarithm of its count, and each pair of neighbours, scaled so that length does not matter. */
export function addTriageFeatures(segmented: SegmentedArticle, sink: FeatureSink): void {
  const counts = new Map<number, number>();
  const pairs = new Set<number>();
  for (const sentence of summarySentences(segmented)) {
    let previous = IGNORED;
    for (const word of wordsOf(sentence, segmented.tokens)) {
      counts.set(word, (counts.get(word) ?? 0) + 1);
      if (previous !== IGNORED) pairs.add(mix(previous, word));
      previous = word;
    }
  }
  const value = 1 / Math.sqrt(Math.max(counts.size, MIN_NORM_FEATURES));
  sink.add(CONSTANT);
  for (const [word, count] of counts) sink.add(word, word === SYMBOL ? value : value * (1 + Math.log(count)));
  for (const pair of pairs) sink.add(pair, PAIR_WEIGHT * value);
}

/** Letters that touch digits, as in "Cdc28p", make one symbol. */
function wordsOf({ firstToken, endToken }: Sentence, { types, spellings, starts, ends }: Tokens): number[] {
  const isNumber = (token: number): boolean => classOf(spellings[types[token]].charCodeAt(0)) === DIGIT;
  const words: number[] = [];
  for (let token = firstToken; token < Math.min(endToken, firstToken + MAX_TOKENS); token++) {
    const word = wordHash(termOf(spellings[types[token]]));
    if (word === IGNORED || (starts[token] === ends[token - 1] && isNumber(token - 1))) continue;
    words.push(starts[token + 1] === ends[token] && isNumber(token + 1) ? SYMBOL : word);
  }
  return words;
}

/** The title and the abstract. Where no abstract is marked, the opening prose stands in, less authors and addresses. */
function summarySentences({ article: { passages, text }, sentences }: SegmentedArticle): Sentence[] {
  const lastOfAbstract = passages.findLastIndex(({ section, kind }) => section === "abstract" && kind === "paragraph");
  const summary: Sentence[] = [];
  let tokens = 0;
  for (const sentence of sentences) {
    if (tokens >= MAX_TOKENS || (lastOfAbstract >= 0 && sentence.passage > lastOfAbstract)) break;
    const { section, kind } = passages[sentence.passage];
    const inSummary =
      lastOfAbstract >= 0
        ? section === "abstract"
        : summary.length === 0 || PROSE.test(text.slice(sentence.start, sentence.end));
    if (kind !== "title" && !(kind === "paragraph" && section !== "back" && inSummary)) continue;
    summary.push(sentence);
    tokens += sentence.endToken - sentence.firstToken;
  }
  return summary;
}
