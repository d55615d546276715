import { describe, expect, it } from "vitest";
import { articleOf, extract, pairIn, reportedPairs } from "../support/interlit.ts";

const filler = "Cells were grown overnight and washed twice. ".repeat(40);
const shown = [
  { kind: "title", section: "title", text: "KEAP1 binds PALB2" },
  { section: "abstract", text: "Here we show that human KEAP1 interacts with PALB2." },
  "PALB2 co-immunoprecipitated with FLAG-KEAP1 (Fig. 1A). Purified GST-KEAP1 pulled down PALB2 (Fig. 1B).",
  { section: "methods", text: filler },
];
const scoreOf = (...passages) => pairIn(extract(articleOf(...passages)), "KEAP1+PALB2").score;

describe("ranking a full text", () => {
  it("reports what the article shows, and not what it cites", () => {
    const cited = { section: "introduction", text: "MDM2 binds p53 [1]. BARD1 interacts with BRCA1 [2]." };
    expect(reportedPairs(extract(articleOf(cited, ...shown)))).toEqual(["KEAP1+PALB2"]);
  });

  it("reports nothing for an article that only cites", () => {
    const cited = { section: "introduction", text: "MDM2 binds p53 [1]. We surveyed the diet of 300 patients." };
    expect(reportedPairs(extract(articleOf(cited, filler)))).toEqual([]);
  });

  it("reports the partners in a table beside the main finding", () => {
    const caption = { kind: "table-caption", label: "Table 1", text: "Proteins that co-purified with KEAP1." };
    const table = { kind: "table", label: "Table 1", text: "Protein\tPeptides\nPGAM5\t12\nSQSTM1\t7" };
    expect(reportedPairs(extract(articleOf(...shown, caption, table)))).toEqual([
      "KEAP1+PALB2",
      "KEAP1+PGAM5",
      "KEAP1+SQSTM1",
    ]);
  });

  it("trusts a pair more for another experiment", () => {
    expect(scoreOf(...shown, "KEAP1 bound PALB2 in a two-hybrid assay (Fig. 2).")).toBeGreaterThan(scoreOf(...shown));
  });

  it("puts the authors' own experiment first among the evidence", () => {
    const cited = { section: "introduction", text: "KEAP1 binds PALB2 [4]." };
    const { evidence } = pairIn(extract(articleOf(cited, ...shown)), "KEAP1+PALB2");
    expect(evidence[0].section).toBe("results");
    expect(evidence.at(-1).section).toBe("introduction");
  });

  it("says why, strongest reason first", () => {
    const weights = pairIn(extract(articleOf(...shown)), "KEAP1+PALB2").reasons.map(({ weight }) => weight);
    expect(weights[0]).toBeGreaterThan(0);
    expect(weights).toEqual(weights.toSorted((first, second) => second - first));
  });
});
