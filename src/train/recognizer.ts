/** Trains the recogniser: word clusters, the CRF, the classifier of its spans, and the screen that spares it work. */
import { join } from "node:path";
import { foldOf } from "../corpora/folds.ts";
import { seededRandom } from "../learn/random.ts";
import { openLexicon } from "../lexicon/lexicon.ts";
import type { Article } from "../model/article.ts";
import { RECOGNIZER_FILE, writeRecognizerModel } from "../recognize/proteins/model-file.ts";
import { Tagger } from "../recognize/proteins/tagger.ts";
import type { Job } from "./job.ts";
import { pmidOf, readMentionCorpora, readPoolArticles } from "./recognizer/corpora.ts";
import { ExampleMaker } from "./recognizer/examples.ts";
import { fitSpans, fitTagger, spanExamples } from "./recognizer/fit.ts";
import { fitScreen } from "./recognizer/screen.ts";
import { clusterWords } from "./recognizer/word-clustering.ts";
import { WordStream } from "./recognizer/word-stream.ts";

const FOLDS = 4;
/** The screen learns from one in this many of the long documents. */
const SCREEN_SAMPLING = 12;
const LONG_DOCUMENT = 5000;

export async function trainRecognizer({ data, models, lexicon, seed, progress }: Job): Promise<void> {
  progress("reading the corpora and the pool");
  const { bc2gm, others } = await readMentionCorpora(data);
  const marked = [...bc2gm, ...others.flatMap(({ documents }) => documents)].map(({ article }) => article);
  const articles: Article[] = [...(await readPoolArticles(data)), ...marked];

  progress("clustering words");
  const words = new WordStream();
  for (const article of articles) words.add(article);
  const wordClasses = clusterWords(words, seededRandom(seed));
  const nameFilter = openLexicon(lexicon).nameFilter();
  const maker = new ExampleMaker({ nameFilter, wordClasses });
  const own = bc2gm.map((document) => maker.examplesOf(document));
  const foreign = others.flatMap(({ documents, convention }) =>
    documents.flatMap((one) => maker.examplesOf(one, convention)),
  );

  // The span classifier must see the CRF err as it does on new text.
  const folds = bc2gm.map((document) => foldOf(pmidOf(document), FOLDS));
  const heldOut = Array.from({ length: FOLDS }, (_, fold) => {
    progress(`CRF for fold ${fold + 1} of ${FOLDS}`);
    const training = own.filter((_, index) => folds[index] !== fold).flat();
    const tagger = new Tagger(fitTagger(training, foreign, wordClasses, seed), nameFilter);
    return bc2gm.flatMap((document, index) => (folds[index] === fold ? spanExamples(document, tagger) : []));
  });
  const spans = fitSpans(heldOut.flat(), seed);

  progress("CRF on all sentences");
  const model = fitTagger(own.flat(), foreign, wordClasses, seed);
  progress("screen");
  const sample = articles.filter(({ text }, index) => text.length < LONG_DOCUMENT || index % SCREEN_SAMPLING === 0);
  const screen = fitScreen(sample, new Tagger(model, nameFilter), seed);
  writeRecognizerModel(join(models, RECOGNIZER_FILE), { ...model, screen, spans });
}
