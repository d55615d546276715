import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { scoreClasses } from "../../src/evaluate/biocreative-act.ts";
import { readGoldItems, readResultClasses, readResultItems } from "../../src/evaluate/biocreative-files.ts";
import { scoreArticle, scoreItems } from "../../src/metrics/biocreative.ts";
import { scratchFiles } from "../support/scratch-files.ts";

const { file } = scratchFiles();
/** "AB C" is the pair of A and B, then C alone. */
const items = (text: string) => text.split(" ").map((item) => [...item]);

describe("scoreArticle", () => {
  it("counts each hit at the best precision from its rank on", () => {
    const scores = scoreArticle("1", items("A B C D"), items("X A B Y C Z"));
    expect(scores).toMatchObject({ precision: 0.5, recall: 0.75, f: 0.6 });
    expect(scores.auc).toBeCloseTo((2 / 3 + 2 / 3 + 3 / 5) / 4);
  });

  it("maps orthologs to the gold, and keeps the best rank of each", () => {
    const orthologs = new Map([
      ["A", ["a"]],
      ["B", ["b"]],
    ]);
    expect(scoreArticle("1", items("AB"), items("ba XA AB"), { orthologs }).hits).toEqual([true, false]);
  });

  it("drops results of other organisms before the cut-off", () => {
    const organisms = new Map(Object.entries({ A: 1, B: 1, X: 2 }));
    expect(scoreArticle("1", items("A"), items("X Y A B"), { organisms, cutoff: 1 }).hits).toEqual([true]);
    expect(() => scoreArticle("1", items("C"), [], { organisms })).toThrow("lacks the gold accession C");
  });

  it("ignores the order within a pair and trailing wrong results, and keeps AUC within recall", () => {
    const pairs = fc.array(fc.tuple(fc.constantFrom(..."ABC"), fc.constantFrom(..."ABC")));
    fc.assert(
      fc.property(pairs, pairs, (gold, results) => {
        const { auc, recall } = scoreArticle("1", gold, results);
        expect(auc).toBeLessThanOrEqual(recall + 1e-12);
        expect(scoreArticle("1", gold, [...results.map((pair) => pair.toReversed()), ["X", "Y"]]).auc).toBe(auc);
      }),
    );
  });
});

describe("an article with no result", () => {
  it("scores zero, unless it is left out", () => {
    const gold = new Map(Object.entries({ 1: items("A"), 2: items("B") }));
    const results = new Map(Object.entries({ 1: items("A"), 3: items("B") }));
    expect(scoreItems(gold, results).macro).toEqual({ precision: 0.5, recall: 0.5, f: 0.5, auc: 0.5 });
    expect(scoreItems(gold, results, { answeredOnly: true }).macro.f).toBe(1);
  });

  it("counts as wrongly classified in triage", () => {
    const gold = new Map(Object.entries({ 1: true, 2: true, 3: false, 4: false }));
    const results = [
      { id: "1", relevant: true },
      { id: "3", relevant: false },
    ];
    expect(scoreClasses(gold, results)).toMatchObject({ accuracy: 0.5, auc: 0.5, precisionAtFullRecall: 0 });
    expect(scoreClasses(gold, results, { answeredOnly: true })).toMatchObject({ accuracy: 1, correlation: 1, auc: 1 });
  });
});

describe("result files", () => {
  it.each(["1\tA\t2\t0.9\n1\tB\t1\t0.1", "1\tA\t2\n1\tB\t1", "1;A;0,1\n1;B;0,9", "pmid,accession\n1,B\n1,A"])(
    "ranks %j",
    async (content) => {
      expect((await readResultItems(file(content), "int")).get("1")).toEqual(items("B A"));
    },
  );

  it.each([
    ["1\tA\tB\t1\t0.5\n1\tB\tA\t2\t0.5", "line 2: repeats the result of line 1"],
    ["1\tA\tB\t1\t0.5\n1\tA\tC\t1\t0.5", "line 2: repeats the rank of line 1"],
    ["1\tA\tB\tfirst", "neither a rank nor a confidence"],
    ["1\tA", "expected at least 3 columns"],
  ])("refuses %j", async (content, cause) => {
    await expect(readResultItems(file(content), "ipt")).rejects.toThrow(cause);
  });

  it("ranks triage within each class", async () => {
    const results = await readResultClasses(file("a\t1\t2\t0.6\nb\tfalse\t1\t0.9\nc\t1\t1\t0.8"));
    expect(results.map(({ id, relevant }) => `${id} ${relevant}`)).toEqual(["c true", "a true", "b false"]);
  });

  it("are not taken for gold", async () => {
    await expect(readGoldItems(file("1\tA\tB\t1\t0.5"), "ipt")).rejects.toThrow("is this another file?");
  });
});
