/** Tables 1 to 3, and the comparisons that vary one setting of `s01`. Scores are macro averages over all articles. */
import type { PpiGoldArticle } from "../../corpora/ppi-gold.ts";
import type { Lexicon } from "../../lexicon/lexicon.ts";
import { resolveSettings } from "../../pipeline/preset.ts";
import type { PaperPreset } from "../../train/paper/thresholds.ts";
import { type Item, type ItemsByArticle, type ScoringOptions, scoreItems, type TaskScores } from "../biocreative.ts";
import { percent, type ReportTable } from "../report.ts";
import type { PresetRun } from "./preset-runs.ts";

type Task = "proteins" | "pairs";

export interface Benchmark {
  articles: readonly PpiGoldArticle[];
  /** The challenge's second scoring: homonym orthologs mapped, then other organisms filtered out. */
  mapping: ScoringOptions;
}

/** The paper's Table 3: raw F, and F after mapping. */
const PUBLISHED: Record<PaperPreset, Record<Task, [number, number]>> = {
  s01: { pairs: [22.1, 30.1], proteins: [42.9, 55.1] },
  s02: { pairs: [3.1, 16.1], proteins: [21.9, 35.5] },
  s03: { pairs: [3.0, 15.9], proteins: [20.0, 34.7] },
  s19: { pairs: [3.7, 11.9], proteins: [22.6, 39.6] },
  s20: { pairs: [4.6, 14.6], proteins: [16.7, 32.1] },
};
const MIN_SPECIES_PROTEINS = 5;

const membersOf = (pairs: readonly Item[]): Item[] => pairs.flat().map((accession) => [accession]);

function scoreTask(
  task: Task,
  articles: Benchmark["articles"],
  results: ItemsByArticle,
  options?: ScoringOptions,
): TaskScores {
  const view = (pairs: readonly Item[]): readonly Item[] => (task === "pairs" ? pairs : membersOf(pairs));
  return scoreItems(
    new Map(articles.map(({ article, pairs }) => [article.id, view(pairs)])),
    new Map([...results].map(([id, pairs]) => [id, view(pairs)])),
    options,
  );
}

export function taskTable(
  task: Task,
  runs: ReadonlyMap<PaperPreset, PresetRun>,
  { articles, mapping }: Benchmark,
): ReportTable {
  const rows = [undefined, mapping].flatMap((options, mapped) =>
    [...runs].map(([preset, { pairs }]) => {
      const { macro, counts } = scoreTask(task, articles, pairs, options);
      const scores = [macro.precision, macro.recall, macro.f, macro.auc].map(percent);
      return [
        preset,
        mapped ? "mapped" : "raw",
        counts.truePositives + counts.falsePositives,
        ...scores,
        PUBLISHED[preset][task][mapped].toFixed(1),
      ];
    }),
  );
  return {
    title: task === "proteins" ? "Table 1: interacting proteins (INT)" : "Table 2: interaction pairs (IPT)",
    columns: ["preset", "scoring", "results", "P", "R", "F", "AUC iP/R", "the paper's F, on its corpus"],
    rows,
  };
}

const F_COLUMNS = ["pair F", "pair F, mapped", "protein F", "protein F, mapped", "pair F, curated", "pair F, sealed"];

function fScores({ pairs }: PresetRun, { articles, mapping }: Benchmark): string[] {
  const subsets = [articles.filter(({ curated }) => curated), articles.filter(({ sealed }) => sealed)];
  return [
    ...(["pairs", "proteins"] as const).flatMap((task) => [
      scoreTask(task, articles, pairs),
      scoreTask(task, articles, pairs, mapping),
    ]),
    ...subsets.map((subset) => scoreTask("pairs", subset, pairs)),
  ].map(({ macro }) => percent(macro.f));
}

export function compositionTable(runs: ReadonlyMap<PaperPreset, PresetRun>, benchmark: Benchmark): ReportTable {
  return {
    title: "Table 3: the five configurations",
    columns: ["preset", "finds pairs by", "CPU ms an article", ...F_COLUMNS],
    rows: [...runs].map(([preset, run]) => [
      preset,
      resolveSettings({ preset }).finders.join(", "),
      run.milliseconds.toFixed(0),
      ...fScores(run, benchmark),
    ]),
  };
}

export function variantTable(
  title: string,
  variants: readonly [string, PresetRun][],
  benchmark: Benchmark,
): ReportTable {
  return {
    title,
    columns: ["setting", ...F_COLUMNS],
    rows: variants.map(([name, run]) => [name, ...fScores(run, benchmark)]),
  };
}

/** Pooled over articles, for the species that have enough gold proteins. */
export function speciesTable({ pairs, named }: PresetRun, { articles }: Benchmark, lexicon: Lexicon): ReportTable {
  const gold = new Map(articles.map((one) => [one.article.id, membersOf(one.pairs)]));
  const reported = new Map([...pairs].map(([id, items]) => [id, membersOf(items)]));
  const accessions = new Set([...gold.values(), ...reported.values()].flat(2));
  const speciesOf = new Map([...accessions].map((accession) => [accession, lexicon.entry(accession)?.species]));
  const rows = [...new Set(speciesOf.values())].flatMap((species) => {
    const only = (items: ItemsByArticle): ItemsByArticle =>
      new Map([...items].map(([id, list]) => [id, list.filter(([accession]) => speciesOf.get(accession) === species)]));
    const { micro, counts } = scoreItems(only(gold), only(reported));
    const count = counts.truePositives + counts.falseNegatives;
    const scores = [scoreItems(only(gold), named).micro.recall, micro.precision, micro.recall, micro.f].map(percent);
    return count < MIN_SPECIES_PROTEINS ? [] : [[species ?? "not in the lexicon", count, ...scores]];
  });
  return {
    title: "Normalisation by species (3.4.3), with s01",
    columns: ["species", "gold proteins", "% identified anywhere in the article", "INT P", "INT R", "INT F"],
    rows: rows.sort((first, second) => Number(second[1]) - Number(first[1])),
  };
}
