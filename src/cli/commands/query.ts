import { type Command, Option } from "commander";
import { LISTING_FORMATS } from "../listing.ts";
import { addOutputOptions, wholeNumber } from "../options.ts";
import { addStoreOptions } from "../store-options.ts";

export function register(program: Command): void {
  const command = program
    .command("query")
    .description("list a protein's partners, or a pair's articles, from a store")
    .argument("[protein]", "an accession, gene symbol or name; without it, all pairs are listed")
    .argument("[partner]", "with it, each article's evidence for this pair is listed")
    .option("-n, --limit <n>", "most rows, or 0 for all (default: 50 in a table, else all)", wholeNumber(0))
    .option("--articles", "list articles instead, those most worth curating first")
    .addOption(new Option("--failures", "list the inputs that failed instead").conflicts("articles"));
  addStoreOptions(addOutputOptions(command, LISTING_FORMATS))
    .optionsGroup("Pairs:")
    .option("--min-articles <n>", "reported by at least this many articles", wholeNumber(1))
    .action(async (protein, partner, flags) => {
      const { runQuery } = await import("../query.ts");
      await runQuery({ ...flags, protein, partner });
    });
}
