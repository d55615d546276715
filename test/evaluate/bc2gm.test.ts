import { describe, expect, it } from "vitest";
import { bc2gmMentionsOf, readBc2gmMentions, readBc2gmSentences } from "../../src/corpora/bc2gm.ts";
import { countBc2gm, evaluateBc2gmFile } from "../../src/evaluate/bc2gm.ts";
import { articleFromText } from "../../src/read/article-builder.ts";
import { scratchFiles } from "../support/scratch-files.ts";

const { file } = scratchFiles();
const span = (start, end, sentence = "S1") => ({ sentence, start, end });
const GOLD = { mentions: [span(0, 10), span(20, 25)], alternatives: [span(0, 4), span(5, 10), span(0, 25)] };

describe("the BC2GM scorer", () => {
  it.each([
    ["the gold spans", [span(0, 10), span(20, 25)], [2, 0, 0]],
    ["an alternative for the mention that it overlaps, and no other", [span(5, 10)], [1, 0, 1]],
    ["two alternatives of one mention once", [span(0, 4), span(5, 10)], [1, 0, 1]],
    ["one alternative for each mention that it covers", [span(0, 25)], [2, 0, 0]],
    ["a near miss as both false and missed", [span(0, 9)], [0, 1, 2]],
    ["the right offsets in another sentence as false", [span(0, 10, "S2")], [0, 1, 2]],
  ])("counts %s", (_, found, [truePositives, falsePositives, falseNegatives]) => {
    expect(countBc2gm(found, GOLD)).toEqual({ truePositives, falsePositives, falseNegatives });
  });
});

describe("BC2GM's files", () => {
  it("count characters but not spaces", () => {
    const text = "The 𝒚 of cyclin A binds p53";
    const spans = ["cyclin A", "p53"].map((name) => span(text.indexOf(name), text.indexOf(name) + name.length));
    expect(bc2gmMentionsOf(articleFromText("S1", text), spans)).toEqual([span(6, 13), span(18, 21)]);
  });

  it("have inclusive ends, with or without the text", async () => {
    expect(await readBc2gmMentions(file("\ufeffS1|6 12|cyclin A\r\n\r\nS2|0 2"))).toEqual([
      span(6, 13),
      span(0, 3, "S2"),
    ]);
  });

  it("are refused as gold when empty", async () => {
    await expect(evaluateBc2gmFile(file("S1|0 2"), file(""))).rejects.toThrow(/holds no mention/);
  });

  it("are refused with the number of the bad line", async () => {
    await expect(readBc2gmMentions(file("S1|6 12|cyclin A\nS1 6 12\n"))).rejects.toThrow(/line 2 /);
    await expect(readBc2gmSentences(file("S1|6 12|cyclin A\n")).next()).rejects.toThrow(/line 1 /);
  });
});
