/**
 * The pair classifier on sentence-level corpora with gold entities. Every model here is trained afresh, without the
 * articles that it is scored on.
 */
import { type ComplextomeDocument, readComplextome } from "../corpora/complextome.ts";
import {
  differInName,
  type LabelledPair,
  type LabelledSentence,
  maskSentence,
  unorderedKey,
} from "../corpora/labelled-sentence.ts";
import { PPI5_FOLDS, type Ppi5Sentence, readPpi5 } from "../corpora/ppi5.ts";
import { type ClassifiedPair, classifyPairs, scorePairs } from "../extract/pairs/classifier.ts";
import type { PairModel } from "../extract/pairs/model-file.ts";
import type { SyntaxModel } from "../extract/pairs/syntax.ts";
import { type Counts, poolCounts, type Scored, scoresOf } from "../metrics/measures.ts";
import type { Job } from "../train/job.ts";
import { readMaterial } from "../train/pairs/material.ts";
import { trainSyntax } from "../train/pairs/syntax.ts";
import { modelFor, type PairExample, pairExamples, trainWeights } from "../train/pairs/weights.ts";
import { percent, type ReportTable } from "./report.ts";

const CROSS_VALIDATED = ["AIMed", "BioInfer"] as const;
const COLUMNS = ["corpus", "gold pairs", "precision", "recall", "F"];

/** What all the measurements share. The parser learns from automatic parses, and from no relation. */
interface Prepared {
  syntax: SyntaxModel;
  examples: PairExample[];
}

export async function evaluatePairs(job: Job): Promise<ReportTable[]> {
  job.progress("training the tagger and the parser");
  const { sentences, parses } = await readMaterial(job);
  const syntax = trainSyntax(parses, job.seed);
  const prepared = { syntax, examples: pairExamples(sentences, syntax) };
  return [crossValidationTable(prepared, job), complextomeTable(prepared, job)];
}

/**
 * Every pair of mentions that the corpus lists counts, and the corpora list no mention with itself. A pair that the
 * classifier does not score is a miss if it is gold: nested names, two mentions spelt alike, names far apart.
 */
function crossValidationTable(prepared: Prepared, job: Job): ReportTable {
  const corpora = CROSS_VALIDATED.map((name) => ({
    name,
    sentences: readPpi5(job.data, name),
    folds: [] as Scored[][],
  }));
  for (let fold = 0; fold < PPI5_FOLDS; fold++) {
    job.progress(`training the pair classifier without fold ${fold + 1} of ${PPI5_FOLDS}`);
    const inFold = (sentence: Ppi5Sentence): boolean => sentence.fold === fold;
    const weights = trainWithout(
      prepared,
      corpora.flatMap(({ sentences }) => sentences.filter(inFold)),
      job,
    );
    for (const { name, sentences, folds } of corpora) {
      const model = { syntax: prepared.syntax, linear: modelFor(name, weights) };
      folds.push(sentences.filter(inFold).flatMap((sentence) => scoredMentionPairs(sentence, model)));
    }
  }
  const rows = corpora.map(({ name, folds }) => {
    const counts = folds.map((held) => countsAt(held, bestThreshold(folds.filter((other) => other !== held).flat())));
    return row(name, poolCounts(counts));
  });
  const title = "Mention pairs, 10 folds by document; each fold's threshold is the best on the other nine";
  return { title, columns: COLUMNS, rows };
}

/** The development set chooses the threshold, and then joins the training data for the test set. */
function complextomeTable(prepared: Prepared, job: Job): ReportTable {
  job.progress("training the pair classifier for ComplexTome");
  const development = developmentScores(prepared, job);
  const threshold = bestThreshold(development);
  const model = { syntax: prepared.syntax, linear: modelFor("ComplexTome", trainWeights(prepared.examples, job.seed)) };
  const test = readComplextome(job.data, "test").flatMap((document) => scoredRelations(document, model));
  return {
    title: "ComplexTome: relations between proteins, by document, with those across sentences counted as missed",
    columns: COLUMNS,
    rows: [
      row("development, which sets the threshold", countsAt(development, threshold)),
      row("test", countsAt(test, threshold)),
    ],
  };
}

function developmentScores(prepared: Prepared, job: Job): Scored[] {
  const documents = readComplextome(job.data, "dev");
  const linear = modelFor("ComplexTome", trainWithout(prepared, documents, job));
  return documents.flatMap((document) => scoredRelations(document, { syntax: prepared.syntax, linear }));
}

/** An article is left out of every corpus that has it. */
function trainWithout({ examples }: Prepared, heldOut: readonly { pmid: string }[], job: Job): PairModel["linear"] {
  const pmids = new Set(heldOut.map(({ pmid }) => pmid));
  return trainWeights(
    examples.filter(({ sentence }) => !pmids.has(sentence.pmid)),
    job.seed,
  );
}

function classifyLabelled(
  sentence: LabelledSentence,
  model: PairModel,
  classify: typeof scorePairs,
): Map<LabelledPair, ClassifiedPair> {
  const classified = new Map<LabelledPair, ClassifiedPair>();
  for (const { words, pairs } of maskSentence(sentence)) {
    for (const found of classify(words, model, differInName(sentence.text, words))) {
      const pair = pairs.find(({ first, second }) => first === found.first && second === found.second);
      if (pair) classified.set(pair.label, found);
    }
  }
  return classified;
}

function scoredMentionPairs(sentence: LabelledSentence, model: PairModel): Scored[] {
  const classified = classifyLabelled(sentence, model, scorePairs);
  return sentence.pairs.map((pair) => ({ score: classified.get(pair)?.probability ?? 0, correct: pair.interacts }));
}

/** The corpus marks neither denials nor enzymes acting on substrates, so those are left out of the answer. */
function scoredRelations({ sentences, relations }: ComplextomeDocument, model: PairModel): Scored[] {
  const scores = new Map([...relations].map((relation) => [relation, 0]));
  for (const sentence of sentences) {
    for (const [pair, { probability, assertion, rule }] of classifyLabelled(sentence, model, classifyPairs)) {
      if (assertion === "negated" || rule.startsWith("modification")) continue;
      const key = unorderedKey(sentence.entities[pair.first].identity, sentence.entities[pair.second].identity);
      scores.set(key, Math.max(probability, scores.get(key) ?? 0));
    }
  }
  return Array.from(scores, ([key, score]) => ({ score, correct: relations.has(key) }));
}

export function countsAt(items: readonly Scored[], threshold: number): Counts {
  const count = (isFound: boolean, isCorrect: boolean): number =>
    items.filter(({ score, correct }) => score >= threshold === isFound && correct === isCorrect).length;
  return { truePositives: count(true, true), falsePositives: count(true, false), falseNegatives: count(false, true) };
}

const THRESHOLDS = Array.from({ length: 19 }, (_, step) => (step + 1) / 20);

export function bestThreshold(items: readonly Scored[]): number {
  const scores = THRESHOLDS.map((threshold) => scoresOf(countsAt(items, threshold)).f);
  return THRESHOLDS[scores.indexOf(Math.max(...scores))];
}

function row(name: string, counts: Counts): ReportTable["rows"][number] {
  const { precision, recall, f } = scoresOf(counts);
  return [name, counts.truePositives + counts.falseNegatives, ...[precision, recall, f].map(percent)];
}
