import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { asciiSpelling } from "../../src/text/fold.ts";
import { tokenize } from "../../src/text/tokens.ts";
import { awkwardText } from "./awkward-text.ts";

function spellingsOf(text) {
  const { types, spellings } = tokenize(text);
  return Array.from(types, (type) => spellings[type]);
}

describe("tokenize", () => {
  it.each([
    ["parts letters from digits", "Cdc28p", ["Cdc", "28", "p"]],
    ["keeps Greek letters in their word", "IκBα/p65", ["IκBα", "/", "p", "65"]],
    ["parts a deletion's delta from the name", "BaxΔC", ["Bax", "Δ", "C"]],
    ["keeps a surrogate pair whole", "a𝒚b", ["a", "𝒚", "b"]],
    ["takes every kind of space as one", "a\u00a0b\u2009c\0d", ["a", "b", "c", "d"]],
  ])("%s", (_, text, expected) => {
    expect(spellingsOf(text)).toEqual(expected);
  });

  it("gives offsets that select each spelling, and loses only space", () => {
    fc.assert(
      fc.property(awkwardText, (text) => {
        const { starts, ends } = tokenize(text);
        const selected = Array.from(starts, (start, token) => text.slice(start, ends[token]));
        expect(selected).toEqual(spellingsOf(text));
        expect(selected.join("")).toBe(text.replace(/\s/g, ""));
      }),
    );
  });

  it("starts a new table once the old one is full, and leaves earlier tokens valid", () => {
    const before = tokenize(Array.from({ length: 200_001 }, (_, number) => number).join(" "));
    expect(tokenize("kinase").spellings).toEqual(["kinase"]);
    expect(before.spellings[before.types[200_000]]).toBe("200000");
  });
});

describe("asciiSpelling", () => {
  it.each([
    ["IκBα–p65", "IkappaBalpha-p65"],
    ["TGF-ß", "TGF-beta"],
    ["μg", "microg"],
    ["Krüppel", "Kruppel"],
  ])("spells %s as %s", (text, expected) => {
    expect(asciiSpelling(text)).toBe(expected);
  });
});
