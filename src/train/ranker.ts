import { join } from "node:path";
import { writeBundle } from "../assets/bundle.ts";
import { poolNegatives } from "../corpora/pool.ts";
import type { GoldArticle } from "../corpora/ppi-gold.ts";
import { type DenseModel, trainDense } from "../learn/dense-logistic.ts";
import { loadRanker, RANKER_FILE, RANKER_KIND, type RankerModel } from "../rank/learnt/ranker.ts";
import { readInputs } from "../read/all.ts";
import { goldArticles } from "./gold-articles.ts";
import type { Job } from "./job.ts";
import { abstractOnly, caseMaker, type RankingCase } from "./ranker/cases.ts";

const L2 = 30;
/** With fewer correct candidates than this, a model of this size would be noise. */
const MIN_POSITIVES = 20;

export async function trainRanker(job: Job): Promise<void> {
  const articles = [...(await goldArticles(job)), ...(job.own ? [] : await negativeArticles(job, "development"))];
  job.progress(`finding candidate pairs in ${articles.length} articles and their abstracts`);
  const cases = [...articles, ...articles.flatMap(abstractOnly)].map(caseMaker(job));
  writeBundle(join(job.models, RANKER_FILE), RANKER_KIND, fitRanker(cases, job));
}

export function fitRanker(cases: readonly RankingCase[], { progress }: Job): RankerModel {
  const fitFor = (length: keyof RankerModel): DenseModel => {
    const examples = cases.filter((one) => one.length === length).flatMap((one) => one.examples);
    const positives = examples.filter(({ label }) => label).length;
    if (positives >= MIN_POSITIVES && positives < examples.length) return trainDense(examples, L2);
    progress(`only ${positives} gold pairs were found for the ranker's ${length} model, so the built-in one stays`);
    return loadRanker()[length];
  };
  return { fullText: fitFor("fullText"), short: fitFor("short") };
}

/** Pool articles that no database lists and that name no method. */
export async function negativeArticles({ data }: Job, half: "scored" | "development"): Promise<GoldArticle[]> {
  const articles: GoldArticle[] = [];
  for await (const article of readInputs(poolNegatives(data, half))) articles.push({ article, pairs: [] });
  return articles;
}
