/** Flags that several commands share. */
import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { ExtractOptions, ModelPaths } from "../model/options.ts";
import { checkOptions, EXTRACT_OPTIONS, type OptionSpec } from "../pipeline/options.ts";
import { OUTPUT_FORMAT_NAMES } from "../write/index.ts";

const MODEL_FLAGS: Record<keyof ModelPaths, [flag: string, description: string]> = {
  lexicon: ["--lexicon <file>", "a lexicon from `interlit lexicon build`, instead of the built-in one"],
  patterns: ["--patterns <file>", "interaction patterns, instead of the built-in ones"],
  concepts: ["--concepts <file>", "the patterns' concept groups, instead of the built-in ones"],
  models: ["--models <folder>", "models from `interlit train`; those it lacks stay the built-in ones"],
};

const PLACEHOLDERS = { choice: " <name>", count: " <n>", probability: " <0-1>", text: " <name>", boolean: "" };
const MOST_JOBS = 1024;
const LONGEST_TIMEOUT_SECONDS = 86_400;

type Parser = (text: string) => number;

export function numberBetween(least: number, most: number): Parser {
  return (text) => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (!(value >= least && value <= most)) throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
    return value;
  };
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): Parser {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
    if (!(value >= least && value <= most)) throw new InvalidArgumentError(`Give a whole number ${range}.`);
    return value;
  };
}

function addFlag(command: Command, name: string, spec: OptionSpec): void {
  const flag = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const option = new Option(`--${flag}${PLACEHOLDERS[spec.type]}`, spec.description).helpGroup("Extraction:");
  command.addOption(spec.type === "choice" ? option.choices(spec.choices) : option);
  if (spec.type === "boolean") command.addOption(new Option(`--no-${flag}`, "turn that off").helpGroup("Extraction:"));
}

/** Adds a flag for each of `names`, by default every option of an extraction. Read them with `extractOptionsOf`. */
export function addExtractOptions(command: Command, names: readonly string[] = Object.keys(EXTRACT_OPTIONS)): Command {
  for (const [name, spec] of Object.entries(EXTRACT_OPTIONS)) if (names.includes(name)) addFlag(command, name, spec);
  return command;
}

/** Adds a flag for each of `names`, by default every model file. Read them with `modelPathsOf`. */
export function addModelOptions(command: Command, names: readonly string[] = Object.keys(MODEL_FLAGS)): Command {
  for (const [name, [flag, description]] of Object.entries(MODEL_FLAGS)) {
    if (names.includes(name)) command.addOption(new Option(flag, description).helpGroup("Models:"));
  }
  return command;
}

export interface PoolFlags {
  jobs: number;
  timeout?: number;
}

export function addPoolOptions(command: Command): Command {
  return command
    .addOption(
      new Option("-j, --jobs <n>", "worker threads")
        .argParser(wholeNumber(1, MOST_JOBS))
        .default(availableParallelism(), "all cores"),
    )
    .option(
      "--timeout <seconds>",
      "give up on an article after this long (default: 120)",
      numberBetween(0.001, LONGEST_TIMEOUT_SECONDS),
    );
}

export function addOutputOptions(command: Command, formats: readonly string[] = OUTPUT_FORMAT_NAMES): Command {
  return command
    .addOption(
      new Option("-f, --format <name>", "output format (default: by the ending of --out, else table)").choices(formats),
    )
    .option("-o, --out <file>", "write to this file, which is replaced only when the new one is whole");
}

function pick(flags: object, table: object): object {
  return Object.fromEntries(Object.entries(flags).filter(([name]) => Object.hasOwn(table, name)));
}

export function extractOptionsOf(flags: object): ExtractOptions {
  return checkOptions(pick(flags, EXTRACT_OPTIONS));
}

export function modelPathsOf(flags: object): ModelPaths {
  return pick(flags, MODEL_FLAGS);
}
