import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { packagePath } from "../../src/assets/paths.ts";
import { scoreResultFile } from "../../src/evaluate/biocreative-report.ts";

const VECTORS = packagePath("../shared/data/articles/bceval-spec/vectors");

/** Our scores in the order in which bceval prints its own. */
async function printedNumbers(command: string) {
  const words = command.split(/ +/);
  const after = (flag: string) => (words.includes(flag) ? words[words.indexOf(flag) + 1] : undefined);
  const fileAfter = (flag: string) => after(flag) && join(VECTORS, after(flag) as string);
  const [results, gold] = words.slice(-2).map((name) => join(VECTORS, name));
  const { scores } = await scoreResultFile(words[0].slice(2).toLowerCase() as "int", results, gold, {
    ho: fileAfter("--ho"),
    of: fileAfter("--of"),
    cutoff: after("-k") ? Number(after("-k")) : undefined,
    answeredOnly: !words.includes("--all"),
  });
  const { truePositives: tp, falsePositives: fp, falseNegatives: fn } = scores.counts;
  if ("macro" in scores) {
    const averages = [scores.micro, scores.deviation, scores.macro].flatMap((s) => [s.precision, s.recall, s.f, s.auc]);
    return [scores.articles.length, tp + fp, tp, fp, fn, ...averages];
  }
  const tn = scores.counts.trueNegatives;
  const { sensitivity, specificity, accuracy, correlation, precisionAtFullRecall, auc } = scores;
  return [
    tp,
    fp,
    fn,
    tn,
    sensitivity,
    specificity,
    accuracy,
    correlation,
    tp + fn,
    fp + tn,
    precisionAtFullRecall,
    auc,
  ];
}

describe.skipIf(!existsSync(VECTORS))("bceval 2.3.1", () => {
  it("is reproduced in every recorded run, to the five decimals that it prints", async () => {
    const runs = readFileSync(join(VECTORS, "expected-v2.3.1.txt"), "utf8").split("$ bc-evaluate ").slice(1);
    expect(runs).toHaveLength(13);
    for (const run of runs) {
      const [command, ...output] = run.split("\n");
      const expected = (output.join("\n").match(/\d[\d.]*/g) ?? []).map(Number);
      const actual = (await printedNumbers(command)).map((value) => Number(value.toFixed(5)));
      expect(actual, command).toEqual(expected);
    }
  });
});
