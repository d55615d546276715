import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { articleFromText } from "../../src/read/article-builder.ts";
import { findAbbreviations } from "../../src/text/abbreviations.ts";
import { segment } from "../../src/text/segment.ts";
import { awkwardText } from "./awkward-text.ts";

const abbreviationsIn = (text) => findAbbreviations(segment(articleFromText("1", text)));
const found = (text) =>
  abbreviationsIn(text).map(({ short, long }) => [short, long].map(({ start, end }) => text.slice(start, end)));

describe("findAbbreviations", () => {
  it.each([
    ["We studied focal adhesion kinase (FAK).", "FAK", "focal adhesion kinase"],
    ["We studied FAK (focal adhesion kinase).", "FAK", "focal adhesion kinase"],
    ["We studied focal adhesion kinase (FAK; also PTK2).", "FAK", "focal adhesion kinase"],
    ["It is focal adhesion kinase (hereafter referred to as FAK).", "FAK", "focal adhesion kinase"],
    ["Both 𝒚 and estrogen receptor alpha (ERα) rose.", "ERα", "estrogen receptor alpha"],
  ])("reads %s", (text, short, long) => {
    expect(found(text)).toEqual([[short, long]]);
  });

  it.each([
    ["an alias with other letters", "We studied fortilin (TCTP)."],
    ["a figure", "It was found in growing cells (Fig. 1)."],
    ["a statistic", "The number rose (n = 3)."],
    ["words of the sentence before", "We saw focal adhesion. Kinase (FAK) rose."],
  ])("does not take %s", (_, text) => {
    expect(found(text)).toEqual([]);
  });

  it("gives two forms that lie apart, the short one shorter", () => {
    fc.assert(
      fc.property(awkwardText, awkwardText, (before, after) => {
        const definitions = abbreviationsIn(`${before} a heat shock protein (HSP) ${after}`);
        expect(definitions.length).toBeGreaterThan(0);
        for (const { short, long } of definitions) {
          expect(short.end <= long.start || long.end <= short.start).toBe(true);
          expect(short.end - short.start).toBeLessThan(long.end - long.start);
        }
      }),
    );
  });
});
