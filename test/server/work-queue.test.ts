import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { WorkQueue } from "../../src/server/work-queue.ts";

const LARGE = new Uint8Array(4 * 1024 * 1024);
const SMALL = new Uint8Array(100);

test("large bodies leave one thread to the small ones, and a failed one gives its place to the next", async () => {
  const started = new Map();
  const pool = { run: ({ input }) => new Promise((resolve, reject) => started.set(input.source, { resolve, reject })) };
  const queue = new WorkQueue(pool, 2, 10);
  const run = (source, bytes) => queue.run({ input: { source, bytes } }, new AbortController().signal).catch(() => {});
  for (const [source, bytes] of [
    ["first", LARGE],
    ["second", LARGE],
    ["third", LARGE],
    ["small", SMALL],
  ])
    run(source, bytes);
  await setImmediate();
  expect([...started.keys()]).toEqual(["first", "small"]);
  started.get("first").reject(new Error("aborted"));
  await setImmediate();
  expect([...started.keys()]).toEqual(["first", "small", "second"]);
});
