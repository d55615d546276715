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
import type { SegmentedArticle, Sentence } from "../model/segmented.ts";
import { asciiSpelling } from "../text/fold.ts";

export const TRIAGE_MODEL = { file: "triage.bin", kind: "triage/1" };

/** About as long as a long abstract. */
const MAX_TOKENS = 450;
/** Keeps the few words of a bare title from counting as much as a whole abstract. */
const MIN_NORM_FEATURES = 100;
const PAIR_WEIGHT = 0.7;
const MAX_SYMBOL_LENGTH = 6;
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

/** Each distinct word and pair of neighbouring words, scaled so that length does not matter. */
export function addTriageFeatures(segmented: SegmentedArticle, sink: FeatureSink): void {
  const { types, spellings, starts, ends } = segmented.tokens;
  const words = new Set<number>();
  const pairs = new Set<number>();
  let budget = MAX_TOKENS;
  for (const { firstToken, endToken } of summarySentences(segmented)) {
    let previous = IGNORED;
    for (let token = firstToken; token < endToken && budget > 0; token++, budget--) {
      let word = wordHash(termOf(spellings[types[token]]));
      // The rest of "Cdc28p" after its digits, and the start of it before them.
      if (
        word === IGNORED ||
        (token > firstToken && starts[token] === ends[token - 1] && isDigit(spellings[types[token - 1]]))
      )
        continue;
      if (token + 1 < endToken && starts[token + 1] === ends[token] && isDigit(spellings[types[token + 1]]))
        word = SYMBOL;
      words.add(word);
      if (previous !== IGNORED) pairs.add(mix(previous, word));
      previous = word;
    }
  }
  const value = 1 / Math.sqrt(Math.max(words.size, MIN_NORM_FEATURES));
  sink.add(CONSTANT);
  for (const word of words) sink.add(word, value);
  for (const pair of pairs) sink.add(pair, PAIR_WEIGHT * value);
}

function isDigit(spelling: string): boolean {
  return spelling[0] >= "0" && spelling[0] <= "9";
}

/** The title and the abstract, or the opening text where there is no abstract. */
function summarySentences({ article: { passages }, sentences }: SegmentedArticle): Sentence[] {
  const lastOfAbstract = passages.findLastIndex(({ section, kind }) => section === "abstract" && kind === "paragraph");
  const summary: Sentence[] = [];
  for (const sentence of sentences) {
    if (lastOfAbstract < 0 ? sentence.firstToken > MAX_TOKENS : sentence.passage > lastOfAbstract) break;
    const { section, kind } = passages[sentence.passage];
    if (kind === "title" || (kind === "paragraph" && (lastOfAbstract < 0 || section === "abstract")))
      summary.push(sentence);
  }
  return summary;
}
