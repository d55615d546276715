import { type Command, Option } from "commander";
import { INPUT_FORMATS } from "../../read/format-table.ts";
import { LISTING_FORMATS } from "../listing.ts";
import { addModelOptions, addOutputOptions, numberBetween, wholeNumber } from "../options.ts";

const MOST_LABELINGS = 1000;

const EXAMPLES = `
Offsets count code points into the article's text, and the end is exclusive. The bc2gm format has its own: they
leave out white space, and the end is inclusive.

Examples:
  interlit tag paper.pdf
  interlit tag articles/ --out names.tsv
  interlit tag test.in --from bc2gm --format bc2gm`;

export function register(program: Command): void {
  const command = program
    .command("tag")
    .description("list the gene and protein names in articles")
    .argument("<input...>", "articles, given as for `extract`, or files with an id and a sentence on each line");
  addOutputOptions(command, [...LISTING_FORMATS, "bc2gm"])
    .addOption(new Option("--from <name>", "input format (default: by content)").choices([...INPUT_FORMATS, "bc2gm"]))
    .option("--mention-threshold <0-1>", "least confidence of a name (default: the best for F)", numberBetween(0, 1))
    .option("--n-best <n>", "sum confidence over the n best labelings, not over all", wholeNumber(1, MOST_LABELINGS));
  addModelOptions(command, ["lexicon", "models"])
    .addHelpText("after", EXAMPLES)
    .action(async (inputs, flags) => (await import("../tag.ts")).runTag(inputs, flags));
}
