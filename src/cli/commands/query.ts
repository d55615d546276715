import { type Command, Option } from "commander";
import { addOutputOptions, wholeNumber } from "../options.ts";
import { addStoreOptions } from "../store-options.ts";

const EXAMPLES = `
A table, tsv, csv, json or jsonl has a row for each answer. Other formats are
written as \`interlit export\` writes them.

Examples:
  interlit query TP53 --db corpus.db
  interlit query TP53 MDM2 --db corpus.db
  interlit query TP53 --db corpus.db --out tp53.graphml
  interlit query --articles --db corpus.db --out triage.csv
  interlit query --db corpus.db --known intact.mitab --new-only`;

export function register(program: Command): void {
  const command = program
    .command("query")
    .description("list a protein's partners, or a pair's articles, from a store")
    .argument("[protein]", "an accession, gene symbol or name; without it, all pairs are listed")
    .argument("[partner]", "with it, each article's evidence for this pair is listed")
    .option("-n, --limit <n>", "most rows, or 0 for all (default: 50 in a table, else all)", wholeNumber(0))
    .option("--articles", "list articles instead, those most worth curating first")
    .addOption(new Option("--failures", "list the inputs that failed instead").conflicts("articles"));
  addStoreOptions(addOutputOptions(command))
    .addHelpText("after", EXAMPLES)
    .action(async (protein, partner, flags) => {
      const { runQuery } = await import("../query.ts");
      await runQuery({ ...flags, protein, partner });
    });
}
