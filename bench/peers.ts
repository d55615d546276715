/** Times what a user would otherwise pick, beside interlit, on the same articles in one run. */
import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { packagePath } from "../src/assets/paths.ts";
import { wholeNumber } from "../src/cli/options.ts";
import { readBc2gmTraining } from "../src/corpora/bc2gm.ts";
import { markdownTable } from "../src/evaluate/report.ts";
import { openLexicon } from "../src/lexicon/lexicon.ts";
import { readArticleFile } from "../src/read/index.ts";
import { segment } from "../src/text/segment.ts";
import { type Sample, sampleOf } from "./support/pool-sample.ts";
import { MACHINE, SCRATCH, timeInterlit, timeProgram, timeSaxesPass } from "./support/timing.ts";

interface PeerTimes {
  seconds: number;
  nativeSeconds: number;
  mentions: number;
}

const command = new Command("npm run bench:peers --")
  .argument("<data>", "the data folder, with corpora/bc2gm and articles/oa-pool/jats")
  .option("--articles <n>", "size of the sample that all of them read", wholeNumber(2), 100)
  .option("--pool-articles <n>", "size of the longer run of saxes and interlit (default: all)", wholeNumber(2))
  .option("--training-sentences <n>", "BC2GM sentences for the peer's CRF", wholeNumber(1), 5000)
  .option("--venv <folder>", "the Python environment, which is made if it is missing", packagePath(".venv/peers"))
  .parse();
const flags = command.opts<{ articles: number; poolArticles?: number; trainingSentences: number; venv: string }>();
const [data] = command.args;
const pool = join(data, "articles/oa-pool/jats");
const python = resolve(flags.venv, "bin/python");

function writeLines(name: string, values: readonly unknown[]): string {
  const path = join(SCRATCH, name);
  writeFileSync(path, values.map((value) => `${JSON.stringify(value)}\n`).join(""));
  return path;
}

async function runPeer(script: string, ...args: string[]): Promise<PeerTimes> {
  console.error(`running ${script}`);
  const { stdout } = await timeProgram(python, [packagePath(`bench/peers/${script}`), ...args], true);
  return JSON.parse(stdout || "{}");
}

async function writeArticles(files: readonly string[]): Promise<string> {
  const articles: { sentences: string[] }[] = [];
  for (const file of files) {
    for await (const article of readArticleFile(file)) {
      articles.push({ sentences: segment(article).sentences.map(({ start, end }) => article.text.slice(start, end)) });
    }
  }
  return writeLines("articles.jsonl", articles);
}

async function trainCrfsuite(): Promise<string> {
  const documents = (await readBc2gmTraining(data)).slice(0, flags.trainingSentences);
  const sentences = documents.map(({ article, mentions }) => ({
    text: article.text,
    names: mentions.map(({ start, end }) => [start, end]),
  }));
  const model = join(SCRATCH, "model.crfsuite");
  await runPeer("time_crfsuite.py", "train", writeLines("training.jsonl", sentences), model);
  return model;
}

/** The model organisms' entries: those that interlit searches for every article. */
function writeNames(): string {
  const { core } = openLexicon();
  const entries = Array.from({ length: core.size }, (_, index) => core.entry(index));
  return writeLines(
    "names.jsonl",
    entries.map(({ accession, symbol, taxid, names }) => [accession, symbol, taxid, names.map(({ text }) => text)]),
  );
}

if (!existsSync(python)) await timeProgram("python3", ["-m", "venv", resolve(flags.venv)]);
await timeProgram(python, ["-m", "pip", "install", "--quiet", "-r", packagePath("bench/peers/requirements.txt")]);

/** Articles a second of saxes and of interlit. */
async function ownRates({ folder, files }: Sample): Promise<[saxes: number, interlit: number]> {
  const saxes = await timeSaxesPass(folder);
  const own = await timeInterlit("extract", folder, "--jobs", "1", "--format", "jsonl");
  return [files.length / saxes.seconds, files.length / own.seconds];
}

const [sample, whole] = [sampleOf(pool, flags.articles), sampleOf(pool, flags.poolArticles)];
const articles = await writeArticles(sample.files);
const crfsuite = await runPeer("time_crfsuite.py", "tag", await trainCrfsuite(), articles);
const gilda = await runPeer("time_gilda.py", writeNames(), articles);
// On the sample, start-up is a large part of the whole command, and the peers' times have none. So the pool is run too.
const [[sampleSaxes, sampleOwn], [poolSaxes, poolOwn]] = [await ownRates(sample), await ownRates(whole)];

function row(tool: string, stages: string, count: number, rate: number): (string | number)[] {
  return [
    tool,
    stages,
    count,
    rate.toFixed(1),
    ...[poolSaxes, sampleOwn, poolOwn].map((other) => `${(other / rate).toFixed(1)}x`),
  ];
}

const count = sample.files.length;
const OWN_STAGES = "whole command: start-up, reading, mentions, identifiers, pairs, ranking, output";
const SAXES_STAGES = "whole command: start-up, XML parsing";
console.log(
  `One thread each; ${MACHINE}. The last three columns are time an article, as a multiple of another row's.\n`,
);
console.log(
  markdownTable({
    title: "Peers",
    columns: ["tool", "what is timed", "articles", "a second", "saxes, pool", "interlit, sample", "interlit, pool"],
    rows: [
      row("python-crfsuite", `tokens, features, ${crfsuite.mentions} mentions`, count, count / crfsuite.seconds),
      row("its C++ alone", "`Tagger.tag` on finished features", count, count / crfsuite.nativeSeconds),
      row("Gilda", `tokens, ${gilda.mentions} mentions, identifiers`, count, count / gilda.seconds),
      row("interlit, sample", OWN_STAGES, count, sampleOwn),
      row("interlit, pool", OWN_STAGES, whole.files.length, poolOwn),
      row("saxes, sample", SAXES_STAGES, count, sampleSaxes),
      row("saxes, pool", SAXES_STAGES, whole.files.length, poolSaxes),
    ],
  }),
);
console.log("Targets, in the last column: at least 10x for python-crfsuite, and 2x for its C++ alone.");
