import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { packagePath } from "../../src/assets/paths.ts";
import { matchPatterns } from "../../src/extract/patterns/match.ts";
import { loadMatcher } from "../../src/extract/patterns/matcher.ts";
import { matcherOf, pairsOf, sentence } from "./support.ts";

const table4 = loadMatcher({ patterns: packagePath("resources/table4-patterns.txt") });
const learnt = loadMatcher();

describe("the patterns of Table 4", () => {
  it.each([
    "the association between B and C",
    "the B-C complex",
    "the B–C complex",
    "B co-localizes with C",
    "B interacts with the C",
    "B interacts with the cytoplasmic domain of C",
    "B is required for C",
    "a novel role for B in C accumulation",
    "B can bind C",
  ])("match %s", (text) => expect(pairsOf(text, table4)).toBe("B-C"));

  it.each(["B does not interact with C", "B and C were measured", "B binds DNA, unlike C"])("do not match %s", (text) =>
    expect(pairsOf(text, table4)).toBe(""),
  );
});

it("reads the notation of Fig. 2", () => {
  const matcher = matcherOf(
    "[interactor1], {w-determiner}? {w-interact-attachment} partner {w-preposition-of} [interactor2]",
    "{w-interact-regulation-noun-s} {w-preposition-of} [interactor1] {w-preposition-by} [interactor2]",
    "{w-interact-activity-noun-s} {w-preposition-of} [interactor1] and [interactor2]",
  );
  expect(pairsOf("localization of B, a binding partner of C, in", matcher)).toBe("B-C");
  expect(pairsOf("modification of B by C", matcher)).toBe("B-C");
  expect(pairsOf("binding activity between B and C", matcher)).toBe("B-C");
});

describe("coordination, with the learnt patterns", () => {
  it.each([
    ["B binds to C and D to E.", "B-C D-E"],
    ["B binds to C, D to E, and F to G.", "B-C D-E F-G"],
    ["B binds C and D binds E.", "B-C D-E"],
    ["B binds C, D and the human E.", "B-C B-D B-E"],
    ["B interacts with C as well as D.", "B-C B-D"],
    ["B and C interact with D.", "B-D C-D"],
    ["B and C bind D and E, respectively.", "B-D C-E"],
    ["B bound C, but not D.", "B-C"],
    ["B (C) interacts with D.", "B-D C-D"],
    ["B, C and D form a complex.", "B-C B-D C-D"],
    ["We purified B/C and D/E complexes.", "B-C D-E"],
    ["B did not interact with C.", ""],
    ["B binds the C promoter.", ""],
    ["We detected no binding between B and C.", ""],
  ])("%s gives %s", (text, pairs) => expect(pairsOf(text, learnt)).toBe(pairs));
});

it.each([
  ["B binds to C, D and E", "B-C B-D B-E"],
  ["B binds to C and D to E", "B-C D-E"],
  ["B binds to C and D binds to E", "B-C D-E"],
  ["B (C) binds to D", "B-D C-D"],
])("one plain pattern is enough for %s", (text, pairs) => {
  expect(pairsOf(text, matcherOf("[interactor1] binds to [interactor2]"))).toBe(pairs);
});

describe("conflicts", () => {
  const binds = "[interactor1] binds [interactor2]";

  it("a negative pattern cancels a match that it covers", () => {
    const matcher = matcherOf(binds, `NOT ${binds} {c-nucleic-acid}`);
    expect(pairsOf("B binds C promoter, and D binds E", matcher)).toBe("D-E");
  });

  it("a longer match outlasts a negative pattern", () => {
    const matcher = matcherOf(binds, `NOT ${binds} promoter`, `${binds} promoter complexes`);
    expect(pairsOf("B binds C promoter complexes", matcher)).toBe("B-C");
  });

  it("a match on a whole list cancels one between its members, unless a slash joins them", () => {
    const matcher = matcherOf(binds, "binds [interactor1] and [interactor2]", "binds [interactor1] / [interactor2]");
    expect(pairsOf("B binds C and D", matcher)).toBe("B-C B-D");
    expect(pairsOf("B binds C/D", matcher)).toBe("B-C B-D C-D");
  });

  it("the most precise pattern names the match, and the longest among equals", () => {
    const nameOf = (...lines: string[]) =>
      matchPatterns(sentence("B binds C tightly").words, matcherOf(...lines))[0].pattern.text;
    expect(nameOf(`${binds}\t5\t0.9`, `${binds} tightly\t5\t0.5`)).toBe(binds);
    expect(nameOf(`${binds}\t5\t0.5`, `${binds} tightly\t5\t0.5`)).toBe(`${binds} tightly`);
  });
});

it("agrees with a regular expression for each pattern", () => {
  const word = fc.constantFrom("x", "y", "z");
  const elements = fc.array(fc.tuple(fc.constantFrom("x", "y", "z", "{w-unlisted}"), fc.constantFrom("", "?", "*")), {
    maxLength: 3,
  });
  const words = fc.array(word, { maxLength: 4 });
  const patterns = fc.array(fc.tuple(elements, elements, elements), { minLength: 1, maxLength: 4 });
  let matched = 0;
  fc.assert(
    fc.property(patterns, words, words, words, (parts, left, middle, right) => {
      const written = parts.map((part) => part.map((list) => list.map((element) => element.join(""))));
      const matcher = matcherOf(
        ...written.map(([a, b, c]) => [...a, "[interactor1]", ...b, "[interactor2]", ...c].join(" ")),
      );
      const tokens = [...left, "B", ...middle, "C", ...right];
      const expected = written.some(([a, b, c]) =>
        new RegExp([...a, "B", ...b, "C", ...c].join("").replaceAll("{w-unlisted}", "[xyz]")).test(tokens.join("")),
      );
      matched += +expected;
      expect(pairsOf(tokens.join(" "), matcher)).toBe(expected ? "B-C" : "");
    }),
    { numRuns: 500 },
  );
  expect(matched).toBeGreaterThan(10);
});

it("gives a bounded number of pairs a word for a huge list", () => {
  const { words } = sentence(`B binds ${"C, ".repeat(3000)}and D.`);
  const { length } = matchPatterns(words, learnt);
  expect(length).toBeGreaterThan(0);
  expect(length).toBeLessThan(words.length);
});

it("finds each statement of a giant sentence once, and cancels as in a short one", () => {
  const matcher = matcherOf("[interactor1] binds [interactor2]", "NOT no [interactor1] binds [interactor2]");
  const { words } = sentence("B binds C ; no D binds E ; ".repeat(1200));
  expect(matchPatterns(words, matcher).map(({ first }) => first)).toEqual(
    Array.from({ length: 1200 }, (_, n) => 4 * n),
  );
});

it("names the same pattern whichever sentences came before", () => {
  const word = fc.constantFrom(..."B C binds interacts with the complex of and - , domain large".split(" "));
  const texts = fc.array(fc.array(word, { minLength: 4, maxLength: 12 }), { minLength: 300, maxLength: 300 });
  const sentences = fc.sample(texts, 1)[0].map((words) => sentence(words.join(" ")).words);
  const [forwards, backwards] = [loadMatcher(), loadMatcher()];
  const expected = sentences.map((words) => matchPatterns(words, forwards));
  expect(expected.flat().length).toBeGreaterThan(0);
  expect(sentences.toReversed().map((words) => matchPatterns(words, backwards))).toEqual(expected.toReversed());
});
