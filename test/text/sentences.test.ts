import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { articleFromText, buildArticle } from "../../src/read/article-builder.ts";
import { segment } from "../../src/text/segment.ts";
import { awkwardText } from "./awkward-text.ts";

const textsOf = (article) => segment(article).sentences.map(({ start, end }) => article.text.slice(start, end));
const sentencesOf = (text) => textsOf(articleFromText("1", text));

describe("sentences", () => {
  it.each([
    ["a figure's number", "Cdc28 bound Cks1 (Fig. 2) and Cln2 (Figs. S1 and S2)."],
    ["et al.", "Lee et al. (2004) and Kim et al. showed this."],
    ["an abbreviated genus", "It was made in E. coli and in Sch. pombe cells."],
    ["e.g. and i.e.", "Some kinases, e.g. Src, are active, i.e. Tyr416 is modified."],
    ["a decimal point", "We added 0.5 mM ATP at pH 7.4 for 1.5 h."],
    ["a person's initials", "The plasmid was a gift from J. Doe and A. B. Roe."],
    ["a catalogue number", "The antibody (cat. no. 9102) was diluted."],
    ["a list's label", "1. Cells were lysed."],
    ["a question inside a sentence", "We asked (why not?) whether it binds."],
  ])("do not end at %s", (_, text) => {
    expect(sentencesOf(text)).toEqual([text]);
  });

  it.each([
    ["a name that ends in a capital", "Cdk2 binds cyclin A.", "The complex is active."],
    ["such a name, before another", "Cdk2 binds cyclin A.", "KEAP1 does not."],
    ["a stop before a name in lower case", "MDM2 was depleted.", "p53 then rose."],
    ["a stop before a Greek letter", "Axin was depleted.", "β-catenin then rose."],
    ["et al. before a capital", "This was shown by Lee et al.", "We confirmed it."],
    ["a name that looks like an abbreviation", "The cells released NO.", "5 min later they died."],
    ["a citation in brackets", "They bind. [3, 4]", "This needs ATP."],
    ["a superscript citation", "They bind.12,13", "This needs ATP."],
    ["a closing bracket", "(They bind.)", "This needs ATP."],
    ["a question mark", "Do they bind?", "They do."],
  ])("end at %s", (_, first, second) => {
    expect(sentencesOf(`${first} ${second}`)).toEqual([first, second]);
  });

  it("keeps a heading whole, and makes a sentence of each row of a table", () => {
    const article = buildArticle({ id: "1" }, [
      { kind: "heading", section: "results", text: "Results. Binding" },
      { kind: "table", section: "results", text: "Bait\tPrey\nRad51\tYes. Strong" },
    ]);
    expect(textsOf(article)).toEqual(["Results. Binding", "Bait\tPrey", "Rad51\tYes. Strong"]);
  });

  it("hold every token once, and never cross a passage", () => {
    fc.assert(
      fc.property(fc.array(awkwardText, { maxLength: 4 }), (texts) => {
        const drafts = texts.map((text) => ({ kind: "paragraph", section: "body", text }) as const);
        const { article, tokens, sentences } = segment(buildArticle({ id: "1" }, drafts));
        let next = 0;
        for (const { start, end, passage, firstToken, endToken } of sentences) {
          expect([firstToken, start, end]).toEqual([next, tokens.starts[firstToken], tokens.ends[endToken - 1]]);
          expect(start).toBeGreaterThanOrEqual(article.passages[passage].start);
          expect(end).toBeLessThanOrEqual(article.passages[passage].end);
          next = endToken;
        }
        expect(next).toBe(tokens.count);
      }),
    );
  });
});
