import type { Command } from "commander";
import { addJobOptions, type JobFlags, jobOf } from "../job-options.ts";
import { addModelOptions } from "../options.ts";

interface Flags extends JobFlags {
  out: string;
  lost?: boolean;
}

export function register(train: Command): void {
  const command = addJobOptions(
    train.command("label").description("label sentences from articles' gold pairs, and say why pairs are lost"),
    { own: true },
  )
    .requiredOption("-o, --out <file>", "where the labelled sentences go, as BioC XML")
    .option("--lost", "also list each gold pair that no sentence was found for");
  addModelOptions(command, ["models"]).action(async (flags: Flags) => {
    const { lostPairTable, recoveryTable } = await import("../../evaluate/paper/positions.ts");
    const { markdownReport } = await import("../../evaluate/report.ts");
    const { labelGoldArticles } = await import("../../train/paper/label.ts");
    const { labelledDocument } = await import("../../train/paper/labelled-corpus.ts");
    const { biocXmlCollection } = await import("../../write/bioc-xml.ts");
    const { openDestination } = await import("../destination.ts");
    const job = jobOf(flags);
    const corpus = openDestination(flags.out, [flags.gold, ...(flags.articles ?? [])]);
    const articles = await labelGoldArticles(job);
    await corpus.write(biocXmlCollection(articles.filter(({ findings }) => findings.length > 0).map(labelledDocument)));
    corpus.finish();
    const tables = [recoveryTable(articles), ...(flags.lost ? [lostPairTable(articles)] : [])];
    (flags.out === "-" ? process.stderr : process.stdout).write(markdownReport(tables));
  });
}
