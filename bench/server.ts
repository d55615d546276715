/** The service against a batch of the same articles, and the workbench on the longest one. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { finished } from "node:stream/promises";
import { Command, Option } from "commander";
import { wholeNumber } from "../src/cli/options.ts";
import { markdownTable } from "../src/evaluate/report.ts";
import { launchChromium } from "../test/support/browser.ts";
import { sampleOf } from "./support/pool-sample.ts";
import { longestArticle } from "./support/sized-articles.ts";
import { MACHINE, SCRATCH, startInterlit, timeInterlit } from "./support/timing.ts";

type Row = [measure: string, value: string, target: string];

interface Service {
  url: string;
  pid?: number;
}

const ROWS = ["page", "latency", "clients", "memory"];
const CLIENTS = 32;
const JOBS = "2";
const MEMORY_READINGS = 5;
const SCROLL = { frames: 300, pixels: 100 };

const command = new Command("npm run bench:server --")
  .argument("<pool>", "a folder of JATS files")
  .addOption(new Option("--rows <name...>", "what to measure").choices(ROWS).default(ROWS))
  .option("--articles <n>", "use only this many of the files", wholeNumber(2))
  .option("--requests <n>", "how many requests memory is followed over", wholeNumber(MEMORY_READINGS), 10_000)
  .parse();
const flags = command.opts<{ rows: string[]; articles?: number; requests: number }>();
const sample = sampleOf(command.args[0], flags.articles);
const bodies = sample.files.map((file) => readFileSync(file));

const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((left, right) => left - right)[Math.floor(share * values.length)];

/** Node's own client, which takes less of the cores that it shares with the server than fetch does. */
function post(url: string, body: Buffer): Promise<boolean> {
  return new Promise((resolve) => {
    request(`${url}/api/extract?format=jsonl`, { method: "POST" }, (response) =>
      finished(response.resume()).then(
        () => resolve(response.statusCode === 200),
        () => resolve(false),
      ),
    )
      .on("error", () => resolve(false))
      .end(body);
  });
}

/** Sends `count` of the articles, in turn and round again, from clients that each wait for their last reply. */
async function load(
  url: string,
  clients: number,
  count: number,
): Promise<{ seconds: number; ms: number[]; errors: number }> {
  const started = performance.now();
  const ms: number[] = [];
  let [sent, errors] = [0, 0];
  async function client(): Promise<void> {
    while (sent < count) {
      const begun = performance.now();
      if (!(await post(url, bodies[sent++ % bodies.length]))) errors++;
      ms.push(performance.now() - begun);
    }
  }
  await Promise.all(Array.from({ length: clients }, client));
  return { seconds: (performance.now() - started) / 1000, ms, errors };
}

const batchSeconds = async (jobs: string): Promise<number> =>
  (await timeInterlit("extract", sample.folder, "--jobs", jobs, "--format", "jsonl")).seconds;

async function page({ url }: Service): Promise<Row[]> {
  const { source, text } = await longestArticle(command.args[0]);
  const browser = await launchChromium();
  try {
    const tab = await browser.newPage();
    await tab.goto(url);
    await tab.waitForSelector(".welcome");
    const started = performance.now();
    await tab.setInputFiles("input[type=file]", source);
    // Playwright's own waiting polls, ever more slowly.
    await tab.evaluate(`(async () => {
      while (!document.querySelector(".text h1")) await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    })()`);
    const shownMs = Math.round(performance.now() - started);
    const frames = await tab.evaluate<number[]>(`(async () => {
      const [pane, times] = [document.querySelector(".text"), []];
      pane.scrollTop = 0;
      while (times.length <= ${SCROLL.frames}) {
        times.push(await new Promise(requestAnimationFrame));
        pane.scrollTop += ${SCROLL.pixels};
      }
      return times.slice(1).map((time, index) => time - times[index]);
    })()`);
    const [median, slow] = [0.5, 0.95].map((share) => quantile(frames, share).toFixed(1));
    return [
      [
        `longest article (${text.length.toLocaleString("en")} characters), upload to screen`,
        `${shownMs} ms`,
        "<= 1,000 ms",
      ],
      [
        `a frame, scrolling it ${SCROLL.pixels} px a frame`,
        `median ${median} ms, 95th percentile ${slow} ms`,
        "16.7 ms",
      ],
    ];
  } finally {
    await browser.close();
  }
}

async function latency({ url }: Service): Promise<Row[]> {
  const shareMs = (1000 * (await batchSeconds("1"))) / bodies.length;
  const { ms, errors } = await load(url, 1, bodies.length);
  const [median, slow] = [quantile(ms, 0.5), quantile(ms, 0.95)];
  const details = `${median.toFixed(1)} ms; 95th percentile ${slow.toFixed(1)} ms; ${errors} errors`;
  return [
    ["an article's share of a `--jobs 1` batch", `${shareMs.toFixed(1)} ms`, ""],
    ["median request, one client", `${(median / shareMs).toFixed(2)}x that (${details})`, "<= 2x"],
  ];
}

async function clients({ url }: Service): Promise<Row[]> {
  const batch = await batchSeconds(JOBS);
  const { seconds, errors } = await load(url, CLIENTS, bodies.length);
  const details = `${Math.round(bodies.length / seconds)} articles/s, ${errors} errors`;
  return [
    [
      `${CLIENTS} clients`,
      `${Math.round((100 * batch) / seconds)}% of a \`--jobs ${JOBS}\` batch's rate (${details})`,
      ">= 70%, no errors",
    ],
  ];
}

async function memory({ url, pid }: Service): Promise<Row[]> {
  const step = Math.floor(flags.requests / MEMORY_READINGS);
  const readings: number[] = [];
  let errors = 0;
  while (readings.length < MEMORY_READINGS) {
    errors += (await load(url, CLIENTS, step)).errors;
    readings.push(Math.round(Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024));
  }
  return [
    [
      `resident memory after each ${step.toLocaleString("en")} requests`,
      `${readings.join(", ")} MB (${errors} errors)`,
      "flat",
    ],
  ];
}

console.log(`${bodies.length} articles; ${MACHINE}\n`);
process.stdout.write(markdownTable({ title: "", columns: ["measure", "value", "target"], rows: [] }));
for (const [name, measure] of Object.entries({ page, latency, clients, memory })) {
  if (!flags.rows.includes(name)) continue;
  // A new server each time, since one that has seen the articles has their names cached, and the batch has not.
  const { child, match: url } = await startInterlit(
    ["serve", "--port", "0", "--jobs", JOBS, "--db", join(SCRATCH, "served.db")],
    /http:\/\/[\d.:]+(?=\D)/,
  );
  for (const row of await measure({ url, pid: child.pid })) console.log(`| ${row.join(" | ")} |`);
  child.kill();
}
