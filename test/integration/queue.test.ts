import { Redis } from "ioredis";
import { describe, expect, it, onTestFinished } from "vitest";
import { articleFiles, idsIn, interlit, jats, start, until } from "../support/command.ts";
import { freePort, startRedis } from "../support/redis.ts";
import { scratchFolder } from "../support/scratch.ts";

const PASSWORD = "made-up-password";

async function redis(port = undefined) {
  const server = await startRedis(port ?? (await freePort()), PASSWORD);
  onTestFinished(server.stop);
  return server;
}

const worker = (url, ...more) => start(["worker", "--queue", url, "--jobs", "1", ...more]);

describe("the queue", () => {
  it("loses and doubles nothing when a worker is killed with jobs in hand", async () => {
    const { url } = await redis();
    const { pmids, files } = articleFiles(200);
    const cwd = scratchFolder({ ...files, "articles/cut.xml": jats(9).slice(0, 300) });
    const client = new Redis(url);
    onTestFinished(() => client.disconnect());

    const doomed = worker(url);
    const run = start(["extract", "articles", "--queue", url, "--db", "x.db", "-f", "jsonl"], { cwd });
    run.child.stdout.once("data", () => doomed.child.kill("SIGKILL"));
    await doomed.done;
    expect(await client.llen("bull:interlit:active")).toBeGreaterThan(0);
    const heir = worker(url);

    const { code, stdout, stderr } = await run.done;
    expect([code, idsIn(stdout)]).toEqual([1, pmids]);
    expect(stderr).toMatch(/articles\/cut.xml: /);
    expect(stdout).toBe((await interlit(["extract", "articles", "-f", "jsonl"], { cwd })).stdout);
    expect(stdout).toBe((await interlit(["export", "--db", "x.db", "-f", "jsonl"], { cwd })).stdout);
    heir.child.kill("SIGTERM");
    expect((await heir.done).code).toBe(0);
    expect(stderr + heir.seen.stderr).not.toContain(PASSWORD);
  });

  it("says that it waits for a worker, and outlives a Redis that restarts empty", async () => {
    const port = await freePort();
    const first = await redis(port);
    const { pmids, files } = articleFiles(3);
    const run = start(["extract", "articles", "--queue", first.url, "-f", "jsonl"], { cwd: scratchFolder(files) });
    await until(() => run.seen.stderr.includes("waiting for `interlit worker"));
    await first.stop();
    worker((await redis(port)).url);
    const { code, stdout, stderr } = await run.done;
    expect([code, idsIn(stdout)]).toEqual([0, pmids]);
    expect(stderr).not.toContain(PASSWORD);
  });

  it("tries an article that times out three times, then names it", async () => {
    const { url } = await redis();
    const hasty = worker(url, "--timeout", "0.001");
    const cwd = scratchFolder({ "long.xml": jats(1, { paragraphs: 20_000 }) });
    const { code, stderr } = await interlit(["extract", "long.xml", "--queue", url], { cwd });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/long.xml: timed out/)]);
    await until(() => hasty.seen.stderr.match(/timed out/g)?.length === 3);
  });

  it("takes the password from the environment", async () => {
    const bare = (await redis()).url.replace(`:${PASSWORD}@`, "");
    const shell = `INTERLIT_REDIS_PASSWORD=${PASSWORD} exec "$@"`;
    start(["worker", "--queue", bare, "--jobs", "1"], { shell });
    const { stdout } = await interlit(["extract", "-", "--queue", bare, "-f", "jsonl"], { shell, input: jats(1) });
    expect(idsIn(stdout)).toEqual(["1"]);
  });

  it("refuses a wrong password or a malformed URL without printing it", async () => {
    const { url } = await redis();
    for (const [bad, code] of [
      [url.replace(PASSWORD, "wrong-secret"), 1],
      [url.replace(PASSWORD, "wrong-secret/x"), 2],
    ]) {
      const result = await interlit(["worker", "--queue", bad]);
      expect([result.code, result.stderr]).toEqual([code, expect.stringMatching(/^interlit: .*\n$/)]);
      expect(result.stderr).not.toContain("wrong-secret");
    }
  });
});
