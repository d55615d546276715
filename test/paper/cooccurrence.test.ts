import fc from "fast-check";
import { expect, it } from "vitest";
import { affordableProteins, captionsOf, cooccurrences } from "../../src/extract/cooccurrence.ts";
import { grounded, namesOf } from "./support.ts";

function pairsIn(text: string, maxProteins = 40) {
  const article = grounded(text);
  return namesOf(cooccurrences(article.sentences, "rule", maxProteins), article);
}

it("pairs every two proteins, with or without a keyword", () => {
  expect(pairsIn("We measured B, C and D levels.")).toBe("B-C B-D C-D");
});

it("pairs a protein with itself only if it is named twice", () => {
  expect(pairsIn("We saw B bind B in cells.")).toBe("B-B");
  expect(pairsIn("We saw B in cells.")).toBe("");
});

it("counts proteins, not mentions, against the limit", () => {
  expect(pairsIn("We saw B with C and D in cells.", 2)).toBe("");
  expect(pairsIn("We saw B with C and more C in cells.", 2)).toContain("B-C");
});

it("gives up the longest lists only in a huge text", () => {
  const [list, pair] = grounded("We saw B C D E F G H J K L here", "We saw B with C").sentences;
  expect(affordableProteins([[list], [pair]])).toBeGreaterThanOrEqual(10);
  expect(affordableProteins([...Array(6000).fill([list]), [pair]])).toBe(9);
});

it("reads a caption of several paragraphs as one, and never joins two captions", () => {
  const article = grounded(
    "The text names F and G here.",
    { kind: "figure-caption", label: "Figure 1", text: "Cells had B in them. They glowed." },
    { kind: "figure-caption", label: "Figure 1", text: "Blots show C as well." },
    { kind: "figure-caption", label: "Figure 2", text: "Cells had D in them." },
    { kind: "table-caption", text: "Partners of E in cells." },
  );
  const captions = captionsOf(article.sentences);
  expect(captions.map((caption) => caption.length)).toEqual([3, 1, 1]);
  const findings = captions.flatMap((caption) => cooccurrences(caption, "rule", 40));
  expect(namesOf(findings, article)).toBe("B-C");
  expect(findings[0].span).toEqual({ start: captions[0][0].start, end: captions[0][2].end });
});

it("gives each pair of different proteins exactly once", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(..."BCDEFG"), { minLength: 1 }), (names) => {
      const pairs = pairsIn(`We saw ${names.join(" and ")} today`).match(/(\w)-(?!\1)\w/g) ?? [];
      const { size } = new Set(names);
      expect(pairs).toHaveLength((size * (size - 1)) / 2 || 0);
      expect(new Set(pairs).size).toBe(pairs.length);
    }),
  );
});
