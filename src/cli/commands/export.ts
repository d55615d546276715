import type { Command } from "commander";
import { addOutputOptions } from "../options.ts";
import { addStoreOptions } from "../store-options.ts";

const EXAMPLES = `
Examples:
  interlit export --db corpus.db --min-triage 0.5 --out worth-curating.mitab
  interlit export --db corpus.db --article 12345678 --format sda
  interlit export --db corpus.db --protein TP53 --out tp53.graphml`;

export function register(program: Command): void {
  const command = program.command("export").description("write a store's results in any format");
  addStoreOptions(addOutputOptions(command))
    .optionsGroup("Pairs:")
    .option("--protein <name>", "one of the two is this protein: an accession, gene symbol or name")
    .option("--partner <name>", "and the other is this one")
    .addHelpText("after", EXAMPLES)
    .action(async (flags) => (await import("../export.ts")).runExport(flags));
}
