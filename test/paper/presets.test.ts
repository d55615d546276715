import { describe, expect, it } from "vitest";
import { packagePath } from "../../src/assets/paths.ts";
import { loadMatcher } from "../../src/extract/patterns/matcher.ts";
import { hashText } from "../../src/learn/hash.ts";
import { stagesOver } from "../../src/pipeline/paper-stages.ts";
import { resolveSettings } from "../../src/pipeline/preset.ts";
import { bestThresholds, PAPER_PRESETS, reportedPairs } from "../../src/train/paper/thresholds.ts";
import { grounded } from "./support.ts";

/** Introductions are irrelevant and all else is relevant. */
const weights = new Float32Array(2 ** 20);
weights[hashText("section introduction") & (weights.length - 1)] = -20;
const matcher = loadMatcher({ patterns: packagePath("resources/table4-patterns.txt") });
const stages = stagesOver({ matcher: () => matcher, relevance: () => ({ weights, scale: 1, bias: 10, hash: "" }) });

const thrice = (text: string, rest = {}) => Array(3).fill({ text, ...rest });
const article = grounded(
  ...thrice("B binds the large C"),
  ...thrice("D binds E", { section: "introduction" }),
  ...thrice("F lies near G"),
  "H binds J",
  "K lies near L and M",
  ...thrice("N binds N"),
  { kind: "figure-caption", text: "Cells had P in them. Blots show Q as well." },
  ...thrice("S\tbinds\tT", { kind: "table" }),
);

function pairsUnder(preset, options = {}) {
  const relevanceThreshold = preset === "s19" ? 0 : 0.1;
  const settings = resolveSettings({ preset, threshold: 0, relevanceThreshold, ...options });
  return reportedPairs(article, settings, stages)
    .map(({ accessions }) => accessions.join(""))
    .sort()
    .join(" ");
}

it.each([
  ["s01", "BC"],
  ["s19", "BC DE"],
  ["s02", "BC FG"],
  ["s03", "BC FG HJ PQ"],
  ["s20", "BC FG HJ KL KM LM PQ"],
])("%s reports %s", (preset, pairs) => expect(pairsUnder(preset)).toBe(pairs));

it.each([
  [{ minSupport: 1 }, "BC HJ"],
  [{ selfInteractions: true }, "BC NN"],
  [{ relevanceThreshold: 0 }, "BC DE"],
  [{ relevanceThreshold: 0, threshold: 0.5 }, "BC"],
  [{ simplification: "without" }, ""],
  [{ simplification: "or" }, "BC"],
])("s01 with %j reports %j", (options, pairs) => expect(pairsUnder("s01", options)).toBe(pairs));

it.each(PAPER_PRESETS)("%s takes the nearest species and splits no clause", (preset) => {
  expect(resolveSettings({ preset })).toMatchObject({ speciesStrategy: "nearest", splitClauses: false });
});

it("ships higher thresholds for s02 and s03 than for the presets with low ones", () => {
  const of = (preset) => resolveSettings({ preset });
  for (const name of ["mentionThreshold", "identificationThreshold"]) {
    const low = Math.max(...["s01", "s19", "s20"].map((preset) => of(preset)[name]));
    expect(Math.min(of("s02")[name], of("s03")[name])).toBeGreaterThan(low);
  }
  expect(of("s19").relevanceThreshold).toBe(0);
});

describe("fitting thresholds", () => {
  const trials = [
    { thresholds: "loose", scores: { recall: 0.6, f: 0.1 } },
    { thresholds: "nearly as loose", scores: { recall: 0.595, f: 0.2 } },
    { thresholds: "tight", scores: { recall: 0.3, f: 0.4 } },
  ];
  const fitted = (preset) => bestThresholds(preset, [new Map([[preset, trials]])]);

  it("takes the best F", () => expect(fitted("s01")).toBe("tight"));
  it("gives up little recall for s20", () => expect(fitted("s20")).toBe("nearly as loose"));
});
