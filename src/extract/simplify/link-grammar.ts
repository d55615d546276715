import { spawnSync } from "node:child_process";
import { UsageError } from "../../model/errors.ts";

/** Gives each sentence its GRAM value: the lower, the more grammatical. */
export type GrammarJudge = (sentences: readonly string[]) => number[];

const NULL_WEIGHT = 10;
const COST_VECTOR = /UNUSED=(\d+) DIS=\s*(-?[\d.]+)/;
/** The parser answers this command, which marks where each sentence's output starts. */
const MARKER = { command: "!graphics=0", answer: "graphics set to 0" };
const ARGUMENTS = ["en", "-verbosity=1", "-spell=0", "-panic=0", "-timeout=10"];

/** GRAM is ten times the words that Link Grammar leaves unlinked, plus its disjunct cost. No parse gives Infinity. */
export const linkGrammarCosts: GrammarJudge = (sentences) => {
  // To the parser, a line that starts with "!" is a command and one with "%" a comment.
  const lines = sentences.map((sentence) => sentence.replace(/^[^\p{L}\p{N}]+|\p{Cc}/gu, ""));
  const input = lines.map((line) => `${MARKER.command}\n${line}\n`).join("");
  const { stdout, stderr, error, status } = spawnSync("link-parser", ARGUMENTS, {
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (error || status !== 0) {
    const cause = error?.message ?? stderr.trim().split("\n").at(-1);
    throw new UsageError(`splitting clauses needs link-parser, from the link-grammar package (${cause})`);
  }
  const reports = stdout.split(MARKER.answer).slice(1);
  return sentences.map((_, index) => {
    const cost = COST_VECTOR.exec(reports[index] ?? "");
    return cost ? NULL_WEIGHT * Number(cost[1]) + Number(cost[2]) : Infinity;
  });
};
