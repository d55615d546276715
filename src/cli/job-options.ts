/** The flags of the commands that train and measure. */
import { existsSync } from "node:fs";
import type { Command } from "commander";
import { packagePath } from "../assets/paths.ts";
import { InputError, UsageError } from "../model/errors.ts";
import type { Job } from "../train/job.ts";
import { warn } from "./messages.ts";
import { addModelOptions, wholeNumber } from "./options.ts";

export interface JobFlags {
  data?: string;
  articles?: string[];
  gold?: string;
  allCurated?: boolean;
  models?: string;
  lexicon?: string;
  seed: number;
}

/** With `own`, the command also takes the user's articles and gold in place of the data folder. */
export function addJobOptions(command: Command, { own = false } = {}): Command {
  command.option("--data <folder>", "the public corpora, laid out as docs/training.md says");
  if (own) {
    command
      .option("--articles <paths...>", "your own articles, instead of --data")
      .option("--gold <file>", "their pairs, in BioCreative's IPT format or MITAB")
      .option("--all-curated", "an article with no gold line shows no pair (default: it is left out)");
    addModelOptions(command, ["lexicon"]);
  }
  return command.option("--seed <n>", "seed of all random choices", wholeNumber(0), 1);
}

export function jobOf({
  data,
  articles,
  gold,
  allCurated,
  lexicon,
  models = packagePath("models"),
  seed,
}: JobFlags): Job {
  if ((articles === undefined) !== (gold === undefined)) throw new UsageError("--articles and --gold go together");
  const own = articles && gold !== undefined ? { articles, gold, allCurated } : undefined;
  if (data === undefined && !own) throw new UsageError("give the data folder with --data");
  if (data !== undefined && !existsSync(data)) throw new InputError(data, "no such folder");
  return { data: data ?? "", own, lexicon, models, seed, progress: warn };
}
