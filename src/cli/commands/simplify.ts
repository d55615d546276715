import { buffer } from "node:stream/consumers";
import type { Command } from "commander";
import { UsageError } from "../../model/errors.ts";
import { addModelOptions, modelPathsOf } from "../options.ts";

interface Flags {
  splitClauses?: boolean;
  json?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command("simplify")
    .description("show how sentences are simplified, step by step, and which patterns match them")
    .argument("[text...]", "one or more sentences (default: standard input)")
    .option("--split-clauses", "also split clauses (needs link-parser)")
    .option("--json", "print a JSON object for each sentence, with the offsets of the words that are left");
  addModelOptions(command).action(async (words: string[], flags: Flags) => {
    const { decode } = await import("../../assets/decode.ts");
    const { explainSimplification, stepLines } = await import("../simplification-steps.ts");
    const text = words.length > 0 ? words.join(" ") : process.stdin.isTTY ? "" : decode(await buffer(process.stdin));
    if (text.trim() === "") throw new UsageError("give a sentence, as an argument or on standard input");
    for (const steps of explainSimplification(text, modelPathsOf(flags), flags.splitClauses ?? false)) {
      process.stdout.write(`${flags.json ? JSON.stringify(steps) : stepLines(steps)}\n`);
    }
  });
}
