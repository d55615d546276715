import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readTaxdump } from "../../src/lexicon/sources/taxdump.ts";
import { extendKeyHash, NAME_BEGINNING, NameFilter, nameKey, WHOLE_NAME } from "../../src/lexicon/taxon-names.ts";
import { scratchFiles } from "../support/scratch-files.ts";
import { writeTaxdump } from "./made-up-sources.ts";
import { compileTaxonomy } from "./made-up-taxonomy.ts";

const { folder, file } = scratchFiles();
const dump = writeTaxdump(folder);
const records = await readTaxdump(dump.folder);
const taxonomy = compileTaxonomy(folder, records);

describe("the taxonomy", () => {
  it("rolls strains and retired taxids up to their species", () => {
    expect([83333, 511145, 469598, 562, 123].map(taxonomy.speciesOf)).toEqual([562, 562, 562, 562, 123]);
  });

  it("names species with and without proteins", () => {
    expect([9606, 7002, 511145, 123].map(taxonomy.nameOf)).toEqual([
      "Homo sapiens",
      "Trichodectes canis",
      "Escherichia coli",
      undefined,
    ]);
  });

  it.each([
    ["83333", 562],
    ["taxid:9606", 9606],
    ["homo sapiens", 9606],
    ["Mice", 10090],
    ["E. coli", 562],
    ["Escherichia coli K-12", 562],
    ["ECOLI", 562],
    ["dog roundworm", 7001],
    ["SARS-CoV-2", 2697049],
    ["Escherichia", undefined],
    ["123", undefined],
    ["", undefined],
  ])("finds %j", (query, taxid) => expect(taxonomy.find(query)).toBe(taxid));

  it("finds every name across many shards", () => {
    const letters = (index: number) =>
      [...index.toString(26)].map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26))).join("");
    const names = Array.from({ length: 5000 }, (_, index) => ({
      text: `Genus ${letters(index)}ensis`,
      taxid: 100_000 + index,
      kind: "scientific" as const,
    }));
    const large = compileTaxonomy(folder, { names, rollUp: new Map() }, []);
    expect(names.map(({ text }) => large.find(text))).toEqual(names.map(({ taxid }) => taxid));
  });

  it("gives back the records for an equal taxonomy", () => {
    const again = compileTaxonomy(folder, taxonomy.records());
    expect(again.records()).toEqual(taxonomy.records());
  });
});

describe("the name filter", () => {
  it("holds every name that it was given, and its beginnings", () => {
    fc.assert(
      fc.property(fc.array(fc.array(fc.stringMatching(/^[A-Za-z]{1,8}$/), { minLength: 2, maxLength: 4 })), (names) => {
        const filter = NameFilter.withRoomFor(names.length);
        for (const words of names) filter.addName(words.join(" "));
        for (const words of names) {
          expect(filter.mayHold(extendKeyHash(0, nameKey(words.join("-"))), WHOLE_NAME)).toBe(true);
          expect(filter.mayHold(extendKeyHash(0, nameKey(words[0])), NAME_BEGINNING)).toBe(true);
        }
      }),
    );
  });
});

describe("the taxdump", () => {
  it("reads the same from the archive as from the folder", async () => {
    expect(await readTaxdump(dump.archive)).toEqual(records);
  });

  it("refuses another file, naming it", async () => {
    await expect(readTaxdump(file("not an archive", "wrong.tar.gz"))).rejects.toThrow(/wrong\.tar\.gz: /);
  });
});
