import { join } from "node:path";
import { writeBundle } from "../assets/bundle.ts";
import { poolNegatives } from "../corpora/pool.ts";
import type { GoldArticle } from "../corpora/ppi-gold.ts";
import { type DenseExample, type DenseModel, denseProbability, trainDense } from "../learn/dense-logistic.ts";
import { articleValues } from "../rank/learnt/features.ts";
import { loadRanker, RANKER_FILE, RANKER_KIND } from "../rank/learnt/ranker.ts";
import type { RankerModel, ScoreModel } from "../rank/learnt/scores.ts";
import { readInputs } from "../read/all.ts";
import { goldArticles } from "./gold-articles.ts";
import type { Job } from "./job.ts";
import { abstractOnly, caseMaker, type RankingCase } from "./ranker/cases.ts";

const L2 = { pair: 100, article: 1 };
/** With fewer examples of either class than this, a model would be noise. */
const MIN_OF_A_CLASS = 20;

export async function trainRanker(job: Job): Promise<void> {
  const articles = [...(await goldArticles(job)), ...(job.own ? [] : await negativeArticles(job, "development"))];
  job.progress(`finding candidate pairs in ${articles.length} articles and their abstracts`);
  const cases = [...articles, ...articles.flatMap(abstractOnly)].map(caseMaker(job));
  writeBundle(join(job.models, RANKER_FILE), RANKER_KIND, fitRanker(cases, job));
}

export function fitRanker(cases: readonly RankingCase[], { progress }: Job): RankerModel {
  const fitFor = (length: keyof RankerModel): ScoreModel => {
    const fitPart = (part: keyof ScoreModel, examples: DenseExample[]): DenseModel => {
      const positives = examples.filter(({ label }) => label).length;
      if (Math.min(positives, examples.length - positives) >= MIN_OF_A_CLASS) return trainDense(examples, L2[part]);
      progress(`too few examples for the ${part} model of each ${length}, so the built-in one stays`);
      return loadRanker()[length][part];
    };
    const usable = cases.filter((one) => one.length === length && one.examples.length > 0);
    const hasPairs = ({ gold }: RankingCase): boolean => gold.pairs.length > 0;
    const pair = fitPart(
      "pair",
      usable.filter(hasPairs).flatMap((one) => one.examples),
    );
    const articleExamples = usable.map((one) => {
      const best = one.examples.reduce((most, { values }) => Math.max(most, denseProbability(pair, values)), 0);
      return { values: articleValues(one.views[0].article, best), label: hasPairs(one), weight: 1 };
    });
    return { pair, article: fitPart("article", articleExamples) };
  };
  return { fullText: fitFor("fullText"), abstract: fitFor("abstract") };
}

/** Pool articles that no database lists and that name no method. */
export async function negativeArticles({ data }: Job, half: "scored" | "development"): Promise<GoldArticle[]> {
  const articles: GoldArticle[] = [];
  for await (const article of readInputs(poolNegatives(data, half))) articles.push({ article, pairs: [] });
  return articles;
}
