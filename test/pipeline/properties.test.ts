import fc from "fast-check";
import { expect, it } from "vitest";
import { PRESET_NAMES } from "../../src/model/options.ts";
import { articleOf, extract } from "../support/interlit.ts";

const name = fc.constantFrom("MDM2", "p53", "β-catenin", "GSK-3β", "Cdc28p", "GST-BRCA1", "SMAD2/3", "NF-κB", "It");
const link = fc.constantFrom("binds", "did not bind", "co-immunoprecipitated with", "and", "phosphorylates", "𝒚 α");
const ending = fc.constantFrom(".", " (Fig. 2A).", " in HeLa cells [3].", " in yeast two-hybrid assays.", "");
const sentence = fc.tuple(name, link, name, ending).map(([a, verb, b, end]) => `${a} ${verb} ${b}${end}`);
const passage = fc.record({
  kind: fc.constantFrom("paragraph", "figure-caption", "table-caption", "table", "heading"),
  section: fc.constantFrom("abstract", "introduction", "methods", "results", "discussion"),
  text: fc
    .array(fc.oneof(sentence, sentence, fc.string({ unit: "grapheme" })), { maxLength: 8 })
    .map((all) => all.join(" ")),
});
const article = fc.array(passage, { maxLength: 14 }).map((passages) => articleOf(...passages));
const preset = fc.constantFrom(...PRESET_NAMES);

it("gives ranked, distinct pairs with accessions, whose evidence is the article's own text", () => {
  fc.assert(
    fc.property(article, preset, (article, preset) => {
      const { interactions, proteins } = extract(article, { preset });
      const scores = interactions.map(({ score }) => score);
      expect(scores).toEqual(scores.toSorted((first, second) => second - first));
      expect(new Set(interactions.map(({ a, b }) => `${a} ${b}`)).size).toBe(interactions.length);
      for (const { a, b, score, evidence, experiments } of interactions) {
        expect(proteins[a].entry && proteins[b].entry && score >= 0 && score <= 1).toBe(true);
        expect(evidence.some(({ assertion }) => assertion === "affirmed")).toBe(true);
        for (const { start, end, text } of evidence) expect(article.text.slice(start, end)).toBe(text);
        expect(experiments).not.toEqual([]);
        for (const index of experiments.flatMap((one) => one.evidence))
          expect(evidence[index].assertion).toBe("affirmed");
      }
    }),
  );
});

it("gives an article the same result whatever came before it", () => {
  fc.assert(
    fc.property(article, article, (first, second) => {
      const before = JSON.stringify(extract(first));
      extract(second);
      expect(JSON.stringify(extract(first))).toBe(before);
    }),
    { numRuns: 30 },
  );
});

it("reports exactly the proven pairs at or above a threshold that the user sets", () => {
  fc.assert(
    fc.property(article, fc.constantFrom(0.11111, 0.33333, 0.77777), (article, threshold) => {
      const all = extract(article, { threshold: 0 }).interactions;
      expect(extract(article, { threshold }).interactions).toEqual(all.filter(({ score }) => score >= threshold));
    }),
    { numRuns: 30 },
  );
});
