import type { Command } from "commander";
import { markdownReport } from "../../evaluate/report.ts";
import { addJobOptions, type JobFlags, jobOf } from "../job-options.ts";
import { addModelOptions } from "../options.ts";

export function register(evaluate: Command): void {
  const positions = addJobOptions(
    evaluate.command("positions").description("count where in articles their gold pairs stand (the paper's Fig. 3)"),
    { own: true },
  ).option("--svg <file>", "also draw the counts");
  addModelOptions(positions, ["models"]).action(reportPositions);

  const paper = addJobOptions(
    evaluate.command("paper").description("measure the paper's methods, in its own tables"),
  ).option("--update <page>", "rewrite the tables of this page (docs/paper.md) and its picture, instead of printing");
  addModelOptions(paper, ["models"]).action(reportPaper);
}

async function reportPositions(flags: JobFlags & { svg?: string }): Promise<void> {
  const { positionShareTable, positionTable, sectionShareTable } = await import("../../evaluate/paper/positions.ts");
  const { positionsPicture } = await import("../../evaluate/paper/positions-picture.ts");
  const { labelGoldArticles } = await import("../../train/paper/label.ts");
  const { openDestination } = await import("../destination.ts");
  const job = jobOf(flags);
  const picture = flags.svg && openDestination(flags.svg, [flags.gold, ...(flags.articles ?? [])]);
  const articles = await labelGoldArticles(job);
  const counts = positionTable(articles);
  process.stdout.write(markdownReport([counts, sectionShareTable(articles), positionShareTable(articles)]));
  if (!picture) return;
  await picture.write(positionsPicture(counts));
  picture.finish();
}

async function reportPaper(flags: JobFlags & { update?: string }): Promise<void> {
  const { evaluatePaper } = await import("../../evaluate/paper.ts");
  const { pageUpdater } = await import("../../evaluate/paper/page.ts");
  const job = jobOf(flags);
  const update = flags.update === undefined ? undefined : pageUpdater(flags.update);
  const report = await evaluatePaper(job);
  if (update) update(report);
  else process.stdout.write(markdownReport([...report.tables, report.positions]));
}
