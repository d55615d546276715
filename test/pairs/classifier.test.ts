import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { writeSentences } from "../../src/corpora/written-sentences.ts";
import { MENTION_REACH } from "../../src/extract/pairs/analysis.ts";
import { classifyPairs, pairFeatures, scorePairs } from "../../src/extract/pairs/classifier.ts";
import { NO_HEAD } from "../../src/extract/pairs/nodes.ts";
import { parseSentence } from "../../src/extract/pairs/syntax.ts";
import { splitWords } from "../../src/extract/words.ts";
import { LinearScorer } from "../../src/learn/linear.ts";
import { seededRandom } from "../../src/learn/random.ts";
import { SENTENCES } from "./sentences.ts";
import { affirmed, classifier, classify, marked } from "./support.ts";

describe.each(Object.entries(SENTENCES))("%s", (_, sentences) => {
  it.each(sentences)("%s affirms [%s] and nothing else", (text, pairs) => {
    expect(affirmed(text, 0.5)).toBe(pairs);
    expect(affirmed(text, 0.3)).toBe(pairs);
  });
});

it("is not tested on its own training sentences", () => {
  const plain = (text) => text.toLowerCase().replace(/<\w+>/g, "<>");
  const trained = new Set(writeSentences(30, seededRandom(1)).map(({ text }) => plain(text)));
  const tested = Object.values(SENTENCES).flatMap((sentences) => sentences.map(([text]) => plain(text)));
  expect(tested.filter((text) => trained.has(text))).toEqual([]);
});

describe("assertions", () => {
  it.each([
    ["negated", "<a> did not bind <b>."],
    ["negated", "No interaction between <a> and <b> was seen."],
    ["negated", "<a> bound <c>, but not <b>."],
    ["negated", "<a> did not bind or phosphorylate <b>."],
    ["negated", "<a> was absent from the <b> precipitates."],
    ["speculated", "<a> may interact with <b>."],
    ["speculated", "We asked whether <a> binds <b>."],
    ["speculated", "Does <a> bind <b>?"],
    ["speculated", "Lysates were immunoprecipitated with anti-<a> and blotted with anti-<b>."],
    ["affirmed", "The mutation did not affect the binding of <a> to <b>."],
    ["affirmed", "<a> without its tail binds <b>."],
    ["affirmed", "<a> binds not only <b> but also <c>."],
    ["affirmed", "We asked whether the <a>-<b> interaction needs calcium."],
    ["affirmed", "It is not surprising that <a> binds <b>."],
  ])("keeps the pair as %s in: %s", (assertion, text) => {
    const pair = classify(text).find(({ name }) => name === "ab");
    expect(pair.assertion).toBe(assertion);
    expect(pair.probability).toBeGreaterThan(0.3);
  });
});

it.each([
  ["binding clause", "<a> binds <b>."],
  ["binding phrase", "The interaction of <a> with <b> is weak."],
  ["complex notation", "The <a>-<b> complex is stable."],
  ["modification clause", "<a> phosphorylates <b>."],
  ["binding gapping", "<c> binds to <d> and <a> to <b>."],
])("names the rule %s for: %s", (rule, text) => {
  expect(classify(text).find(({ name }) => name === "ab").rule).toBe(rule);
});

it("follows a pronoun to its protein", () => {
  expect(affirmed("<a> enters the nucleus, where it binds <b>.", 0.5)).toBe("ab");
});

it("does not pair a protein with itself", () => {
  expect(classify("<a> binds <a>.")).toEqual([]);
});

it("scores a sentence without a cue only when asked to", () => {
  const { words } = marked("<a> activates <b>.");
  expect(classifyPairs(words, classifier())).toEqual([]);
  expect(
    scorePairs(words, { ...classifier(), linear: { weights: new Int16Array(1), scale: 1, bias: 0 } }, () => true),
  ).toHaveLength(1);
});

it.each(["X binds X and ", "X, ", "X-", "X binds its X ", "binding of ( X "])(
  "gives a bounded number of pairs for each protein in a long run of %j",
  (unit) => {
    const text = `binding of ${unit.repeat(1000)}`;
    const mentions = [...text.matchAll(/X/g)].map(({ index }) => ({ start: index, end: index + 1 }));
    const pairs = classifyPairs(splitWords(text, { start: 0, end: text.length }, mentions), classifier());
    expect(pairs.length).toBeLessThan(mentions.length * MENTION_REACH);
    expect(pairs.filter(({ first, second }) => second - first >= MENTION_REACH)).toEqual([]);
  },
);

describe("on any string of words", () => {
  const PIECES = `<a> <b> <c> <d> <a> <b> binds bound binding interaction complex phosphorylated precipitated of to with
    between and or but not no , ; : ( ) - / + Δ 's the its it that which whether if although was may respectively each
    other pulled down GST anti D246C 12 domain promoter genetic unlike than as well ?`.split(/\s+/);
  const texts = fc
    .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom(" ", " ", " ", "")), { maxLength: 30, size: "max" })
    .map((pieces) => pieces.flat().join(""));
  const RUNS = { numRuns: 3000 };

  it("builds one tree that holds every mention once, in order", () => {
    fc.assert(
      fc.property(texts, (text) => {
        const { words, mentions } = marked(text);
        const nodes = parseSentence(words, classifier().syntax);
        expect(nodes.flatMap(({ members }) => members.map(({ mention }) => mention))).toEqual([...mentions.keys()]);
        expect(nodes.filter(({ head }) => head === NO_HEAD)).toHaveLength(Math.min(nodes.length, 1));
        const ancestor = (index, steps) =>
          steps === 0 || index === NO_HEAD ? index : ancestor(nodes[index].head, steps - 1);
        expect(nodes.filter((_, index) => ancestor(index, nodes.length) !== NO_HEAD)).toEqual([]);
      }),
      RUNS,
    );
  });

  it("gives each pair once, in order and with a probability", () => {
    fc.assert(
      fc.property(texts, (text) => {
        const pairs = classify(text);
        expect(new Set(pairs.map(({ first, second }) => `${first} ${second}`)).size).toBe(pairs.length);
        expect(pairs.filter(({ first, second, probability }) => !(first < second && probability <= 1))).toEqual([]);
      }),
      RUNS,
    );
  });

  it("trains on the very features that it scores", () => {
    fc.assert(
      fc.property(texts, (text) => {
        const { words } = marked(text);
        const scorers = new Map();
        pairFeatures(
          words,
          classifier(),
          () => true,
          (first, second) => {
            scorers.set(`${first} ${second}`, new LinearScorer(classifier().linear));
            return scorers.get(`${first} ${second}`);
          },
        );
        for (const { first, second, probability } of scorePairs(words, classifier(), () => true))
          expect(scorers.get(`${first} ${second}`).probability()).toBeCloseTo(probability, 9);
      }),
    );
  });
});
