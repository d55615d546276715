import { spawn, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { packagePath } from "../../src/assets/paths.ts";
import { articleFiles, idsIn, until } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";

const INSTALL_MS = 600_000;
const root = mkdtempSync(join(tmpdir(), "interlit-install-"));
const [source, home] = [join(root, "source"), join(root, "home")];
const command = join(home, "node_modules/.bin/interlit");
const examples = join(home, "node_modules/interlit/examples");
const sqlite = join(home, "node_modules/better-sqlite3");

let tarball = "";

function run(program, args, cwd = home) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
  expect(status, `${program} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

beforeAll(() => {
  // Packing builds, so it is done in a copy: other tests are running the checkout's dist.
  const files = run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], packagePath(""));
  for (const file of files.split("\0").filter((name) => name && existsSync(packagePath(name)))) {
    cpSync(packagePath(file), join(source, file));
  }
  symlinkSync(packagePath("node_modules"), join(source, "node_modules"));
  tarball = join(root, run("npm", ["pack", "--pack-destination", root], source).trim().split("\n").at(-1));
  rmSync(source, { recursive: true });

  mkdirSync(home);
  writeFileSync(join(home, "package.json"), JSON.stringify({ private: true, type: "module" }));
  // Without scripts the SQLite addon is not built, as on a machine with no compiler.
  run("npm", ["install", "--ignore-scripts", "--no-audit", "--prefer-offline", tarball]);
}, INSTALL_MS);

afterAll(() => rmSync(root, { recursive: true, force: true }));

/** Puts the SQLite package into one of the states that an install can leave it in. */
function withSqlite(state) {
  rmSync(sqlite, { recursive: true, force: true });
  if (state === "missing") return;
  cpSync(packagePath("node_modules/better-sqlite3"), sqlite, { recursive: true });
  if (state === "unbuilt") rmSync(join(sqlite, "build"), { recursive: true });
  if (state === "damaged") writeFileSync(join(sqlite, "build/Release/better_sqlite3.node"), "not a library");
}

describe("the packed package, installed into an empty folder", () => {
  it("is at most 40 MB, and holds its notices but no sources or tests", () => {
    const paths = run("tar", ["-tzf", tarball])
      .replace(/^package\//gm, "")
      .split("\n");
    expect(statSync(tarball).size).toBeLessThanOrEqual(40e6);
    expect(paths).toEqual(expect.arrayContaining(["NOTICE", "LICENSE", "dist/web/LICENSES.md"]));
    expect(paths.filter((path) => /^(src|test|bench)\/|\.partial$/.test(path))).toEqual([]);
  });

  it("gives the command, which extracts from its examples", () => {
    expect(run(command, ["extract", examples])).toMatch(/\b[OPQ]\d[A-Z\d]{3}\d\b/);
  });

  it("runs worker threads", () => {
    const { pmids, files } = articleFiles(6);
    const output = run(command, ["extract", "articles", "--jobs", "2", "--format", "jsonl"], scratchFolder(files));
    expect(idsIn(output)).toEqual(pmids);
  });

  it("gives the library, with types that accept a right call and refuse a wrong one", () => {
    writeFileSync(
      join(home, "use.ts"),
      `import { createInterlit, formatResults, type Result } from "interlit";
       const interlit = createInterlit();
       const result: Result = interlit.extract("Human MDM2 binds p53 in a co-immunoprecipitation assay.");
       console.log(await formatResults([result], "bc-ipt"));
       // @ts-expect-error
       export const wrong = () => interlit.extract("", { preset: "no such preset" });`,
    );
    run(packagePath("node_modules/.bin/tsc"), ["--strict", "--module", "nodenext", "--target", "es2023", "use.ts"]);
    expect(run(process.execPath, ["use.js"])).toMatch(/P04637\tQ00987|Q00987\tP04637/);
  });

  it("serves its page and extracts over HTTP", async () => {
    withSqlite("working");
    const server = spawn(command, ["serve", "--port", "0", "--jobs", "1", "--db", "x.db"], { cwd: scratchFolder() });
    onTestFinished(() => void server.kill("SIGKILL"));
    let printed = "";
    server.stderr.on("data", (text) => {
      printed += text;
    });
    const address = () => /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(printed)?.[0];
    await until(() => address() || server.exitCode !== null);
    expect(address(), printed).toBeDefined();

    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address())).text());
    expect((await fetch(new URL(script, address()))).headers.get("content-type")).toMatch(/javascript/);
    const body = "Human MDM2 binds p53 in a co-immunoprecipitation assay.";
    const reply = await fetch(`${address()}/api/extract?format=bc-ipt`, { method: "POST", body });
    expect(await reply.text()).toContain("P04637");
  });

  it("keeps and queries a store", () => {
    withSqlite("working");
    const cwd = scratchFolder(articleFiles(2).files);
    run(command, ["extract", "articles", "--db", "x.db"], cwd);
    expect(run(command, ["query", "TP53", "--db", "x.db"], cwd)).toMatch(/MDM2 Q00987/);
  });

  it.each(["missing", "unbuilt", "damaged"])(
    "extracts when the SQLite addon is %s, and says what --db lacks",
    (state) => {
      withSqlite(state);
      const cwd = scratchFolder();
      expect(run(command, ["extract", examples, "--format", "bc-ipt"])).not.toBe("");
      const { status, stderr } = spawnSync(command, ["extract", examples, "--db", "x.db"], { cwd, encoding: "utf8" });
      expect([status, stderr]).toEqual([2, expect.stringMatching(/^interlit: a store needs .*better-sqlite3.*\n$/)]);
      expect(existsSync(join(cwd, "x.db"))).toBe(false);
    },
  );
});
