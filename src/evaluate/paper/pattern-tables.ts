/** The counts of section 3.2, and Table 4. */
import { type Induction, MIN_SUPPORT } from "../../extract/patterns/induce.ts";
import { isNegative, mergePatterns } from "../../extract/patterns/language.ts";
import { ratio, sum } from "../../metrics/measures.ts";
import { percent, type ReportTable } from "../report.ts";

/** As many as the paper lists. */
const TABLE_4_ROWS = 24;

const PUBLISHED_COUNTS = [
  ["the paper, BioCreative II.5", 1409, 971, 200, "50.3", 200, 0],
  ["the paper, BioCreative II", 18206, 11062, 4608, "", 4608, 0],
  ["the paper, merged", "", "", "", "", 4774, 0],
];

const supportsOf = ({ literalSupport }: Induction): number[] => [...literalSupport.values()];

export function patternCountTable(sets: Record<string, Induction>): ReportTable {
  const rows = Object.entries(sets).map(([name, induction]) => {
    const supports = supportsOf(induction);
    const frequent = supports.filter((support) => support >= MIN_SUPPORT);
    const { patterns } = induction;
    return [
      name,
      sum(supports),
      supports.length,
      frequent.length,
      percent(ratio(sum(frequent), sum(supports))),
      patterns.length,
      patterns.filter(isNegative).length,
    ];
  });
  const merged = mergePatterns(...Object.values(sets).map(({ patterns }) => patterns));
  return {
    title: "Pattern counts and coverage (3.2)",
    columns: [
      "source",
      "snippets",
      "distinct patterns",
      `with support of ${MIN_SUPPORT} or more`,
      "% of snippets that these cover",
      "patterns used",
      "negative among them",
    ],
    rows: [...rows, ["merged", "", "", "", "", merged.length, merged.filter(isNegative).length], ...PUBLISHED_COUNTS],
  };
}

export function topPatternTable(induction: Induction): ReportTable {
  const top = [...induction.literalSupport].sort(([, first], [, second]) => second - first).slice(0, TABLE_4_ROWS);
  const coverage = percent(ratio(sum(top.map(([, support]) => support)), sum(supportsOf(induction))));
  const precisions = new Map(induction.patterns.map(({ text, precision }) => [text, precision.toFixed(2)]));
  return {
    title: `Table 4: the patterns with the highest support in the articles, covering ${coverage}% of their snippets`,
    columns: ["pattern", "support", "precision"],
    rows: top.map(([text, support]) => [`\`${text}\``, support, precisions.get(text) ?? "too low to use"]),
  };
}
