import { describe, expect, it } from "vitest";
import { findInPanels } from "../../src/extract/beyond/caption-panels.ts";
import { findInTables } from "../../src/extract/beyond/partner-tables.ts";
import { findInPreyLists } from "../../src/extract/beyond/prey-lists.ts";
import { findSelfAssociations } from "../../src/extract/beyond/self-association.ts";
import { createExtractor } from "../../src/pipeline/extractor.ts";
import { articleOf, extract, pairIn, pairName } from "../support/interlit.ts";

const { ground } = createExtractor();

function found(find, ...passages) {
  const grounded = ground(articleOf(...passages), { species: "human" });
  return find(grounded).map(({ first, second, assertion }) => {
    const name = pairName(grounded, { a: first.protein, b: second.protein });
    return assertion === "affirmed" ? name : `${assertion} ${name}`;
  });
}

describe("a caption", () => {
  const caption = (text) => ({ kind: "figure-caption", label: "Figure 1", text });

  it("joins the bait and prey of one panel, and not those of two", () => {
    const text =
      "Binding assays. (A) KEAP1 was immunoprecipitated. Blots were probed for CUL3. (B) Levels of SQSTM1 in lysates.";
    expect(found(findInPanels, caption(text))).toEqual(["CUL3+KEAP1"]);
  });

  it("joins a panel's one protein with the title's", () => {
    expect(found(findInPanels, caption("Partners of KEAP1. (A) Pull-down of CUL3."))).toEqual(["CUL3+KEAP1"]);
  });

  it("gives nothing for a panel with no method", () => {
    expect(found(findInPanels, caption("Levels. (A) KEAP1 was depleted. Blots were probed for CUL3."))).toEqual([]);
  });
});

describe("a table", () => {
  const table = (caption, text) => [
    { kind: "table-caption", label: "Table 1", text: caption },
    { kind: "table", label: "Table 1", text },
  ];
  const rows = "Protein\tPeptides\nCUL3\t12\nSQSTM1\t7";

  it("pairs the caption's bait with each row", () => {
    expect(found(findInTables, ...table("Proteins that co-purified with KEAP1.", rows))).toEqual([
      "CUL3+KEAP1",
      "KEAP1+SQSTM1",
    ]);
  });

  it("takes symbols that only their column shows to be proteins, but not its other words", () => {
    const text = `${rows}\nACADVL\t3\nSGCA\t2\nTotal\t24`;
    expect(found(findInTables, ...table("Proteins that co-purified with KEAP1.", text)).sort()).toEqual([
      "ACADVL+KEAP1",
      "CUL3+KEAP1",
      "KEAP1+SGCA",
      "KEAP1+SQSTM1",
    ]);
  });

  it("reads a bait and a prey from each row, with its result", () => {
    const text = "Bait\tPrey\tGrowth\nKEAP1\tCUL3\t+\nKEAP1\tCUL1\t-";
    expect(found(findInTables, ...table("Two-hybrid results.", text))).toEqual(["CUL3+KEAP1", "negated CUL1+KEAP1"]);
  });

  it.each(["Genetic interactions of KEAP1.", "Genes induced by loss of KEAP1."])(
    "gives nothing under: %s",
    (caption) => {
      expect(found(findInTables, ...table(caption, rows))).toEqual([]);
    },
  );
});

describe("a list of preys", () => {
  const list = "Among the proteins identified were CUL3 and SQSTM1.";

  it("belongs to the bait named before it", () => {
    expect(found(findInPreyLists, `We screened for partners of KEAP1. ${list}`)).toEqual([
      "CUL3+KEAP1",
      "KEAP1+SQSTM1",
    ]);
  });

  it("needs a bait", () => {
    expect(found(findInPreyLists, `We depleted KEAP1 from cells. ${list}`)).toEqual([]);
  });
});

describe("a protein with itself", () => {
  it.each([
    ["KEAP1 self-associates in solution.", ["KEAP1+KEAP1"]],
    ["We observed homodimerization of KEAP1.", ["KEAP1+KEAP1"]],
    ["KEAP1 did not form a homodimer.", ["negated KEAP1+KEAP1"]],
    ["KEAP1 itself was stable.", []],
  ])("%s", (text, pairs) => {
    expect(found(findSelfAssociations, text)).toEqual(pairs);
  });
});

describe("a pronoun", () => {
  it.each(["It", "This protein"])("%s stands for the protein of the sentence before", (pronoun) => {
    const text = `We cloned human KEAP1. ${pronoun} binds CUL3 in vitro.`;
    expect(pairIn(extract(text), "CUL3+KEAP1")).toMatchObject({ status: "reported", evidence: [{ text }] });
  });

  it("stands for nothing in 'it is known that'", () => {
    expect(pairIn(extract("We cloned human KEAP1. It is clear that CUL3 binds RBX1."), "CUL3+KEAP1")).toBeUndefined();
  });
});
