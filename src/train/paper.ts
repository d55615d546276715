import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeLinearModel } from "../assets/linear-file.ts";
import { THRESHOLDS_FILE } from "../pipeline/preset.ts";
import { RELEVANCE_MODEL } from "../rank/relevance.ts";
import { goldArticles } from "./gold-articles.ts";
import type { Job } from "./job.ts";
import { writePatternSet } from "./paper/pattern-file.ts";
import { learnModels, runStudy } from "./paper/study.ts";
import { bestThresholds, PAPER_PRESETS } from "./paper/thresholds.ts";

/** All that the paper learns from articles with document-level gold: patterns, relevance and the presets' thresholds. */
export async function trainPaper(job: Job): Promise<void> {
  const { articles, trials } = runStudy(await goldArticles(job), job);
  const { induction, relevance } = learnModels(articles, job.seed);
  writePatternSet(job, "articles", induction.patterns);
  writeLinearModel(join(job.models, RELEVANCE_MODEL.file), RELEVANCE_MODEL.kind, relevance);
  const thresholds = Object.fromEntries(PAPER_PRESETS.map((preset) => [preset, bestThresholds(preset, trials)]));
  writeFileSync(join(job.models, THRESHOLDS_FILE), `${JSON.stringify(thresholds, null, 2)}\n`);
}
