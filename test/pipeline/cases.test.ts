import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { formatResults } from "../../src/index.ts";
import { jsonLines } from "../support/command.ts";
import { extract, pairIn, reportedPairs, sharedFile } from "../support/interlit.ts";

const casesFile = sharedFile("cases.jsonl");

describe.skipIf(!casesFile)("faults that users report of other tools", () => {
  it.each(casesFile ? jsonLines(readFileSync(casesFile, "utf8")) : [])("$kind: $text", ({ text, pairs }) => {
    const { interactions, proteins } = extract(text);
    const found = interactions.map(({ a, b }) => [proteins[a].entry.accession, proteins[b].entry.accession]);
    const sorted = (list) => list.map((pair) => pair.toSorted().join("+")).sort();
    expect(sorted(found)).toEqual(sorted(pairs));
  });
});

describe("one sentence", () => {
  it.each([
    ["We found that human RAD50 co-immunoprecipitates with MRE11.", ["MRE11+RAD50"]],
    ["Here we show that human TRAF2 binds both TRADD and RIPK1.", ["RIPK1+TRAF2", "TRADD+TRAF2"]],
    ["Our data show that human SKP1 binds to CUL1 and ELOB to ELOC.", ["CUL1+SKP1", "ELOB+ELOC"]],
    ["We show that human FADD and MYD88 bind CASP8 and IRAK4, respectively.", ["CASP8+FADD", "IRAK4+MYD88"]],
    ["In U2OS cells PALB2 pulled down BRCA2, but not XRCC1.", ["BRCA2+PALB2"]],
    ["Recombinant human PLK1 phosphorylated CDC25C in vitro.", ["CDC25C+PLK1"]],
    ["We determined the structure of the human MSH2–MSH6 complex.", ["MSH2+MSH6"]],
    ["We show that human STING1 forms a homodimer.", ["STING1+STING1"]],
    ["We purified active human CDK4/6 complexes.", []],
    ["Human NOTCH1 failed to bind AXIN2 in our pull-down assays.", []],
    ["We show that human FOXO3 binds the BCL2L11 promoter.", []],
    ["Variants of APOE were associated with TREM2 levels in 430 patients.", []],
    ["Knockdown of human YAP1 lowered the expression of CCND1.", []],
    ["Human MDM4 binds MDM2, as previously reported [12].", []],
  ])("%s", (text, pairs) => {
    expect(reportedPairs(extract(text))).toEqual(pairs);
  });

  it.each([
    ["negated", "Human RAD52 did not bind XRCC3 in our assays."],
    ["speculated", "We asked whether human RAD52 might bind XRCC3."],
  ])("keeps a %s statement as such", (status, text) => {
    const result = extract(text);
    expect(result.interactions).toEqual([]);
    expect(pairIn(result, "RAD52+XRCC3").status).toBe(status);
  });

  it("is read to its end, however many proteins it names", () => {
    const text = `We show that human ${"MDM2 binds p53 and ".repeat(250)}KEAP1 binds CUL3.`;
    expect(reportedPairs(extract(text))).toEqual(expect.arrayContaining(["CUL3+KEAP1", "MDM2+TP53"]));
  });

  it("invents no accession for a family", async () => {
    const result = extract("We found that human RELB binds 14-3-3 proteins.");
    expect(result.interactions).toEqual([]);
    expect(result.otherInteractions.map(({ status }) => status)).toEqual(["family"]);
    expect(await formatResults([result], "table")).toMatch(/no accession: RELB with 14-3-3.* \(a family\)/);
  });
});
