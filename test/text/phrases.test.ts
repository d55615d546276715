import { expect, it } from "vitest";
import { articleFromText } from "../../src/read/article-builder.ts";
import { PhraseFinder } from "../../src/text/phrases.ts";
import { segment } from "../../src/text/segment.ts";

const finder = new PhraseFinder(["two hybrid", "two hybrid screen*", "ip"].map((phrase) => [phrase, phrase]));

it.each([
  ["A Two-Hybrid assay", ["Two-Hybrid"]],
  ["two hybrid screening, then IP", ["two hybrid screening", "IP"]],
  ["two hybrids", []],
  ["IP3 and ChIP", []],
])("finds whole phrases, the longest first, in: %s", (text, phrases) => {
  const matches = finder.find(text, segment(articleFromText("", text)).tokens);
  expect(matches.map(({ start, end }) => text.slice(start, end))).toEqual(phrases);
});
