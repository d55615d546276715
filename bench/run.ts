/** Speed and memory of whole commands, as ratios to yardsticks that are timed in the same run. */
import { join } from "node:path";
import { Command, Option } from "commander";
import { once } from "../src/assets/resource-table.ts";
import { wholeNumber } from "../src/cli/options.ts";
import { markdownReport, markdownTable } from "../src/evaluate/report.ts";
import { freePort, startRedis } from "../test/support/redis.ts";
import { COMMONEST_PROTEIN, writeMadeUpStore } from "./support/made-up-store.ts";
import { multiplied, sampleOf, smallestFirst } from "./support/pool-sample.ts";
import { stageTable } from "./support/stages.ts";
import {
  MACHINE,
  medianSeconds,
  SCRATCH,
  startInterlit,
  timeInterlit,
  timeNode,
  timeSaxesPass,
  type Usage,
  usageOfInterlit,
} from "./support/timing.ts";

type Row = [measure: string, value: string, target: string];

const ROWS = ["cold", "speed", "store", "queue", "query", "memory", "stages"];
const SHORT_ROUNDS = 7;
const SMALL_STORE_ARTICLES = 50;
const MEMORY_FACTOR = 10;

const command = new Command("npm run bench --")
  .argument("<pool>", "a folder of JATS files")
  .addOption(new Option("--rows <name...>", "what to measure").choices(ROWS).default(ROWS))
  .option("--articles <n>", "use only this many of the files, and ten times as many for memory", wholeNumber(2))
  .option("--store-articles <n>", "size of the store that is queried", wholeNumber(1), 100_000)
  .parse();
const flags = command.opts<{ rows: string[]; articles?: number; storeArticles: number }>();
const sample = sampleOf(command.args[0], flags.articles);

const times = (ratio: number): string => `${ratio.toFixed(2)}x`;
const share = (ratio: number): string => `${Math.round(100 * ratio)}%`;
const megabytes = (amount: number): string => `${Math.round(amount)} MB`;
const rate = (seconds: number): string =>
  `${seconds.toFixed(1)} s, ${Math.round(sample.files.length / seconds)} articles/s`;

const busy = ({ seconds, cpuSeconds }: Usage): string => `${(cpuSeconds / seconds).toFixed(2)} cores busy`;

const extractPool = async (...args: string[]): Promise<number> =>
  (await timeInterlit("extract", sample.folder, ...args)).seconds;
const asJsonl = (folder: string, jobs: number): Promise<Usage> =>
  usageOfInterlit("extract", folder, "--jobs", `${jobs}`, "--format", "jsonl");
const twoThreads = once(() => asJsonl(sample.folder, 2));

async function cold(): Promise<Row[]> {
  const file = smallestFirst(sample.files)[sample.files.length >> 1];
  const bare = await medianSeconds(SHORT_ROUNDS, () => timeNode("-e", ""));
  const one = await medianSeconds(SHORT_ROUNDS, () => timeInterlit("extract", file));
  return [
    ["`node -e ''`", `${Math.round(1000 * bare)} ms`, ""],
    ["one article of median size, cold", `${times(one / bare)} that (${Math.round(1000 * one)} ms)`, "<= 10x"],
    ["its peak memory", megabytes((await usageOfInterlit("extract", file)).peakMegabytes), "<= 400 MB"],
  ];
}

async function speed(): Promise<Row[]> {
  const saxes = await medianSeconds(3, () => timeSaxesPass(sample.folder));
  const [one, two] = [await asJsonl(sample.folder, 1), await twoThreads()];
  return [
    ["bare saxes pass", rate(saxes), ""],
    ["`--jobs 1`", `${times(one.seconds / saxes)} that pass (${rate(one.seconds)}, ${busy(one)})`, "<= 7x"],
    ["`--jobs 2`", `${times(two.seconds / saxes)} that pass (${rate(two.seconds)}, ${busy(two)})`, "<= 4.2x"],
    ["its rate against `--jobs 1`", times(one.seconds / two.seconds), ">= 1.7x"],
  ];
}

async function store(): Promise<Row[]> {
  const run = (): Promise<number> => extractPool("--jobs", "2", "--db", join(SCRATCH, "pool.db"));
  const [plain, first, again] = [(await twoThreads()).seconds, await run(), await run()];
  return [
    ["with `--db`", `${share(plain / first)} of the rate (${rate(first)})`, ">= 80%"],
    ["again over that store", `${share(again / first)} of the time (${again.toFixed(1)} s)`, "<= 30%"],
  ];
}

async function queue(): Promise<Row[]> {
  const plain = (await twoThreads()).seconds;
  const redis = await startRedis(await freePort(), crypto.randomUUID());
  try {
    const { child } = await startInterlit(["worker", "--queue", redis.url, "--jobs", "2"], /working for/);
    const queued = await extractPool("--queue", redis.url, "--db", join(SCRATCH, "queued.db"));
    child.kill("SIGKILL");
    return [
      [
        "through the queue into a store, on one machine",
        `${share(plain / queued)} of the rate (${rate(queued)})`,
        ">= 70%",
      ],
    ];
  } finally {
    await redis.stop();
  }
}

async function memory(): Promise<Row[]> {
  const row = (count: number, { peakMegabytes }: Usage): Row => [
    `peak memory with \`--jobs 2\`, ${count.toLocaleString("en")} articles`,
    megabytes(peakMegabytes),
    "<= 800 MB",
  ];
  const [few, many] = [sample.files.length, MEMORY_FACTOR * sample.files.length];
  return [row(few, await twoThreads()), row(many, await asJsonl(multiplied(sample, many), 2))];
}

/** Start-up is the time of the same command on a store that is just large enough to give an answer. */
async function query(): Promise<Row[]> {
  const [small, full] = [join(SCRATCH, "small.db"), join(SCRATCH, "full.db")];
  writeMadeUpStore(small, SMALL_STORE_ARTICLES);
  writeMadeUpStore(full, flags.storeArticles);
  const rows: Row[] = [];
  for (const filters of [[], ["--since", "2010", "--method", "hybrid"]]) {
    const time = (db: string): Promise<number> =>
      medianSeconds(SHORT_ROUNDS, () => timeInterlit("query", COMMONEST_PROTEIN, "--db", db, ...filters));
    const ms = Math.round(1000 * ((await time(full)) - (await time(small))));
    const measure = `\`${["query", ...filters].join(" ")}\`, commonest protein of ${flags.storeArticles.toLocaleString("en")} made-up articles`;
    rows.push([measure, `${ms} ms after start-up`, "<= 50 ms"]);
  }
  return rows;
}

console.log(`${sample.files.length} articles; ${MACHINE}\n`);
const head = markdownTable({ title: "", columns: ["measure", "value", "target"], rows: [] });
process.stdout.write(head);
for (const [name, measure] of Object.entries({ cold, speed, store, queue, query, memory })) {
  if (flags.rows.includes(name)) for (const row of await measure()) console.log(`| ${row.join(" | ")} |`);
}
if (flags.rows.includes("stages")) console.log(`\n${markdownReport([await stageTable(sample.files)])}`);
