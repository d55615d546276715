import { join } from "node:path";
import { writeLinearModel } from "../assets/linear-file.ts";
import { readEntrezGenes } from "../corpora/entrez-genes.ts";
import { readTrainingIdentities } from "../corpora/gene-identities.ts";
import { type ChoiceSettings, trainChoice } from "../learn/choice.ts";
import { openLexicon } from "../lexicon/lexicon.ts";
import { nameIndex } from "../normalize/name-index.ts";
import { NORMALIZER_FILE, NORMALIZER_KIND, viewArticle } from "../normalize/normalize.ts";
import { scopeOf } from "../normalize/scope.ts";
import { loadRecognizer } from "../recognize/proteins.ts";
import type { Job } from "./job.ts";
import { examplesOf } from "./normalizer/examples.ts";
import { recognize } from "./normalizer/recognition.ts";

const NORMALIZER_SETTINGS: Omit<ChoiceSettings, "seed"> = { bits: 20, epochs: 8, learningRate: 0.2, l2: 0.001 };

/** Trains the learnt strategy's choice of species and of entry. It runs the recogniser, so train that first. */
export async function trainNormalizer(job: Job): Promise<void> {
  const lexicon = openLexicon();
  const genes = readEntrezGenes(job.data, lexicon);
  const documents = readTrainingIdentities({ data: job.data, lexicon, genes });
  job.progress(`normalizer: finding the names of ${documents.length} documents`);
  const recognizer = loadRecognizer(lexicon, job.models);
  const index = nameIndex(lexicon);
  const examples = documents.flatMap((document) =>
    examplesOf(document, viewArticle(recognize(document.article, lexicon, recognizer), index, scopeOf(lexicon)), genes),
  );
  job.progress(`normalizer: training on ${examples.length} choices`);
  const model = trainChoice(examples, { ...NORMALIZER_SETTINGS, seed: job.seed });
  writeLinearModel(join(job.models, NORMALIZER_FILE), NORMALIZER_KIND, model);
}
