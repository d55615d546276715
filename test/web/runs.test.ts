import fc from "fast-check";
import { expect, test } from "vitest";
import { runsOf, splitSpan } from "../../src/web/article/runs.ts";
import { awkwardResults } from "../support/results.ts";

test("runs give the whole text once, and a mention's runs give its name, however quotes overlap it", () => {
  const quotes = fc.array(fc.tuple(fc.nat(80), fc.nat(40)).map(([start, length]) => ({ start, end: start + length })));
  fc.assert(
    fc.property(awkwardResults, quotes, ({ article: { text }, mentions, species, proteins }, spans) => {
      const textOf = (list) => list.map(({ start, end }) => text.slice(start, end));
      const lines = splitSpan(text, { start: 0, end: text.length }, "\n");
      const runs = lines.map((line) => runsOf(line, { mentions, species, quotes: spans }));
      expect(runs.map((line) => textOf(line).join("")).join("\n")).toBe(text);
      const names = mentions.map((mention) => textOf(runs.flat().filter((run) => run.mention === mention)).join(""));
      expect(names).toEqual(proteins.map(({ name }) => name));
    }),
  );
});
