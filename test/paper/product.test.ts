import fc from "fast-check";
import { expect, it } from "vitest";
import { cooccurrences } from "../../src/extract/cooccurrence.ts";
import { groupByPair } from "../../src/extract/finding.ts";
import type { GroundedArticle } from "../../src/extract/grounded.ts";
import { rankByProduct } from "../../src/rank/product.ts";
import { grounded } from "./support.ts";

/** `relevance` is by sentence. */
function scoresOf({ sentences, proteins }: GroundedArticle, relevance: number[] = []) {
  const findings = sentences.flatMap((sentence, index) =>
    cooccurrences([sentence], "rule", 2).map((finding) => ({ ...finding, score: relevance[index] ?? 1 })),
  );
  const ranked = rankByProduct(groupByPair(findings, proteins.length), proteins);
  return Object.fromEntries(ranked.map(({ a, b, score }) => [proteins[a].name + proteins[b].name, score]));
}

it("divides by the best pair's score, which grows with its number of sentences", () => {
  expect(scoresOf(grounded("B with C", "C with B", "D with E"))).toEqual({ BC: 1, DE: 0.5 });
});

it("multiplies the confidences of mentions and accessions with the sentence's score", () => {
  const article = grounded("B with C", "D with E");
  article.mentions[2].confidence = 0.5;
  article.proteins[3].confidence = 0.5;
  expect(scoresOf(article, [1, 0.5])).toEqual({ BC: 1, DE: 0.125 });
});

it("does not let a name without an accession push the others down", () => {
  expect(scoresOf(grounded("B with Z", "B with Z", "B with C")).BC).toBe(1);
});

it("keeps scores from 0 to 1, also when every sentence scores zero", () => {
  const sentences = fc.array(
    fc.tuple(fc.constantFrom("B with C", "B with D", "C with Z"), fc.double({ min: 0, max: 1, noNaN: true })),
  );
  fc.assert(
    fc.property(sentences, (drawn) => {
      const article = grounded("B with C", ...drawn.map(([text]) => text));
      for (const score of Object.values(scoresOf(article, [0, ...drawn.map(([, relevance]) => relevance)]))) {
        expect(score >= 0 && score <= 1).toBe(true);
      }
    }),
  );
});
