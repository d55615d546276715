import { poolNegatives } from "../corpora/pool.ts";
import { readPpiGold } from "../corpora/ppi-gold.ts";
import { mean, rocAuc } from "../metrics/measures.ts";
import type { Article } from "../model/article.ts";
import { loadTriageModel, triageScore } from "../rank/triage.ts";
import { readArticleFile } from "../read/index.ts";
import { segment } from "../text/segment.ts";
import type { Job } from "../train/job.ts";
import { percent, type ReportTable } from "./report.ts";

const WORTH_CURATING = 0.5;

export async function evaluateTriage(job: Job): Promise<ReportTable[]> {
  const model = loadTriageModel(job.models);
  const scoreOf = (article: Article): number => triageScore(segment(article), model);
  const share = (scores: number[]): string => percent(mean(scores.map((score) => Number(score >= WORTH_CURATING))));
  job.progress("triage");
  const curated = (await readPpiGold(job.data)).map(({ article }) => scoreOf(article));
  const rows: ReportTable["rows"] = [];
  for (const half of ["scored", "development"] as const) {
    const others: number[] = [];
    for (const path of poolNegatives(job.data, half)) {
      for await (const article of readArticleFile(path)) others.push(scoreOf(article));
    }
    const auc = rocAuc([
      ...curated.map((score) => ({ score, correct: true })),
      ...others.map((score) => ({ score, correct: false })),
    ]);
    rows.push([`${half} half`, curated.length, others.length, auc.toFixed(3), share(curated), share(others)]);
  }
  return [
    {
      title: "Triage from title and abstract: ppi-gold/core against pool articles that no database lists",
      columns: ["pool", "curated", "not listed", "AUC", "curated passed, %", "not listed passed, %"],
      rows,
    },
  ];
}
