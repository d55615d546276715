import { existsSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { packageVersion } from "../assets/version.ts";
import { InputError, UsageError } from "../model/errors.ts";
import { register as registerEvaluate } from "./commands/evaluate.ts";
import { register as registerExport } from "./commands/export.ts";
import { register as registerExtract } from "./commands/extract.ts";
import { register as registerLexicon } from "./commands/lexicon.ts";
import { register as registerMerge } from "./commands/merge.ts";
import { register as registerQuery } from "./commands/query.ts";
import { register as registerServe } from "./commands/serve.ts";
import { register as registerSimplify } from "./commands/simplify.ts";
import { register as registerTag } from "./commands/tag.ts";
import { register as registerTrain } from "./commands/train.ts";
import { register as registerWorker } from "./commands/worker.ts";
import { EXIT_FAILURE, EXIT_USAGE, warn, withoutPasswords } from "./messages.ts";

const COMMANDS = [
  registerExtract,
  registerQuery,
  registerExport,
  registerServe,
  registerMerge,
  registerWorker,
  registerLexicon,
  registerTag,
  registerSimplify,
  registerTrain,
  registerEvaluate,
];

const FIRST_STEPS = `
Examples:
  interlit extract paper.pdf                  one article's interactions
  interlit extract articles/ --db corpus.db   many articles, into a store
  interlit query TP53 --db corpus.db          a protein's partners in that store
  interlit serve --db corpus.db               curate it in the browser`;

function exitCodeOf(error: unknown): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_USAGE;
  if (!(error instanceof UsageError || error instanceof InputError)) throw error;
  warn(error.message);
  return error instanceof UsageError ? EXIT_USAGE : EXIT_FAILURE;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen enough.
  if (error.code === "EPIPE") process.exit();
  warn(`cannot write the output: ${error.message}`);
  process.exit(EXIT_FAILURE);
});

const program = new Command("interlit")
  .description("Find the protein-protein interactions that articles show, as ranked UniProt pairs with evidence.")
  .version(packageVersion())
  .configureOutput({
    outputError: (message, write) => write(withoutPasswords(message).replace(/^error:/, "interlit:")),
  })
  .addHelpText("after", FIRST_STEPS)
  .exitOverride();
for (const register of COMMANDS) register(program);

program.on("command:*", ([word]: string[]) => {
  throw new UsageError(
    existsSync(word)
      ? `a command comes first, as in \`interlit extract ${word}\``
      : `unknown command "${word}"; there are: ${program.commands.map((command) => command.name()).join(", ")}`,
  );
});

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = exitCodeOf(error);
}
