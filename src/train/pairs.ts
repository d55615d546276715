import { foldOf } from "../corpora/folds.ts";
import { type PairModel, writePairModel } from "../extract/pairs/model-file.ts";
import { score } from "../learn/linear.ts";
import { fitSigmoid } from "../learn/linear-training.ts";
import type { Job } from "./job.ts";
import { type Corpus, type Material, readMaterial } from "./pairs/material.ts";
import { trainSyntax } from "./pairs/syntax.ts";
import { modelFor, type PairExample, pairExamples, trainWeights } from "./pairs/weights.ts";

const CALIBRATION_FOLDS = 4;
const CALIBRATING = new Set<Corpus>(["ComplexTome", "pool"]);

export async function trainPairs(job: Job): Promise<void> {
  job.progress("reading the relation corpora");
  writePairModel(job.models, trainPairModel(await readMaterial(job), job));
}

/** The model of physical interaction, calibrated out of fold on the corpora that share its idea of one. */
function trainPairModel({ sentences, parses }: Material, { seed, progress }: Job): PairModel {
  progress(`training the tagger and the parser on ${parses.length} sentences`);
  const syntax = trainSyntax(parses, seed);
  const examples = pairExamples(sentences, syntax);
  progress(`training the pair classifier on ${examples.length} pairs`);
  const foldFor = ({ sentence }: PairExample): number => foldOf(sentence.pmid || sentence.document, CALIBRATION_FOLDS);
  const margins = Array.from({ length: CALIBRATION_FOLDS }, (_, fold) => {
    const weights = trainWeights(
      examples.filter((example) => foldFor(example) !== fold),
      seed,
    );
    return examples
      .filter((example) => foldFor(example) === fold && CALIBRATING.has(example.sentence.corpus))
      .map(({ features, label }) => ({ margin: score(weights, features).margin, label }));
  });
  return {
    syntax,
    linear: { ...modelFor("ComplexTome", trainWeights(examples, seed)), ...fitSigmoid(margins.flat()) },
  };
}
