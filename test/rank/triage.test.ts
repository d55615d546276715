import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Article } from "../../src/model/article.ts";
import { loadTriageModel, triageScore } from "../../src/rank/triage.ts";
import { articleFromText, buildArticle, type PassageDraft } from "../../src/read/article-builder.ts";
import { segment } from "../../src/text/segment.ts";

const model = loadTriageModel();
const scoreOf = (article: Article) => triageScore(segment(article), model);
const scoreOfText = (text: string) => scoreOf(articleFromText("1", text));

const TITLE = "ZRK1 is a binding partner of GRU2.";
const INTERACTION =
  "In a two-hybrid screen we identified ZRK1 as a protein that interacts with GRU2. The complex forms in cells, and its kinase domain mediates the interaction.";
const CLINICAL = "We followed patients with asthma for ten years. The risk of disease was higher in women than in men.";
const SUMMARY: PassageDraft[] = [
  { kind: "title", section: "title", text: TITLE },
  { kind: "paragraph", section: "abstract", text: INTERACTION },
];

describe("triageScore", () => {
  it("passes an interaction study, and neither a clinical one nor an empty text", () => {
    expect(scoreOfText(INTERACTION)).toBeGreaterThan(0.5);
    expect(scoreOfText(CLINICAL)).toBeLessThan(0.5);
    expect(scoreOfText("")).toBeLessThan(0.5);
  });

  it("depends on neither the body, the journal nor the year", () => {
    fc.assert(
      fc.property(fc.lorem(), fc.integer({ min: 1990, max: 2030 }), (text, year) => {
        const full = buildArticle({ id: "1", metadata: { journal: text, year } }, [
          ...SUMMARY,
          { kind: "paragraph", section: "results", text },
        ]);
        expect(scoreOf(full)).toBe(scoreOf(buildArticle({ id: "1" }, SUMMARY)));
      }),
    );
  });

  it("reads the opening prose where no abstract is marked", () => {
    expect(scoreOfText(`${TITLE} Department of Biology, Example University. ${INTERACTION}`)).toBe(
      scoreOf(buildArticle({ id: "1" }, SUMMARY)),
    );
  });

  it("is blind to mutation words, to which gene is named, and to how Greek is spelt", () => {
    const score = scoreOfText(INTERACTION);
    expect(scoreOfText(INTERACTION.replace("a protein", "a mutant protein"))).toBe(score);
    expect(scoreOfText(INTERACTION.replaceAll("ZRK1", "Cdc28p"))).toBe(score);
    expect(scoreOfText("It binds β-catenin.")).toBe(scoreOfText("It binds beta-catenin."));
  });
});
