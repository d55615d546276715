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
import { sampleOf } from "./support/pool-sample.ts";
import { MACHINE, medianSeconds, SCRATCH, timeInterlit, timeProgram, timeSaxesPass } from "./support/timing.ts";

interface PeerTimes {
  seconds: number;
  nativeSeconds: number;
  mentions: number;
}

const command = new Command("npm run bench:peers --")
  .argument("<data>", "the data folder, with corpora/bc2gm and articles/oa-pool/jats")
  .option("--articles <n>", "size of the sample that all of them read", wholeNumber(2), 150)
  .option("--training-sentences <n>", "BC2GM sentences for the peer's CRF", wholeNumber(1), 15_000)
  .option("--venv <folder>", "the Python environment, which is made if it is missing", packagePath(".venv/peers"))
  .parse();
const flags = command.opts<{ articles: number; trainingSentences: number; venv: string }>();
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

const { folder, files } = sampleOf(pool, flags.articles);
const articles = await writeArticles(files);
const crfsuite = await runPeer("time_crfsuite.py", "tag", await trainCrfsuite(), articles);
const gilda = await runPeer("time_gilda.py", writeNames(), articles);
const saxes = await medianSeconds(3, () => timeSaxesPass(folder));
const own = await medianSeconds(3, () => timeInterlit("extract", folder, "--jobs", "1", "--format", "jsonl"));

const row = (tool: string, stages: string, seconds: number, mentions?: number): (string | number)[] => [
  tool,
  stages,
  mentions ?? "",
  (files.length / seconds).toFixed(1),
  `${(seconds / saxes).toFixed(1)}x`,
  `${(seconds / own).toFixed(1)}x`,
];
console.log(`${files.length} articles, one thread each; ${MACHINE}\n`);
console.log(
  markdownTable({
    title: "Peers",
    columns: ["tool", "what is timed", "mentions", "articles/s", "time against saxes", "time against interlit"],
    rows: [
      row("saxes", "whole command: start-up and XML parsing", saxes),
      row("interlit", "whole command: start-up, reading, mentions, identifiers, pairs, ranking, output", own),
      row(
        "python-crfsuite",
        "tokens, features and mentions, from split sentences",
        crfsuite.seconds,
        crfsuite.mentions,
      ),
      row("its C++ alone", "`Tagger.tag` on finished features", crfsuite.nativeSeconds),
      row("Gilda", "mentions and identifiers, from split sentences", gilda.seconds, gilda.mentions),
    ],
  }),
);
