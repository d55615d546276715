import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { openLexicon } from "../../src/lexicon/lexicon.ts";
import { buildNameFilter, GOES_ON, keyPart, nameFlags } from "../../src/lexicon/name-filter.ts";
import { articleFromText, buildArticle } from "../../src/read/article-builder.ts";
import { chooseNames } from "../../src/recognize/proteins/one-sense.ts";
import { BALANCED_THRESHOLD, loadRecognizer, recognizeProteins } from "../../src/recognize/proteins.ts";
import { segment } from "../../src/text/segment.ts";
import { awkwardText } from "../text/awkward-text.ts";

const builtIn = loadRecognizer(openLexicon());

function namesIn(article, { recognizer = builtIn, ...options } = {}) {
  const names = recognizeProteins(segment(article), recognizer, { threshold: BALANCED_THRESHOLD, ...options });
  return names.map((name) => ({ ...name, text: article.text.slice(name.start, name.end) }));
}
const found = (text, options) => namesIn(articleFromText("1", text), options).map((name) => name.text);

describe("recognizeProteins", () => {
  it.each([
    ["symbols", "We show that MDM2 binds p53.", ["MDM2", "p53"]],
    ["Greek letters", "IκBα does not bind β-catenin.", ["IκBα", "β-catenin"]],
    ["both forms of an abbreviation", "It binds focal adhesion kinase (FAK).", ["focal adhesion kinase", "FAK"]],
    ["names that no lexicon has", "The kinase Qzv7 phosphorylates Wrbx2.", ["Qzv7", "Wrbx2"]],
    ["no cell line, reagent or figure", "HeLa cells were washed in PBS with 5 mM EDTA (Fig. 2B).", []],
    ["no short form of something else", "We measured cerebral blood flow (CBF) in the patients.", []],
  ])("finds %s", (_, text, expected) => {
    expect(found(text)).toEqual(expected);
  });

  it("never joins the cells of a table", () => {
    const article = buildArticle({ id: "1" }, [{ kind: "table", section: "results", text: "cyclin\tCDK2\tkinase" }]);
    const texts = namesIn(article, { threshold: 0.01 }).map(({ text }) => text);
    expect(texts).toContain("CDK2");
    expect(texts.join()).not.toContain("\t");
  });

  it("finds the names throughout a sentence of any length", () => {
    expect(found("we show that MDM2 binds p53 and ".repeat(1000))).toEqual(Array(1000).fill(["MDM2", "p53"]).flat());
  });

  it("gives the names of the one best labeling all the confidence", () => {
    const names = namesIn(articleFromText("1", "We show that MDM2 binds p53."), { nBest: 1 });
    expect(names.map(({ confidence }) => confidence)).toEqual([1, 1]);
  });

  it("is surer of a name once a lexicon has it, with no retraining", () => {
    const confidenceWith = (text) => {
      const recognizer = loadRecognizer({ nameFilter: () => buildNameFilter([{ text, kind: "symbol" }]) });
      return namesIn(articleFromText("1", "We then looked at Qzv7."), { recognizer, threshold: 0.01 })[0].confidence;
    };
    expect(confidenceWith("QZV7")).toBeGreaterThan(confidenceWith("WRBX2"));
  });

  it("gives ordered, disjoint spans of whole characters, whatever it tagged before", () => {
    fc.assert(
      fc.property(awkwardText, awkwardText, (text, other) => {
        const names = namesIn(articleFromText("1", text), { threshold: 0.1 });
        names.forEach((name, index) => {
          expect(name.start).toBeGreaterThanOrEqual(names[index - 1]?.end ?? 0);
          expect(name.text).toMatch(/^\S(?:.*\S)?$/u);
          expect(name.text).not.toMatch(/\p{Cs}/u);
          expect(name.confidence >= 0.1 && name.confidence <= 1).toBe(true);
        });
        found(other);
        expect(namesIn(articleFromText("1", text), { threshold: 0.1 })).toEqual(names);
      }),
    );
  });
});

describe("one sense per document", () => {
  const candidate = (text, start, confidence) => ({
    text,
    start,
    end: start + text.length,
    confidence,
    worth: confidence,
  });

  it("gives every mention of a text the confidence of the surest", () => {
    expect(chooseNames([candidate("Hh", 0, 0.05), candidate("Hh", 9, 0.9)], 0.5)).toEqual([
      { start: 0, end: 2, confidence: 0.9 },
      { start: 9, end: 11, confidence: 0.9 },
    ]);
  });

  it("does not lift another spelling", () => {
    expect(chooseNames([candidate("was", 0, 0.05), candidate("WAS", 9, 0.9)], 0.5)).toMatchObject([{ start: 9 }]);
  });

  it("does not let a name that is sure elsewhere break up a longer one", () => {
    const candidates = [candidate("HD", 0, 0.1), candidate("HD gene", 0, 0.8), candidate("HD", 20, 0.99)];
    expect(chooseNames(candidates, 0.5).map(({ end }) => end)).toEqual([7, 22]);
  });
});

describe("the name filter", () => {
  const filter = buildNameFilter([{ text: "β-Arrestin 2", kind: "full-name" }]);
  const flagsOf = (key) => nameFlags(filter, keyPart(key).hash);

  it("knows a name whatever its case, spacing and Greek spelling", () => {
    expect(flagsOf("betaarrestin2")).toBeGreaterThan(GOES_ON);
  });

  it("tells the start of a name from a name, and from other words", () => {
    expect([flagsOf("beta"), flagsOf("arrestin")]).toEqual([GOES_ON, 0]);
  });
});
