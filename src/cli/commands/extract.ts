import { type Command, Option } from "commander";
import { INPUT_FORMATS } from "../../read/format-table.ts";
import { addExtractOptions, addModelOptions, addOutputOptions, addPoolOptions } from "../options.ts";

const EXAMPLES = `
Examples:
  interlit extract paper.pdf
  interlit extract PMC1234567 --format sda
  interlit extract articles/ --out interactions.mitab
  interlit extract oa_bulk.tar.gz --db corpus.db`;

export function register(program: Command): void {
  const command = program
    .command("extract")
    .description("find the interactions in articles")
    .argument("<input...>", "files, folders, archives, - for standard input, or PMIDs, PMCIDs and DOIs to fetch");
  addOutputOptions(command)
    .addOption(new Option("--from <name>", "input format (default: by content)").choices(INPUT_FORMATS))
    .optionsGroup("Many articles:")
    .option("--db <file>", "keep results in this store, and skip what it has; prints only with --format or --out")
    .option("--shard <i/n>", "do only part i of n, from 1, such as 3/100")
    .option("--queue <url>", "hand the articles to `interlit worker`s through this Redis server");
  addModelOptions(addExtractOptions(addPoolOptions(command)))
    .addHelpText("after", EXAMPLES)
    .action(async (inputs, flags) => (await import("../extract.ts")).runExtract(inputs, flags));
}
