import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { builtPath } from "./build.ts";

/** Starts the compiled command. `shell` is a line of sh in which "$@" is that command. */
export function start(args, { cwd = undefined, input = "", shell = undefined, nodeOptions = [] } = {}) {
  const command = [process.execPath, ...nodeOptions, builtPath("cli/main.js"), ...args];
  const [program, ...rest] = shell ? ["sh", "-c", shell, "sh", ...command] : command;
  const child = spawn(program, rest, { cwd });
  onTestFinished(() => void child.kill("SIGKILL"));
  const seen = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      seen[name] += text;
    });
  }
  child.stdin.on("error", () => {}).end(input);
  const done = new Promise((resolve) => child.on("close", (code) => resolve({ code, ...seen })));
  return { child, seen, done };
}

/** Runs the compiled command to its end. */
export const interlit = (args, options = {}) => start(args, options).done;

export async function until(condition) {
  while (!(await condition())) await sleep(20);
}

export const jsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export const idsIn = (text) => jsonLines(text).map(({ article }) => article.id);

/** A made-up JATS article that shows one pair. */
export function jats(pmid, { claim = "Human MDM2 binds p53", paragraphs = 1, year = 2020 } = {}) {
  const body = `<p>${claim} in a co-immunoprecipitation assay (Fig. 1).</p>`.repeat(paragraphs);
  return `<article article-type="research-article"><front><article-meta>
    <article-id pub-id-type="pmid">${pmid}</article-id>
    <title-group><article-title>${claim}</article-title></title-group>
    <pub-date><year>${year}</year></pub-date>
    <abstract><p>We show that ${claim} in HeLa cells.</p></abstract>
    </article-meta></front><body><sec><title>Results</title>${body}</sec></body></article>`;
}

/** Files `articles/1001.xml` and so on, of uneven lengths, so that threads finish them out of order. */
export function articleFiles(count) {
  const pmids = Array.from({ length: count }, (_, index) => `${1001 + index}`);
  const entries = pmids.map((pmid, index) => [`articles/${pmid}.xml`, jats(pmid, { paragraphs: index % 5 ? 1 : 40 })]);
  return { pmids, files: Object.fromEntries(entries) };
}
