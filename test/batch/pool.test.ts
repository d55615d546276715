import { describe, expect, it, onTestFinished } from "vitest";
import { builtPath } from "../support/build.ts";

const { openPool } = await import(builtPath("batch/pool.js"));

function pool(options) {
  const opened = openPool({ jobs: 1, ...options });
  onTestFinished(() => opened.close());
  return opened;
}

const faulty = (options = {}) => pool({ threadModule: new URL("faulty-thread.mjs", import.meta.url), ...options });
const task = (source, text = "") => ({ input: { source, bytes: Buffer.from(text) } });

describe("the pool", () => {
  it("names an article that hangs or crashes its thread, and does not blame those that waited behind it", async () => {
    const { run } = faulty({ timeoutSeconds: 2 });
    expect(
      await Promise.all(["hangs.xml", "a.xml", "crashes.xml", "b.xml"].map((source) => run(task(source)))),
    ).toEqual([
      { articles: [], failures: [{ kind: "timeout", source: "hangs.xml", reason: "timed out after 2 s" }] },
      { articles: [{ chunk: "a.xml" }], failures: [] },
      { articles: [], failures: [{ kind: "crash", source: "crashes.xml", reason: expect.stringMatching(/crashed/) }] },
      { articles: [{ chunk: "b.xml" }], failures: [] },
    ]);
  });

  it("gives a task up when its signal aborts", async () => {
    const opened = faulty();
    const caller = new AbortController();
    const running = opened.run(task("hangs.xml"), caller.signal);
    expect(opened.pending).toBe(1);
    caller.abort(new Error("no longer wanted"));
    await expect(running).rejects.toThrow("no longer wanted");
    expect(opened.pending).toBe(0);
    expect((await opened.run(task("a.xml"))).failures).toEqual([]);
  });

  it("renders in its threads, and tells a bad file from a bad option", async () => {
    const { run } = pool({});
    const good = task("a.txt", "Human MDM2 binds p53 in a co-immunoprecipitation assay.");
    expect((await run({ ...good, format: "bc-int" })).articles[0].chunk).toMatch(/^a\t(P04637|Q00987)\t1/);
    expect((await run(task("empty.txt"))).failures).toMatchObject([{ kind: "input", source: "empty.txt" }]);
    await expect(run({ ...good, options: { species: "unicorn" } })).rejects.toMatchObject({ name: "UsageError" });
  });
});
