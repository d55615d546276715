/** Times each reader, writer, preset and command through the command line, the library and HTTP, at three sizes. */
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Command, Option } from "commander";
import { wholeNumber } from "../src/cli/options.ts";
import { markdownTable } from "../src/evaluate/report.ts";
import type { ExtractOptions, InputFormat, OutputFormat } from "../src/index.ts";
import { PRESET_NAMES } from "../src/model/options.ts";
import { INPUT_FORMATS } from "../src/read/index.ts";
import { OUTPUT_FORMAT_NAMES } from "../src/write/index.ts";
import { inFormat } from "./support/sample-formats.ts";
import { sizedArticles } from "./support/sized-articles.ts";
import {
  INTERLIT,
  importBuilt,
  MACHINE,
  medianSeconds,
  SCRATCH,
  startInterlit,
  timeInterlit,
  timeProgram,
} from "./support/timing.ts";

interface Case extends ExtractOptions {
  from: InputFormat;
  format: OutputFormat;
}

/** Does the thing once, for one of the sizes. */
type Action = (size: number) => Promise<unknown>;

const GROUPS = ["readers", "writers", "presets", "commands"];
const USUAL: Case = { from: "jats", format: "tsv", preset: "default" };
const WARM_ROUNDS = 3;

const command = new Command("npm run bench:interfaces --")
  .argument("<pool>", "a folder of JATS files")
  .addOption(new Option("--groups <name...>", "what to measure").choices(GROUPS).default(GROUPS))
  .option("--only <name...>", "only these readers, writers and presets, such as pdf or s01")
  .option("--times <n>", "how many times the longest article the largest input is", wholeNumber(1), 10)
  .parse();
const flags = command.opts<{ groups: string[]; only?: string[]; times: number }>();

const { createInterlit, formatResults, readArticles } = await importBuilt<typeof import("../src/index.ts")>("index.js");
const interlit = createInterlit();
const results = (await sizedArticles(command.args[0], flags.times)).map((article) => interlit.extract(article));
const server = await startInterlit(
  ["serve", "--port", "0", "--db", join(SCRATCH, "served.db")],
  /http:\/\/[\d.:]+(?=\D)/,
);

async function filesIn(format: InputFormat): Promise<string[]> {
  const paths: string[] = [];
  for (const result of results) {
    const { ending, bytes } = await inFormat(format, result);
    paths.push(join(SCRATCH, `${result.article.id}.${ending}`));
    writeFileSync(paths[paths.length - 1], bytes);
  }
  return paths;
}

async function request(path: string, body?: Buffer): Promise<void> {
  const response = await fetch(server.match + path, { method: body ? "POST" : "GET", body });
  const text = await response.text();
  if (!response.ok) throw new Error(`${path}: ${text}`);
}

async function drain(items: AsyncIterable<unknown>): Promise<void> {
  for await (const _ of items);
}

async function actionsFor(group: string, { from, format, preset = "default" }: Case): Promise<Action[]> {
  const files = await filesIn(from);
  const contents = files.map((file) => readFileSync(file));
  // The library can run a reader or a writer alone, where extraction would hide its time.
  const library: Record<string, Action> = {
    readers: (size) => drain(readArticles(contents[size], files[size])),
    writers: (size) => formatResults([results[size]], format),
    presets: (size) => drain(interlit.extractBytes(contents[size], files[size], { preset })),
  };
  return [
    (size) => timeInterlit("extract", files[size], "--format", format, "--preset", preset),
    library[group],
    (size) =>
      request(`/api/extract?${new URLSearchParams({ format, preset, name: basename(files[size]) })}`, contents[size]),
  ];
}

/** In an order in which each finds the store that it needs. */
async function commandActions(): Promise<Record<string, (Action | undefined)[]>> {
  const [jats, text] = [await filesIn("jats"), await filesIn("text")];
  const db = (size: number): string => join(SCRATCH, `${size}.db`);
  return {
    "extract --db": [
      (size) => timeInterlit("extract", jats[size], "--db", db(size)),
      undefined,
      (size) => request(`/api/articles?name=${size}.xml`, readFileSync(jats[size])),
    ],
    query: [(size) => timeInterlit("query", "--db", db(size)), undefined, () => request("/api/pairs")],
    export: [(size) => timeInterlit("export", "--db", db(size), "--format", "jsonl")],
    merge: [(size) => timeInterlit("merge", db(size), "--db", `${db(size)}.merged`)],
    tag: [(size) => timeInterlit("tag", jats[size])],
    simplify: [
      (size) => timeProgram("sh", ["-c", '"$0" "$1" simplify < "$2"', process.execPath, INTERLIT, text[size]]),
    ],
  };
}

async function timeOnce(action: Action, size: number): Promise<{ seconds: number }> {
  const started = performance.now();
  await action(size);
  return { seconds: (performance.now() - started) / 1000 };
}

/** The command starts cold each time. The library and the service are warm, but for the largest size, which runs once. */
async function printRow(name: string, [cli, library, http]: (Action | undefined)[]): Promise<void> {
  const cells: string[] = [];
  for (const action of [cli, library, http]) {
    for (const size of results.keys()) {
      const rounds = action === cli || size === results.length - 1 ? 1 : WARM_ROUNDS;
      const ms = action && 1000 * (await medianSeconds(rounds, () => timeOnce(action, size)));
      cells.push(ms === undefined ? "" : ms.toFixed(ms < 10 ? 1 : 0));
    }
  }
  console.log(`| ${[name, ...cells].join(" | ")} |`);
}

const isWanted = (name: string): boolean => flags.only?.includes(name) ?? true;
const cases: Record<string, [name: string, change: Partial<Case>][]> = {
  readers: INPUT_FORMATS.map((from) => [from, { from }]),
  writers: OUTPUT_FORMAT_NAMES.map((format) => [format, { format }]),
  presets: PRESET_NAMES.map((preset) => [preset, { preset }]),
};
const sizes = results.map(({ article }) => `${article.id}: ${article.text.length.toLocaleString("en")} characters`);
console.log(`Milliseconds from the input's bytes to the output's; ${MACHINE}.\n${sizes.join("; ")}.`);
console.log(`Unless a row changes it: ${USUAL.from} in, ${USUAL.format} out, the ${USUAL.preset} preset.`);
console.log("The library's columns time a reader or a writer alone.");
for (const group of flags.groups) {
  const columns = ["CLI", "library", "HTTP"].flatMap((way) => results.map(({ article }) => `${way}, ${article.id}`));
  process.stdout.write(`\n${markdownTable({ title: group, columns: [group, ...columns], rows: [] })}`);
  if (group === "commands") {
    for (const [name, actions] of Object.entries(await commandActions())) await printRow(name, actions);
  } else {
    for (const [name, change] of cases[group])
      if (isWanted(name)) await printRow(name, await actionsFor(group, { ...USUAL, ...change }));
  }
}
server.child.kill();
