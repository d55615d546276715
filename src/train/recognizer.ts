/** Trains the recogniser: word clusters from the pool of articles, then the CRF. */
import { join } from "node:path";
import { trainCrf } from "../learn/crf/training.ts";
import { seededRandom } from "../learn/random.ts";
import { openLexicon } from "../lexicon/lexicon.ts";
import { readInputs } from "../read/all.ts";
import { quantize, RECOGNIZER_FILE, writeRecognizerModel } from "../recognize/proteins/model-file.ts";
import type { Job } from "./job.ts";
import { readMentionCorpora } from "./recognizer/corpora.ts";
import { ExampleMaker } from "./recognizer/examples.ts";
import { clusterWords } from "./recognizer/word-clustering.ts";
import { WordStream } from "./recognizer/word-stream.ts";

const SETTINGS = { slots: 2 ** 19, epochs: 16, learningRate: 0.05, dropout: 0.4 };

export async function trainRecognizer({ data, models, seed, progress }: Job): Promise<void> {
  const [bc2gm] = await readMentionCorpora(data);
  progress("clustering words");
  const words = new WordStream();
  for await (const article of readInputs([join(data, "articles/oa-pool/jats")])) words.add(article);
  const wordClasses = clusterWords(words, seededRandom(seed));
  const maker = new ExampleMaker({ nameFilter: openLexicon().nameFilter(), wordClasses });
  const examples = bc2gm.documents.flatMap((document) => maker.examplesOf(document));
  const weights = trainCrf(
    () => examples,
    { ...SETTINGS, seed },
    (epoch) => progress(`epoch ${epoch} of ${SETTINGS.epochs}`),
  );
  writeRecognizerModel(join(models, RECOGNIZER_FILE), quantize(weights, wordClasses));
}
