import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createIdRegistry } from "../../src/batch/id-registry.ts";
import { inOrder } from "../../src/batch/in-order.ts";
import { isInShard, parseShard } from "../../src/batch/shard.ts";
import { digestOf } from "../../src/store/identity.ts";

describe("inOrder", () => {
  it("keeps the order and the window, however the work finishes", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.scheduler(),
        fc.array(fc.nat(9)),
        fc.integer({ min: 1, max: 5 }),
        async (scheduler, weights, items) => {
          const seen = [];
          async function* source() {
            for (const [index, weight] of weights.entries()) {
              const held = weights.slice(seen.length, index);
              expect(held.length).toBeLessThan(items);
              expect(held.reduce((sum, each) => sum + each, 0)).toBeLessThanOrEqual(12);
              yield { value: scheduler.schedule(Promise.resolve(index)), weight };
            }
          }
          const consume = async () => {
            for await (const value of inOrder(source(), { items, weight: 12 })) seen.push(value);
          };
          await scheduler.waitFor(consume());
          expect(seen).toEqual(weights.map((_, index) => index));
        },
      ),
      { numRuns: 40 },
    );
  });
});

describe("shards", () => {
  it("put each input in exactly one, wherever it is mounted", () => {
    fc.assert(
      fc.property(fc.string(), fc.nat(), fc.integer({ min: 1, max: 20 }), (name, size, count) => {
        const holders = (folder) =>
          Array.from({ length: count }, (_, at) => at + 1).filter((index) =>
            isInShard({ index, count }, folder + name, size),
          );
        expect(holders("/data/")).toHaveLength(1);
        expect(holders("/scratch/job/")).toEqual(holders("/data/"));
      }),
    );
  });

  it("are about equal in size", () => {
    const names = Array.from({ length: 4000 }, (_, index) => `PMC${index}.xml`);
    const size = names.filter((name) => isInShard({ index: 3, count: 4 }, name, 1000)).length;
    expect(Math.abs(size - 1000)).toBeLessThan(100);
  });

  it.each(["0/4", "5/4", "3", "a/b", "1/0", "-1/4"])("refuse %s", (text) => {
    expect(() => parseShard(text)).toThrow(/--shard takes I\/N/);
  });
});

describe("the ids of a run", () => {
  const identity = (id, source, text, isIdentified = false) => ({ id, source, isIdentified, digest: digestOf(text) });

  it("tell namesakes apart by folder, then by content", () => {
    const claim = createIdRegistry();
    expect(claim(identity("fulltext", "a/fulltext.pdf", "A"))).toBe("fulltext");
    expect(claim(identity("fulltext", "b/fulltext.pdf", "B"))).toBe("b/fulltext");
    expect(claim(identity("fulltext", "other/b/fulltext.pdf", "C"))).toMatch(/^fulltext~[0-9a-f]{8}$/);
    expect(claim(identity("fulltext", "b/fulltext.pdf", "B"))).toBeUndefined();
  });

  it("never repeat, and lose no text", () => {
    const given = fc.array(
      fc.tuple(fc.constantFrom("x", "y"), fc.constantFrom("a/", "b/", ""), fc.nat(4), fc.boolean()),
    );
    fc.assert(
      fc.property(given, (articles) => {
        const claim = createIdRegistry();
        const kept = articles
          .map(([id, folder, text, isIdentified]) => ({
            text,
            id: claim(identity(id, folder + id, `${text}`, isIdentified)),
          }))
          .filter(({ id }) => id !== undefined);
        expect(new Set(kept.map(({ id }) => id)).size).toBe(kept.length);
        expect(new Set(kept.map(({ text }) => text))).toEqual(new Set(articles.map(([, , text]) => text)));
      }),
    );
  });
});
