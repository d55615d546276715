import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readCellosaurus } from "../../src/lexicon/sources/cellosaurus.ts";
import { readTaxdump } from "../../src/lexicon/sources/taxdump.ts";
import { articleFromText } from "../../src/read/article-builder.ts";
import { recognizeSpecies } from "../../src/recognize/species.ts";
import { segment } from "../../src/text/segment.ts";
import { CELL_LINES, writeTaxdump } from "../lexicon/made-up-sources.ts";
import { compileTaxonomy } from "../lexicon/made-up-taxonomy.ts";
import { scratchFiles } from "../support/scratch-files.ts";

const { folder, file } = scratchFiles();
const { names, rollUp } = await readTaxdump(writeTaxdump(folder).folder);
const records = { rollUp, names: [...names, ...(await readCellosaurus(file(CELL_LINES))).names] };
const taxonomy = compileTaxonomy(folder, records);

const mentionsIn = (text: string, own = taxonomy) => recognizeSpecies(segment(articleFromText("1", text)), own);
const found = (text: string) => mentionsIn(text).map(({ start, end, taxid }) => `${text.slice(start, end)}=${taxid}`);

describe("recognizeSpecies", () => {
  it.each([
    [
      "scientific and common names",
      "Allium sativum, or garlic, repels dog roundworms.",
      ["Allium sativum=7006", "garlic=7006", "dog roundworms=7001"],
    ],
    ["generic names", "Mice, rats, flies and yeast.", ["Mice=10090", "rats=10116", "flies=7227", "yeast=4932"]],
    ["the longest name", "It holds in fission yeast.", ["fission yeast=4896"]],
    ["a strain as its species", "Escherichia coli K-12 and E.coli grew.", ["Escherichia coli=562", "E.coli=562"]],
    [
      "an initial as the article's genus",
      "We saw T. canis, that is Trichodectes canis.",
      ["T. canis=7002", "Trichodectes canis=7002"],
    ],
    ["an initial as the better-known genus otherwise", "We saw T. canis.", ["T. canis=7001"]],
    [
      "the article's own abbreviation",
      "Zork mottle virus (ZoMoV) spreads. ZoMoV kills.",
      ["Zork mottle virus=7005", "ZoMoV=7005", "ZoMoV=7005"],
    ],
    [
      "a doubtful name beside another of the species",
      "The cancer is Cancer pagurus.",
      ["cancer=7003", "Cancer pagurus=7003"],
    ],
    [
      "cell lines in any spelling",
      "HEK 293T, Hek293t and NIH/3T3 were used.",
      ["HEK 293T=9606", "Hek293t=9606", "NIH/3T3=10090"],
    ],
    ["doubtful cell lines beside the word cells", "We used S2 and Kc cells.", ["S2=7227", "Kc=7227"]],
    ["cell lines run into their neighbours", "In Atg5floxMEFs and H1299neo.", ["MEFs=10090", "H1299=9606"]],
    ["a lexicon's own cell lines", "Zork77 cells and GRU-8 cells divide.", ["Zork77=10090", "GRU-8=9606"]],
  ])("finds %s", (_, text, expected) => expect(found(text)).toEqual(expected));

  it.each([
    "A laser was used to treat the cancer.",
    "Rat1, pig-1, MEF-2 and CAT were cloned.",
    "See Figure S2, where 293 is the count and the K562R mutant is shown.",
    "ZMV is a buffer, cat. no. 12.",
    "As Rice and Man showed for vitamin A. The dose was low.",
    "Z7 cells and HYB-9 cells have no single species.",
  ])("finds nothing in %j", (text) => expect(found(text)).toEqual([]));

  it("does not take a gene for an abbreviation of its species", () => {
    expect(found("The enzyme of Escherichia coli (EcDTD) is small. EcDTD binds.")).toEqual(["Escherichia coli=562"]);
  });

  it("tells names, implied species and cell lines apart", () => {
    expect(mentionsIn("Human patients and HeLa.").map(({ kind }) => kind)).toEqual(["name", "implied", "cell-line"]);
  });

  it("gives ordered, disjoint mentions, whatever it has seen before", () => {
    const piece = fc.constantFrom(
      ..."E . coli T canis Toxocara HeLa HEK 293 cells ( ) ZMV mice rats - S2 ZRK 77 𝒚 \n".split(" "),
      " ",
      " ",
      " ",
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
        const text = pieces.join("");
        const mentions = mentionsIn(text);
        const offsets = [0, ...mentions.flatMap(({ start, end }) => [start, end]), text.length];
        expect(offsets).toEqual(offsets.toSorted((first, second) => first - second));
        expect(mentionsIn(text, { ...taxonomy })).toEqual(mentions);
      }),
      { numRuns: 60 },
    );
  });
});
