import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll } from "vitest";
import { packagePath } from "../../src/assets/paths.ts";
import { builtPath } from "./build.ts";

export const example = (name) => readFileSync(packagePath(`examples/${name}`));

/** Runs the compiled `interlit serve` on a free port, with `home` as its user's data folder. */
export async function startServe(home, args = [], { env = {}, nodeArgs = [] } = {}) {
  const child = spawn(
    process.execPath,
    [...nodeArgs, builtPath("cli/main.js"), "serve", "--port", "0", "--jobs", "1", ...args],
    {
      env: { ...process.env, INTERLIT_TOKEN: undefined, XDG_DATA_HOME: home, ...env },
      stdio: ["ignore", "ignore", "pipe"],
    },
  );
  const exited = once(child, "close").then(([code]) => code);
  let log = "";
  const url = await new Promise((resolve, reject) => {
    child.stderr.on("data", (data) => {
      log += data;
      const address = /http:\/\/\S+/.exec(log);
      if (address) resolve(address[0]);
    });
    exited.then((code) => reject(new Error(`exit ${code}: ${log}`)));
  });
  return {
    url,
    port: new URL(url).port,
    pid: child.pid,
    log: () => log,
    /** Resolves to the exit code. */
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
}

/** One server for all of a file's tests, with a data folder of its own. `url` is set once the tests begin. */
export function sharedServer() {
  const shared = { url: "", home: mkdtempSync(join(tmpdir(), "interlit-served-")) };
  beforeAll(async () => {
    const { url, stop } = await startServe(shared.home);
    shared.url = url;
    return async () => {
      await stop();
      rmSync(shared.home, { recursive: true });
    };
  });
  return shared;
}

export type Served = Awaited<ReturnType<typeof startServe>>;

/** Node then refuses every compiled addon, as if better-sqlite3 had failed to build. */
export const WITHOUT_SQLITE = ["--no-addons"];
