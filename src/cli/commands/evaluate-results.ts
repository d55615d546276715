import type { Command } from "commander";
import type { ResultScoringOptions } from "../../evaluate/biocreative-report.ts";
import { warn } from "../messages.ts";
import { wholeNumber } from "../options.ts";

interface Flags extends ResultScoringOptions {
  json?: boolean;
}

const TASKS = {
  int: "score ranked proteins (--format bc-int) against gold",
  ipt: "score ranked pairs (--format bc-ipt) against gold",
  act: "score article triage (--format bc-act) against gold",
} as const;

export function register(evaluate: Command): void {
  for (const task of ["int", "ipt", "act"] as const) {
    const command = evaluate
      .command(task)
      .description(TASKS[task])
      .argument("<results>", "results in BioCreative's format")
      .argument("<gold>", task === "act" ? "an article id and 1 or 0 a line" : "gold in BioCreative's format or MITAB")
      .option("--answered-only", "leave out articles with no result, as the challenge did (default: they score zero)")
      .option("--json", "print the scores as JSON");
    if (task !== "act") {
      command
        .option("--ho <file>", "map homonym orthologs: a gold accession and its orthologs a line")
        .option("--of <file>", "filter by organism: an accession and its taxon a line")
        .option("-k, --cutoff <n>", "score only the first n results of each article", wholeNumber(1));
    }
    command.action(async (results: string, gold: string) => {
      const flags = command.optsWithGlobals<Flags>();
      const { scoreResultFile } = await import("../../evaluate/biocreative-report.ts");
      const { markdownReport } = await import("../../evaluate/report.ts");
      const { scores, tables, warnings } = await scoreResultFile(task, results, gold, flags);
      for (const warning of warnings) warn(warning);
      process.stdout.write(flags.json ? `${JSON.stringify(scores, null, 2)}\n` : markdownReport(tables));
    });
  }
}
