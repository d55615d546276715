import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hashLowerBound, lowerBound, wordSlot } from "../../src/lexicon/layout.ts";
import { openLexicon } from "../../src/lexicon/lexicon.ts";
import { nameKey, nameTokens } from "../../src/lexicon/name-key.ts";
import { PhraseIndex } from "../../src/lexicon/phrase-index.ts";
import { impliedNames } from "../../src/lexicon/sources/implied-names.ts";

describe("a name's key", () => {
  it.each([
    ["GSK-3β", "GSK3B"],
    ["IκBα", "IkappaBalpha"],
    ["Bcl‑2", "bcl 2"],
    ["PKCη", "PKC-eta"],
  ])("is the same for %s and %s", (first, second) => {
    expect(nameKey(first)).toBe(nameKey(second));
  });

  it.each([
    ["Nkx2-5", "Nkx25"],
    ["CK2α", "CK2α′"],
    ["Delta", "D"],
  ])("differs for %s and %s", (first, second) => {
    expect(nameKey(first)).not.toBe(nameKey(second));
  });

  it("ignores case, and which dash or space stands between the parts", () => {
    const gap = fc.constantFrom("-", " ", "–", "‑", "\u00a0");
    fc.assert(
      fc.property(fc.array(fc.stringMatching(/^[A-Za-z0-9]{1,6}$/), { minLength: 2 }), gap, (parts, between) => {
        expect(nameKey(parts.join(between).toUpperCase())).toBe(nameKey(parts.join("-")));
      }),
    );
  });
});

it("a name's tokens have no fillers, plurals or Roman numerals", () => {
  expect(nameTokens("Type II receptors of the TGF-β protein")).toEqual(["2", "receptor", "tgf", "b"]);
});

describe("the name at the end of a description", () => {
  it.each([
    ["E3 ubiquitin-protein ligase CHIP", ["CHIP"]],
    ["Protein hedgehog", ["hedgehog"]],
    ["Serine/threonine-protein kinase polo", ["polo"]],
    ["Inhibitor of protein kinase PKR", []],
    ["Casein kinase II subunit alpha", []],
    ["Coagulation factor VIII", []],
    ["AMP-activated protein kinase", []],
  ])("%s gives %j", (description, names) => {
    expect(impliedNames(description).map(({ text }) => text)).toEqual(names);
  });
});

it("the phrase index finds the best Jaccard index that a full scan does", () => {
  const words = fc.uniqueArray(fc.constantFrom(..."abcdefghijklmnop"), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(fc.array(words, { minLength: 1, maxLength: 40, size: "max" }), words, (phrases, query) => {
      const index = new PhraseIndex(
        Uint32Array.from(phrases.keys()),
        Uint8Array.from(phrases, (phrase) => phrase.length),
        Uint16Array.from(phrases.flat(), wordSlot),
      );
      const jaccards = phrases.map(
        (phrase) => phrase.filter((word) => query.includes(word)).length / new Set([...phrase, ...query]).size,
      );
      const found = index.similar(query, 0.4);
      expect(found[0]?.jaccard).toBe(jaccards.filter((jaccard) => jaccard >= 0.4).sort((a, b) => b - a)[0]);
      for (const { name, jaccard } of found) expect(jaccard).toBe(jaccards[name]);
    }),
  );
});

it("the search for a hash agrees with a binary search, however unevenly the hashes lie", () => {
  const hash = fc.oneof(fc.nat(2 ** 32 - 1), fc.nat(50));
  fc.assert(
    fc.property(fc.array(hash, { maxLength: 400, size: "max" }), hash, (values, wanted) => {
      const hashes = Uint32Array.from(values).sort();
      expect(hashLowerBound(hashes, wanted)).toBe(lowerBound(hashes, wanted));
    }),
  );
});

describe("the built-in lexicon", () => {
  const lexicon = openLexicon();

  it("finds every entry by its accession and by each of its names", () => {
    const { core } = lexicon;
    fc.assert(
      fc.property(fc.nat(core.size - 1), (position) => {
        const entry = core.entry(position);
        expect(lexicon.find(entry.accession)).toBe(entry);
        for (const { text } of entry.names.filter(({ kind }) => kind !== "entry-name")) {
          expect(core.byKey(nameKey(text), entry.taxid).map((hit) => hit.entry)).toContain(entry);
        }
      }),
    );
  });

  it("takes an isoform or a retired accession for the current entry", () => {
    expect(lexicon.entry("P04637-2")?.symbol).toBe("TP53");
    expect(lexicon.entry("Q15086")?.accession).toBe("P04637");
  });

  it.each([
    ["Cut5", 4896, "P32372"],
    ["hedgehog", 7227, "Q02936"],
    ["spike protein", 2697049, "P0DTC2"],
  ])("knows %s", (name, taxid, accession) => {
    expect(lexicon.search(name, { taxid, limit: 1 })).toMatchObject([{ accession }]);
  });
});
