import { expect, it } from "vitest";
import { resourceRows } from "../../src/assets/resource-table.ts";
import { mayHaveCue } from "../../src/extract/pairs/screen.ts";
import { entryOf, isCue, Sense, wordLists } from "../../src/extract/pairs/vocabulary.ts";
import { termOf } from "../../src/extract/terms.ts";
import { segment } from "../../src/text/segment.ts";
import { articleOf } from "../support/interlit.ts";

function passes(text) {
  const { tokens, sentences } = segment(articleOf(text));
  return mayHaveCue(tokens, sentences[0]);
}

it("lets every listed cue and every phrase for one through", () => {
  const words = Object.entries(wordLists("word-senses.tsv")).flatMap(([sense, words]) =>
    isCue(Sense[sense]) ? [...words].map((word) => word.replace("=", "")) : [],
  );
  const phrases = resourceRows("pairs/phrases.tsv")
    .filter(([whole]) => isCue(entryOf(termOf(whole)).sense))
    .flatMap(([, firsts, lasts]) => lasts.split(" ").map((last) => `${firsts.split(" ")[0]} ${last}`));
  const cues = [...words, ...phrases, "co-purified", "cross-linked", "Y2H"];
  expect(cues.filter((cue) => !passes(`Here A ${cue} B.`))).toEqual([]);
});

it("turns away a sentence without a cue", () => {
  expect(passes("Here MDM2 lowers the level of p53.")).toBe(false);
});
