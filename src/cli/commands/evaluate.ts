import type { Command } from "commander";
import { MEASUREMENTS } from "../../evaluate/measurements.ts";
import { markdownReport } from "../../evaluate/report.ts";
import { addJobOptions, type JobFlags, jobOf } from "../job-options.ts";
import { addModelOptions } from "../options.ts";
import { register as registerPaper } from "./evaluate-paper.ts";
import { register as registerResults } from "./evaluate-results.ts";

export function register(program: Command): void {
  const evaluate = program
    .command("evaluate")
    .description("score result files, or measure the models on public corpora");
  registerResults(evaluate);
  evaluate
    .command("bc2gm")
    .description("score gene mentions (`tag --format bc2gm`) against gold")
    .argument("<results>", "mentions in the format of GENE.eval")
    .argument("<gold>", "GENE.eval")
    .argument("[alternatives]", "ALTGENE.eval, which the official scorer needs")
    .action(async (results: string, gold: string, alternatives?: string) => {
      const { evaluateBc2gmFile } = await import("../../evaluate/bc2gm.ts");
      process.stdout.write(markdownReport(await evaluateBc2gmFile(results, gold, alternatives)));
    });
  for (const [name, { description, load }] of Object.entries(MEASUREMENTS)) {
    const command = addJobOptions(evaluate.command(name).description(`measure ${description}`));
    addModelOptions(command, ["models"]).action(async (flags: JobFlags) => {
      process.stdout.write(markdownReport(await (await load())(jobOf(flags))));
    });
  }
  registerPaper(evaluate);
}
