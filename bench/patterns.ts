/** Times pattern matching with 50 patterns and with 5,000, on the sentences of real articles. */
import { Command } from "commander";
import { modelPath } from "../src/assets/model-files.ts";
import { wholeNumber } from "../src/cli/options.ts";
import { markdownTable } from "../src/evaluate/report.ts";
import type { Pattern } from "../src/extract/patterns/language.ts";
import type { Word } from "../src/extract/words.ts";
import { sampleOf } from "./support/pool-sample.ts";
import { importBuilt, MACHINE } from "./support/timing.ts";

const SIZES = [50, 500, 5000];
const ROUNDS = 5;
/** These give the patterns, and are not matched. */
const SENTENCES_TO_INDUCE_FROM = 10_000;

const command = new Command("npm run bench:patterns --")
  .argument("<pool>", "a folder of JATS files")
  .option("--articles <n>", "use only this many of them", wholeNumber(1))
  .parse();

const [
  { readInputs },
  { createExtractor },
  { builtInConcepts },
  { inducePatterns },
  { mergePatterns },
  { matchPatterns },
  { compileMatcher, PATTERN_FILES, readPatterns },
] = await Promise.all([
  importBuilt<typeof import("../src/read/all.ts")>("read/all.js"),
  importBuilt<typeof import("../src/pipeline/extractor.ts")>("pipeline/extractor.js"),
  importBuilt<typeof import("../src/extract/patterns/grammar.ts")>("extract/patterns/grammar.js"),
  importBuilt<typeof import("../src/extract/patterns/induce.ts")>("extract/patterns/induce.js"),
  importBuilt<typeof import("../src/extract/patterns/language.ts")>("extract/patterns/language.js"),
  importBuilt<typeof import("../src/extract/patterns/match.ts")>("extract/patterns/match.js"),
  importBuilt<typeof import("../src/extract/patterns/matcher.ts")>("extract/patterns/matcher.js"),
]);

/** The sentences that reach the matcher: those with two proteins, outside tables. */
async function sentencesOf(files: string[]): Promise<Word[][]> {
  const extractor = createExtractor();
  const sentences: Word[][] = [];
  for await (const article of readInputs(files)) {
    for (const sentence of extractor.ground(article, { preset: "s01" }).sentences) {
      if (sentence.mentions.length > 1 && sentence.passage.kind !== "table") sentences.push(sentence.words);
    }
  }
  return sentences;
}

/** The shipped patterns, highest support first. They are fewer than 5,000, so those of `sentences` follow them. */
function patternsFor(sentences: readonly Word[][]): Pattern[] {
  const shipped = mergePatterns(
    ...Object.values(PATTERN_FILES).map((file) => readPatterns(modelPath(file), builtInConcepts())),
  );
  const examples = sentences.map((words) => ({
    words,
    pairs: words.flatMap(({ mention }) =>
      mention > 0 ? { first: mention - 1, second: mention, interacts: true } : [],
    ),
  }));
  const { literalSupport } = inducePatterns(examples, builtInConcepts(), "documents");
  const induced = [...literalSupport].map(([text, support]) => ({ text, support, precision: 0.5 }));
  return mergePatterns(...[shipped, induced].map((set) => set.toSorted((a, b) => b.support - a.support)));
}

function cpuMilliseconds(action: () => void): number {
  const started = process.cpuUsage();
  action();
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000;
}

/** The automaton builds its states as sentences reach them, so the first half of the sentences is the slower. */
function measure(patterns: readonly Pattern[], halves: readonly Word[][][]): { times: number[]; pairs: number } {
  let matcher = compileMatcher([], builtInConcepts());
  let pairs = 0;
  const compiling = cpuMilliseconds(() => {
    matcher = compileMatcher(patterns, builtInConcepts());
  });
  const matching = halves.map((sentences) =>
    cpuMilliseconds(() => {
      for (const words of sentences) pairs += matchPatterns(words, matcher).length;
    }),
  );
  return { times: [compiling, ...matching, matching[0] + matching[1]], pairs };
}

const sentences = await sentencesOf(sampleOf(command.args[0], command.opts().articles).files);
const patterns = patternsFor(sentences.splice(0, SENTENCES_TO_INDUCE_FROM));
if (sentences.length === 0 || patterns.length < Math.max(...SIZES)) command.error("too few articles");
const halves = [sentences.slice(0, sentences.length >> 1), sentences.slice(sentences.length >> 1)];
const rounds = Array.from({ length: ROUNDS }, () => SIZES.map((size) => measure(patterns.slice(0, size), halves)));
const medians = SIZES.map((_, size) =>
  rounds[0][size].times.map(
    (_, column) => rounds.map((round) => round[size].times[column]).sort((a, b) => a - b)[ROUNDS >> 1],
  ),
);

console.log(`${sentences.length} sentences; CPU ms, median of ${ROUNDS} runs with a new matcher each; ${MACHINE}\n`);
console.log(
  markdownTable({
    title: "Pattern matching",
    columns: ["patterns", "pairs found", "compiling", "first half", "second half", "all matching", `x ${SIZES[0]}`],
    rows: medians.map((times, size) => [
      SIZES[size],
      rounds[0][size].pairs,
      ...times.map((time) => time.toFixed(0)),
      (times[3] / medians[0][3]).toFixed(2),
    ]),
  }),
);
