import { describe, expect, it } from "vitest";
import { resourceRows } from "../../src/assets/resource-table.ts";
import { labelledSentences } from "../../src/corpora/labelled-document.ts";
import { labelPairs, maskSentence } from "../../src/corpora/labelled-sentence.ts";
import { parseLabels } from "../../src/corpora/pool-sentences.ts";
import { parseStandoff } from "../../src/corpora/standoff.ts";
import { writeSentences } from "../../src/corpora/written-sentences.ts";
import { bestThreshold, countsAt } from "../../src/evaluate/pairs.ts";
import { scorePairs } from "../../src/extract/pairs/classifier.ts";
import { parseSentence } from "../../src/extract/pairs/syntax.ts";
import { bestClass, PerceptronTrainer, scoreClasses } from "../../src/learn/perceptron.ts";
import { seededRandom } from "../../src/learn/random.ts";
import { trainSyntax } from "../../src/train/pairs/syntax.ts";
import { modelFor, pairExamples, trainWeights } from "../../src/train/pairs/weights.ts";
import { classifier, marked } from "./support.ts";

function labelled(corpus, text, interacts) {
  const entities = marked(text).mentions.map(({ start, end, name }) => ({ start, end, type: "", identity: name }));
  return { corpus, document: "", pmid: "", text, entities, pairs: labelPairs(entities, () => ({ interacts })) };
}

describe("corpora", () => {
  it("gives equivalent standoff entities one identity", () => {
    const { entities } = parseStandoff(
      "T1\tProtein 0 1\tA\r\nT2\tProtein 3 4\tB\r\nT3\tProtein 6 7\tC\r\n*\tEquiv T1 T2\r\n",
    );
    expect([...entities.values()].map(({ identity }) => identity)).toEqual(["T1", "T1", "T3"]);
  });

  it("labels pairs within a sentence and never across two", () => {
    const text = "It is <a>. Here <b> binds <c>.";
    const sentences = labelledSentences({ id: "", pmid: "", text, entities: labelled("", text).entities }, () => ({
      interacts: true,
    }));
    expect(sentences.map(({ text, entities }) => entities.map(({ start, end }) => text.slice(start, end)))).toEqual([
      ["<b>", "<c>"],
    ]);
  });

  it("masks nested names in turn, and never pairs one with the name around it", () => {
    const entities = [
      { start: 0, end: 10 },
      { start: 0, end: 1 },
      { start: 17, end: 18 },
    ];
    const masked = maskSentence({
      text: "A receptor binds B",
      entities,
      pairs: labelPairs(entities, () => ({ interacts: true })),
    });
    expect(masked.map(({ pairs }) => pairs.map(({ label }) => [label.first, label.second]))).toEqual([
      [[0, 2]],
      [[1, 2]],
    ]);
  });

  it("leaves unlabelled the open pairs of a pool sentence, and other mentions of a pair that interacts", () => {
    const { pairs } = parseLabels("0-1:1 2-3:2 4-5:1 6-7:3 8-9:4", "ab ~de");
    expect(pairs.filter(({ interacts }) => interacts)).toEqual([{ first: 0, second: 1, interacts: true }]);
    expect(pairs.map(({ first, second }) => `${first}${second}`).join(" ")).toBe("01 03 04 13 14 23 24");
  });

  it("has a pair of names for every label of the pool", () => {
    const rows = resourceRows("pairs/pool-labels.tsv");
    expect(rows.length).toBeGreaterThan(0);
    for (const [, , names, labels] of rows) expect(() => parseLabels(names, labels)).not.toThrow();
  });

  it("expands every template in full, the same way for one seed", () => {
    const sentences = writeSentences(3, seededRandom(1));
    expect(sentences).toEqual(writeSentences(3, seededRandom(1)));
    expect(sentences.filter(({ text, entities }) => /[[\]{}|$@]/.test(text) || entities.length < 2)).toEqual([]);
  });
});

describe("learning", () => {
  it("teaches the perceptron each feature's class, and keeps to the classes allowed", () => {
    const trainer = new PerceptronTrainer(4, 4);
    const scores = new Int32Array(4);
    for (let step = 0; step < 40; step++) {
      const features = Int32Array.of(step % 4, 9);
      scoreClasses(trainer, features, scores);
      trainer.learn(features, scores, 1 << (step % 4), 0b1111);
    }
    for (const feature of [0, 1, 2, 3]) {
      scoreClasses(trainer.averaged(), Int32Array.of(feature, 9), scores);
      expect(bestClass(scores, 0b1111)).toBe(feature);
    }
    expect(bestClass(scores, 0b0010)).toBe(1);
    expect(bestClass(scores, 0)).toBe(-1);
  });

  it("teaches the parser a tree, with each preposition under its phrase", () => {
    const text = "<a> sticks to <b>";
    const tags = ["NN", "VBZ", "TO", "NN"];
    const tokens = marked(text).words.map(({ start, end }, index) => ({ start, end, tag: tags[index] }));
    const dependencies = [
      { head: 1, child: 0, type: "nsubj" },
      { head: 1, child: 3, type: "prep_to" },
    ];
    const syntax = trainSyntax([{ ...labelled("", text), tokens, dependencies }], 1);
    expect(parseSentence(marked(text).words, syntax).map(({ head }) => head)).toEqual([1, -1, 3, 1]);
  });

  it("lets two corpora disagree about one sentence", () => {
    const { syntax } = classifier();
    const text = "<a> activates <b>.";
    const sentences = Array(50)
      .fill([labelled("AIMed", text, true), labelled("ComplexTome", text, false)])
      .flat();
    const weights = trainWeights(pairExamples(sentences, syntax), 1);
    const scoreAs = (corpus) =>
      scorePairs(marked(text).words, { syntax, linear: modelFor(corpus, weights) }, () => true)[0]?.probability ?? 0;
    expect(scoreAs("AIMed")).toBeGreaterThan(0.8);
    expect(scoreAs("ComplexTome")).toBeLessThan(0.2);
  });

  it("learns nothing from an enzyme that a corpus of binding leaves unmarked", () => {
    const examplesFrom = (corpus) =>
      pairExamples([labelled(corpus, "<a> phosphorylates <b>.", false)], classifier().syntax);
    expect(examplesFrom("ComplexTome")).toEqual([]);
    expect(examplesFrom("AIMed")).toHaveLength(1);
  });
});

it("measures at the best threshold, and counts a gold pair without a score as missed", () => {
  const items = [
    [0.9, true],
    [0.7, true],
    [0.66, false],
    [0, true],
    [0, false],
  ].map(([score, correct]) => ({ score, correct }));
  expect(countsAt(items, bestThreshold(items))).toEqual({ truePositives: 2, falsePositives: 0, falseNegatives: 1 });
});
