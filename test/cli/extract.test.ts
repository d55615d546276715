import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { articleFiles, idsIn, interlit, jats, jsonLines, start } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";

const SENTENCE = "Human MDM2 binds p53 in a co-immunoprecipitation assay.";

describe("interlit extract", () => {
  it("reads standard input, and passes its options on", async () => {
    const args = [
      "extract",
      "-",
      "--from",
      "text",
      "--format",
      "jsonl",
      "--threshold",
      "0.01",
      "--no-self-interactions",
    ];
    const { code, stdout, stderr } = await interlit(args, { input: SENTENCE });
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    const [result] = jsonLines(stdout);
    expect(result.interactions).toHaveLength(1);
    expect(result.provenance.options).toEqual({ threshold: 0.01, selfInteractions: false });
  });

  it("gives each bad file one line, writes the rest, and exits with 1", async () => {
    const files = {
      "good.xml": jats(1),
      "empty.xml": "",
      "cut.xml": jats(2).slice(0, 300),
      "binary.xml": Buffer.alloc(99),
    };
    const args = ["extract", "missing.xml", ...Object.keys(files), "--format", "jsonl"];
    const { code, stdout, stderr } = await interlit(args, { cwd: scratchFolder(files) });
    expect([code, idsIn(stdout)]).toEqual([1, ["1"]]);
    const named = stderr
      .trimEnd()
      .split("\n")
      .map((line) => /^interlit: (\S+): \w/.exec(line)?.[1]);
    expect(named).toEqual(["missing.xml", "empty.xml", "cut.xml", "binary.xml"]);
  });

  it.each([
    [[], /missing required argument/],
    [["-", "--format", "xls"], /Allowed choices/],
    [["-", "--queu=redis://:secret@127.0.0.1"], /redis:\/\/\*\*\*@127/],
    [["-", "--jobs", "0"], /whole number/],
    [["-", "--threshold", "2"], /from 0 to 1/],
    [["-", "--species", "unicorn", "--format", "json"], /unknown species/],
    [["-", "--patterns", "mine.txt"], /--patterns needs a preset/],
    [["-", "--out", "x.unknown"], /names no format/],
  ])("exits with 2 and prints no result for %j", async (args, message) => {
    const { code, stdout, stderr } = await interlit(["extract", ...args], { input: SENTENCE, cwd: scratchFolder() });
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toMatch(message);
  });

  it("writes the same bytes with any number of threads, every article once and under its own id", async () => {
    const { pmids, files } = articleFiles(30);
    const cwd = scratchFolder({
      ...files,
      "a/fulltext.txt": SENTENCE,
      "b/fulltext.txt": "Human GRB2 binds SOS1.",
      "revised.xml": jats(1001, { claim: "Human GRB2 binds SOS1" }),
    });
    const run = (jobs) => interlit(["extract", ".", "articles/1002.xml", "--format", "jsonl", "--jobs", jobs], { cwd });
    const [one, three] = [await run("1"), await run("3")];
    expect(three).toEqual(one);
    expect(idsIn(one.stdout)).toEqual(["fulltext", ...pmids, "b/fulltext", expect.stringMatching(/^1001~/)]);
    expect(one.stderr).toMatch(/1 repeat left out/);
  });

  it("stops reading while its output is not taken", async () => {
    const { pmids, files } = articleFiles(200);
    const cwd = scratchFolder(files);
    const { child, done } = start(["extract", "articles", "-f", "jsonl", "--jobs", "1"], { cwd });
    await once(child.stdout, "data");
    child.stdout.pause();
    await sleep(1000);
    // Had it run ahead, it would have read the last file by now.
    writeFileSync(join(cwd, `articles/${pmids.at(-1)}.xml`), jats(7));
    child.stdout.resume();
    expect(idsIn((await done).stdout)).toEqual([...pmids.slice(0, -1), "7"]);
  });

  it("tells someone who leaves the command out what to type", async () => {
    const { code, stderr } = await interlit(["1.xml"], { cwd: scratchFolder({ "1.xml": jats(1) }) });
    expect([code, stderr]).toEqual([2, expect.stringContaining("`interlit extract 1.xml`")]);
  });

  it("ends quietly when its reader has had enough", async () => {
    const cwd = scratchFolder(articleFiles(60).files);
    const { stdout, stderr } = await interlit(["extract", "articles", "-f", "jsonl"], {
      cwd,
      shell: '"$@" | head -n 1',
    });
    expect([idsIn(stdout), stderr]).toEqual([["1001"], ""]);
  });

  it("works without the SQLite addon, and says what --db lacks", async () => {
    const options = { input: SENTENCE, cwd: scratchFolder(), nodeOptions: ["--no-addons"] };
    expect((await interlit(["extract", "-"], options)).code).toBe(0);
    expect((await interlit(["extract", "-", "--db", "x.db"], options)).stderr).toMatch(
      /^interlit: .*better-sqlite3.*\n$/,
    );
  });
});

describe("--out", () => {
  it("picks the format by the ending, and replaces the file behind a link, keeping its permissions", async () => {
    const cwd = scratchFolder({ "1.xml": jats(1), "real.mitab": "old" });
    symlinkSync("real.mitab", join(cwd, "x.mitab"));
    const { code, stdout } = await interlit(["extract", "1.xml", "--out", "x.mitab"], {
      cwd,
      shell: 'chmod 600 real.mitab; "$@"',
    });
    expect([code, stdout]).toEqual([0, ""]);
    expect(readFileSync(join(cwd, "real.mitab"), "utf8")).toMatch(/uniprotkb:P04637/);
    expect(statSync(join(cwd, "real.mitab")).mode & 0o777).toBe(0o600);
  });

  it.each([
    ["an input", ["in/a.txt", "--out", "./in/../in/a.txt"], undefined, 2],
    ["a file in an input folder", ["in", "--out", "in/a.txt"], undefined, 2],
    ["standard input", ["-", "--out", "in/a.txt"], '"$@" < in/a.txt', 2],
    ["the old output when no input worked", ["typo.xml", "--out", "in/a.txt"], undefined, 1],
    ["the old output when the disk fills", ["big.xml", "-f", "json", "--out", "in/a.txt"], 'ulimit -f 4; "$@"', 1],
  ])("does not replace %s", async (_, args, shell, expected) => {
    const cwd = scratchFolder({ "in/a.txt": SENTENCE, "big.xml": jats(1, { paragraphs: 50 }) });
    const { code, stderr } = await interlit(["extract", ...args], { cwd, shell });
    expect([code, stderr]).toEqual([expected, expect.stringMatching(/^interlit: .*\n$/)]);
    expect(readFileSync(join(cwd, "in/a.txt"), "utf8")).toBe(SENTENCE);
    expect(readdirSync(join(cwd, "in"))).toEqual(["a.txt"]);
  });

  it("may not be the store", async () => {
    const cwd = scratchFolder({ "1.xml": jats(1) });
    expect((await interlit(["extract", "1.xml", "--db", "x", "--out", "x", "-f", "tsv"], { cwd })).code).toBe(2);
    expect(existsSync(join(cwd, "x")) && readFileSync(join(cwd, "x"), "latin1")).not.toMatch(/^article/);
  });
});
