/** Timing of whole commands, as a user would run them. */
import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { packagePath } from "../../src/assets/paths.ts";
import { builtPath } from "../../test/support/build.ts";

export const INTERLIT = builtPath("cli/main.js");

/** Removed when the benchmark ends. */
export const SCRATCH = mkdtempSync(join(tmpdir(), "interlit-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));
process.on("SIGINT", () => process.exit(130));

export const MACHINE = `${cpus().length} x ${cpus()[0].model.trim()}, Node ${process.version}`;

export interface Run {
  seconds: number;
  stdout: string;
  stderr: string;
}

/** Runs a program to its end. Its output is thrown away unless `keepOutput` is set. */
export function timeProgram(program: string, args: readonly string[], keepOutput = false): Promise<Run> {
  const started = performance.now();
  const child = spawn(program, args, {
    cwd: packagePath(""),
    stdio: ["ignore", keepOutput ? "pipe" : "ignore", "pipe"],
  });
  const run = { seconds: 0, stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name]?.setEncoding("utf8").on("data", (text) => {
      run[name] += text;
    });
  }
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (code) => {
      if (code === 0) resolve({ ...run, seconds: (performance.now() - started) / 1000 });
      else reject(new Error(`${args.slice(0, 4).join(" ")} ended with ${code}:\n${run.stderr.slice(-2000)}`));
    });
  });
}

export const timeNode = (...args: string[]): Promise<Run> => timeProgram(process.execPath, args);
export const timeInterlit = (...args: string[]): Promise<Run> => timeNode(INTERLIT, ...args);

/** Starts a command that runs until it is stopped, and resolves with the match when it prints `ready`. */
export function startInterlit(args: string[], ready: RegExp): Promise<{ child: ChildProcess; match: string }> {
  const child = spawn(process.execPath, [INTERLIT, ...args], { stdio: ["ignore", "ignore", "pipe"] });
  process.on("exit", () => child.kill("SIGKILL"));
  let printed = "";
  return new Promise((resolve, reject) => {
    child.on("close", () => reject(new Error(printed)));
    child.stderr.on("data", (text) => {
      printed += text;
      const match = ready.exec(printed)?.[0];
      if (match) resolve({ child, match });
    });
  });
}

/** Linux's own count starts afresh with the program, whereas maxRSS includes the process that started it. */
const REPORT_USAGE = `
  import { existsSync, readFileSync, writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  const status = "/proc/self/status";
  const peak = () => existsSync(status) ? /VmHWM:\\s*(\\d+)/.exec(readFileSync(status, "utf8"))[1] : process.resourceUsage().maxRSS;
  const cpu = () => process.cpuUsage().user + process.cpuUsage().system;
  if (isMainThread) process.on("exit", () => writeSync(2, "peak kB " + peak() + ", CPU us " + cpu()));`;

export interface Usage {
  seconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
}

export async function usageOfInterlit(...args: string[]): Promise<Usage> {
  const hook = `data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`;
  const { seconds, stderr } = await timeNode("--import", hook, INTERLIT, ...args);
  const [, kilobytes, microseconds] = /peak kB (\d+), CPU us (\d+)/.exec(stderr) ?? [];
  return { seconds, cpuSeconds: Number(microseconds) / 1e6, peakMegabytes: Number(kilobytes) / 1024 };
}

const SAXES_PASS = `
  const { SaxesParser } = require("saxes"), fs = require("fs"), folder = process.argv[1];
  for (const name of fs.readdirSync(folder)) {
    const parser = new SaxesParser();
    for (const event of ["opentag", "text", "error"]) parser.on(event, () => {});
    parser.write(fs.readFileSync(folder + "/" + name, "utf8")).close();
  }`;

/** The yardstick: a command that only parses each XML file of the folder. */
export const timeSaxesPass = (folder: string): Promise<Run> => timeNode("-e", SAXES_PASS, folder);

export async function medianSeconds(
  times: number,
  run: (round: number) => Promise<{ seconds: number }>,
): Promise<number> {
  const seconds: number[] = [];
  for (let round = 0; round < times; round++) seconds.push((await run(round)).seconds);
  return seconds.sort((left, right) => left - right)[times >> 1];
}

/** A module of the compiled package, which is what users run. */
export function importBuilt<Module>(file: string): Promise<Module> {
  return import(builtPath(file));
}
