import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { storedResults } from "../../src/store/articles.ts";
import { entryOf } from "../../src/store/entry.ts";
import { findPairs } from "../../src/store/pairs.ts";
import { saveEntry } from "../../src/store/save.ts";
import { openStore } from "../../src/store/store.ts";
import { articleFiles, idsIn, interlit, jats, jsonLines, start } from "../support/command.ts";
import { sampleResult } from "../support/results.ts";
import { scratchFolder } from "../support/scratch.ts";

const INTO_STORE = ["extract", "articles", "--db", "x.db"];

function contentOf(cwd) {
  const store = openStore(join(cwd, "x.db"), { create: false });
  const ids = [...storedResults(store)].map(({ article }) => article.id).sort();
  const [top] = findPairs(store, { limit: 1 });
  const integrity = store.database.pragma("integrity_check", { simple: true });
  store.close();
  return { ids, support: top?.articles, integrity };
}

const whole = (pmids) => ({ ids: pmids, support: pmids.length, integrity: "ok" });

describe("extract --db", () => {
  it("skips what is done, redoes what changed, and prints the same output either way", async () => {
    const { pmids, files } = articleFiles(4);
    const cwd = scratchFolder({ ...files, "articles/bad.xml": jats(9).slice(0, 300) });
    const run = (...more) => interlit([...INTO_STORE, ...more], { cwd });
    const failures = async () =>
      jsonLines((await interlit(["query", "--failures", "--db", "x.db", "-f", "jsonl"], { cwd })).stdout);

    const [first, second] = [await run("-f", "jsonl"), await run("-f", "jsonl")];
    expect([first.code, idsIn(first.stdout)]).toEqual([1, pmids]);
    expect(second.stdout).toBe(first.stdout);
    expect(second.stderr).toMatch(/0 articles extracted into x.db, 4 already there, 1 failed/);
    expect((await interlit(["export", "--db", "x.db", "-f", "jsonl"], { cwd })).stdout).toBe(first.stdout);
    expect(await failures()).toMatchObject([{ source: "articles/bad.xml" }]);

    writeFileSync(join(cwd, "articles/bad.xml"), jats(1009));
    writeFileSync(join(cwd, "articles/1001.xml"), jats(1001, { claim: "Human GRB2 binds SOS1" }));
    expect(await run()).toMatchObject({
      code: 0,
      stdout: "",
      stderr: expect.stringMatching(/2 articles .* 3 already/),
    });
    expect(contentOf(cwd)).toMatchObject({ ids: [...pmids, "1009"], support: 4 });
    expect(await failures()).toEqual([]);
    expect((await run("--threshold", "0.2")).stderr).toMatch(/5 articles extracted/);
  });

  it("finishes after kill -9 with nothing lost or doubled", async () => {
    const { pmids, files } = articleFiles(150);
    const cwd = scratchFolder(files);
    // Its output is more than a pipe holds, so it cannot finish before it is killed.
    const { child, done } = start([...INTO_STORE, "-f", "jsonl"], { cwd });
    child.stdout.once("data", () => child.kill("SIGKILL"));
    await done;
    expect((await interlit(INTO_STORE, { cwd })).stderr).toMatch(/[1-9]\d* articles extracted .* already there/);
    expect(contentOf(cwd)).toEqual(whole(pmids));
  });

  it("stops at a full disk, and finishes once there is room", async () => {
    const { pmids, files } = articleFiles(60);
    const cwd = scratchFolder(files);
    const full = await interlit(INTO_STORE, { cwd, shell: 'ulimit -f 1000; "$@"' });
    expect([full.code, full.stderr]).toEqual([1, expect.stringMatching(/^interlit: x.db: cannot write: .*\n$/)]);
    expect((await interlit(INTO_STORE, { cwd })).stderr).toMatch(/already there/);
    expect(contentOf(cwd)).toEqual(whole(pmids));
  });

  it("does each article in one shard, and merges the shards into a store that is finished", async () => {
    const { pmids, files } = articleFiles(12);
    const cwd = scratchFolder(files);
    for (const index of [1, 2])
      await interlit(["extract", "articles", "--shard", `${index}/2`, "--db", `${index}.db`], { cwd });
    expect((await interlit(["merge", "1.db", "typo.db", "--db", "x.db"], { cwd })).code).toBe(1);
    expect(existsSync(join(cwd, "x.db"))).toBe(false);
    const { stderr } = await interlit(["merge", "1.db", "2.db", "--db", "x.db"], { cwd });
    expect(stderr.match(/[1-9]\d* articles? added, 0 replaced, 0 already there/g)).toHaveLength(2);
    expect(contentOf(cwd)).toEqual(whole(pmids));
    expect((await interlit(INTO_STORE, { cwd })).stderr).toMatch(/ 0 articles extracted/);
  });
});

describe("query and export", () => {
  function filled() {
    const cwd = scratchFolder({ "known.mitab": `uniprotkb:Q00987\tuniprotkb:P04637${"\t-".repeat(13)}\n` });
    const store = openStore(join(cwd, "x.db"));
    saveEntry(store, entryOf(sampleResult({ id: "1", year: 2000 })));
    saveEntry(store, entryOf(sampleResult({ id: "2", retraction: "Retracted" })));
    store.close();
    return (...args) => interlit([...args, "--db", "x.db"], { cwd });
  }

  it("lists partners for people, and a pair's articles for programs", async () => {
    const run = filled();
    expect((await run("query", "tp53", "--species", "human")).stdout).toMatch(
      /TP53 P04637 +MDM2 Q00987 +H. sapiens +2 \(1 RETRACTED\) +0.93 +coimmunoprecipitation; two hybrid\n +"MDM2 co-/,
    );
    expect(jsonLines((await run("query", "p53", "MDM2", "--until", "2010", "-f", "jsonl")).stdout)).toMatchObject([
      { article: "1" },
    ]);
    expect(await run("query", "BRCA1")).toEqual({ code: 0, stdout: "", stderr: expect.stringMatching(/"BRCA1"/) });
  });

  it("writes a protein's partners as a network, from either command", async () => {
    const run = filled();
    const queried = await run("query", "TP53", "-f", "sif");
    expect(queried.stdout).toMatch(/^[^\n]*(MDM2|Q00987)[^\n]*\n$/);
    expect(await run("export", "--protein", "TP53", "-f", "sif")).toEqual(queried);
    expect((await run("query", "--articles", "-f", "sif")).code).toBe(2);
  });

  it("exports chosen articles, and says why nothing matched", async () => {
    const run = filled();
    expect(idsIn((await run("export", "--article", "2", "-f", "jsonl")).stdout)).toEqual(["2"]);
    expect((await run("export", "--article", "3")).stderr).toMatch(/no stored article has the id "3"/);
    expect((await run("export", "--min-articles", "3")).stderr).toMatch(/nothing in the store matches/);
    expect((await run("export", "--protein", "beta-catenin")).stderr).toMatch(/did you mean CTNNB1\?/);
  });

  it("marks the pairs that a database lacks", async () => {
    const run = filled();
    expect((await run("query", "--known", "known.mitab")).stdout).toMatch(/\nknown +TP53.*\n.*\nnew +CTNNB1/);
    const marked = jsonLines((await run("export", "--known", "known.mitab", "-f", "jsonl")).stdout);
    expect(marked[0].interactions.map(({ known }) => known)).toEqual([true, false]);
    const { stdout } = await run("export", "--known", "known.mitab", "--new-only", "--no-retracted", "-f", "bc-ipt");
    expect(stdout).toMatch(/^1\tP49841\tP35222\t1\t0.61\d*\n$/);
  });
});
