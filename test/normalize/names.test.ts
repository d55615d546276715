import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isDirect } from "../../src/normalize/candidates.ts";
import { findOccurrences } from "../../src/normalize/find-occurrences.ts";
import { nameParts } from "../../src/normalize/name-parts.ts";
import { looseVariants, sureVariants } from "../../src/normalize/variants.ts";
import { lexicon, recognized, sharedNormalizer } from "./marked-text.ts";

const { index } = sharedNormalizer();
const namesIn = (marked: string) => findOccurrences(recognized(marked), index).map(({ name }) => name);

describe("variants", () => {
  it.each([
    ["Cdc28p", "Cdc28", "p-suffix"],
    ["hRad51", "Rad51", "species-prefix"],
    ["synapsin II", "synapsin 2", "numeral"],
    ["c-Myc", "Myc", "form-prefix"],
    ["EGF receptor", "EGFr", "contracted"],
    ["paxillins", "paxillin", "plural"],
  ])("%s is surely %s", (name, text, route) => {
    expect(sureVariants(name)).toContainEqual(expect.objectContaining({ text, route }));
  });

  it.each([
    ["β-arrestin", "arrestin-beta"],
    ["Dvl", "Dvl1"],
    ["VRK2B", "VRK2"],
  ])("%s may be %s", (name, text) => {
    expect(looseVariants(name).map((variant) => variant.text)).toContain(text);
    expect(sureVariants(name).map((variant) => variant.text)).not.toContain(text);
  });

  it("takes a prefix for a species, but not the m of mTOR", () => {
    expect(index.lookUp("AtBRI1").prefixed?.taxid).toBe(3702);
    expect(index.lookUp("mTOR").prefixed).toBeUndefined();
  });
});

describe("the names in a recognised span", () => {
  it.each([
    ["GST-tagged p53", ["p53"]],
    ["FLAG-FEN1", ["FEN1"]],
    ["p53ΔN", ["p53"]],
    ["KRASG12V", ["KRAS"]],
    ["MDM2(1-125)", ["MDM2"]],
    ["cdc28-4", ["cdc28"]],
    ["XRCC4–LIG4 complex", ["XRCC4", "LIG4"]],
    ["CDK2/cyclin A2", ["CDK2", "cyclin A2"]],
    ["insulin receptor", ["insulin receptor"]],
    ["p53-binding protein 1", ["p53-binding protein 1"]],
    ["SH2 domain", []],
    ["GFP", []],
    ["S23A", []],
    ["protein kinase", []],
  ])("%s holds %j", (span, names) => {
    expect(nameParts(lexicon, span).map(({ start, end }) => span.slice(start, end))).toEqual(names);
  });

  it("are in order, disjoint and inside the span, whatever it holds", () => {
    const piece = fc.constantFrom(..."p53 GST Rad51 cyclin A β 2 Δ and - / ( ) , receptor V600E 𝒚".split(" "), " ");
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
        const span = pieces.join("");
        const edges = nameParts(lexicon, span).flatMap(({ start, end }) => [start, end - 1]);
        expect([0, ...edges, span.length]).toEqual([0, ...edges, span.length].sort((a, b) => a - b));
      }),
    );
  });
});

describe("compressed names", () => {
  it.each([
    ["{SMAD2/3} bind", ["SMAD2", "SMAD3"]],
    ["{IKKα/β} bind", ["IKKα", "IKKβ"]],
    ["{AKT1}, 2 and 3 bind", ["AKT1", "AKT2", "AKT3"]],
    ["{caspase-3} and -7 bind", ["caspase-3", "caspase-7"]],
    ["both alpha- and {beta-parvin}", ["alpha-parvin", "beta-parvin"]],
    ["E- and {N-cadherin}", ["E-cadherin", "N-cadherin"]],
    ["interferon ({IFN})-γ", ["IFN-γ"]],
  ])("%s spells out %j", (text, names) => {
    expect(namesIn(text)).toEqual(names);
  });

  it.each(["{CDK2} and 4 mM ATP", "{CDK2}, 5 min later", "{CDK2} and 99 others"])("%s has one name", (text) => {
    expect(namesIn(text)).toEqual(["CDK2"]);
  });
});

describe("what is no protein's name", () => {
  it.each(["{Max} et al. showed", "{Bax} and Lim et al. showed", "the plasmid {pSG5}", "{HeLa} lysates"])(
    "%s",
    (text) => {
      expect(namesIn(text)).toEqual([]);
    },
  );
});

describe("candidates", () => {
  const accessions = (name: string, taxid: number) =>
    index
      .lookUp(name)
      .candidatesIn(taxid)
      .map(({ entry }) => entry.accession);

  it("are every entry that has the name", () => {
    expect(accessions("p62", 9606)).toEqual(expect.arrayContaining(["Q13501", "P37198"]));
  });

  it("are found by their words in any order", () => {
    expect(index.lookUp("kinase 1, focal adhesion").candidatesIn(9606)[0]).toMatchObject({
      route: "tokens",
      entry: { accession: "Q05397" },
    });
  });

  it("include an ortholog that lacks the name, marked as borrowed", () => {
    const [candidate] = index.lookUp("HDM2").candidatesIn(10090);
    expect(candidate).toMatchObject({ borrowedFrom: 9606, entry: { accession: "P23804" } });
    expect(isDirect(candidate)).toBe(false);
  });

  it("are of the best-curated strain alone", () => {
    expect(accessions("Nef", 11676)).toEqual(["P04601"]);
    expect(accessions("E6", 337041)).toEqual(["P03126"]);
  });

  it("are none for a made-up name", () => {
    expect(accessions("Frobozz7", 9606)).toEqual([]);
  });
});
