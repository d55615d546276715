import { expect, it } from "vitest";
import { builtInConcepts } from "../../src/extract/patterns/grammar.ts";
import { inducePatterns } from "../../src/extract/patterns/induce.ts";
import { compileMatcher } from "../../src/extract/patterns/matcher.ts";
import { pairsOf, sentence } from "./support.ts";

const examples = (interacts: boolean, ...texts: string[]) =>
  texts.map((text) => ({ words: sentence(text).words, pairs: [{ first: 0, second: 1, interacts }] }));
const times = (count: number, text: string) => Array<string>(count).fill(text);

it("reduces sentences to their shortest snippets, and keeps those with a support of two", () => {
  const { patterns, literalSupport } = inducePatterns(
    examples(
      true,
      "We saw that B interacts with C in cells.",
      "B associates with C.",
      "The association between B and C is strong.",
    ),
    builtInConcepts(),
    "documents",
  );
  expect(Object.fromEntries(literalSupport)).toEqual({
    "[interactor1] {w-bind-verb-s} {w-prep-with} [interactor2]": 2,
    "{w-contact-noun} {w-prep-of} [interactor1] and [interactor2]": 1,
  });
  expect(patterns).toEqual([
    { text: "[interactor1] {w-bind-verb-s} {w-prep-with} [interactor2]", support: 2, precision: 0.5 },
  ]);
});

it("gives no pattern for a sentence without a keyword", () => {
  expect(inducePatterns(examples(true, ...times(5, "B lies near C")), builtInConcepts()).patterns).toEqual([]);
});

it("drops a pattern that is mostly wrong", () => {
  const mixed = [...examples(true, ...times(2, "B activates C")), ...examples(false, ...times(9, "B inhibits C"))];
  expect(inducePatterns(mixed, builtInConcepts()).patterns).toEqual([]);
});

it("puts a gap where snippets differ", () => {
  const texts = ["B binds hungry C", "B binds sleepy C", "B binds green round C", "B binds shy C"];
  const matcher = compileMatcher(
    inducePatterns(examples(true, ...texts), builtInConcepts()).patterns,
    builtInConcepts(),
  );
  expect(pairsOf("D binds some unseen E", matcher)).toBe("D-E");
  expect(pairsOf("D binds no E", matcher)).toBe("");
});

it("learns a negative pattern from mistakes", () => {
  const mixed = [...examples(true, ...times(12, "B binds C.")), ...examples(false, ...times(9, "B binds C promoter."))];
  const matcher = compileMatcher(inducePatterns(mixed, builtInConcepts()).patterns, builtInConcepts());
  expect(pairsOf("D binds E.", matcher)).toBe("D-E");
  expect(pairsOf("D binds E mRNA.", matcher)).toBe("");
});
