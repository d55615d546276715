/** Tables 1 to 3, and the comparisons that vary one setting of `s01`. Scores are macro averages over all articles. */
import { cpus } from "node:os";
import type { PpiGoldArticle } from "../../corpora/ppi-gold.ts";
import type { Lexicon } from "../../lexicon/lexicon.ts";
import {
  type Item,
  type ItemsByArticle,
  type ScoringOptions,
  scoreItems,
  type TaskScores,
} from "../../metrics/biocreative.ts";
import { resolveSettings } from "../../pipeline/preset.ts";
import type { PaperPreset } from "../../train/paper/thresholds.ts";
import { percent, type ReportTable } from "../report.ts";
import type { PresetRun } from "./preset-runs.ts";

type Task = "proteins" | "pairs";

export interface Benchmark {
  articles: readonly PpiGoldArticle[];
  /** The challenge's second scoring: homonym orthologs mapped, then other organisms filtered out. */
  mapping: ScoringOptions;
}

/** The paper's Tables 1 and 2: precision, recall and F, raw and after mapping. */
const PUBLISHED: Record<Task, Record<PaperPreset, [raw: string, mapped: string]>> = {
  proteins: {
    s01: ["43.4 / 48.2 / 42.9", "67.3 / 52.2 / 55.1"],
    s02: ["16.7 / 47.5 / 21.9", "35.3 / 52.5 / 35.5"],
    s03: ["14.4 / 45.1 / 20.0", "33.7 / 50.7 / 34.7"],
    s19: ["19.5 / 33.3 / 22.6", "47.5 / 42.5 / 39.6"],
    s20: ["10.5 / 53.5 / 16.7", "27.4 / 63.8 / 32.1"],
  },
  pairs: {
    s01: ["21.3 / 29.6 / 22.1", "38.0 / 29.6 / 30.1"],
    s02: ["2.2 / 22.6 / 3.1", "14.8 / 39.6 / 16.1"],
    s03: ["1.9 / 17.3 / 3.0", "14.5 / 32.5 / 15.9"],
    s19: ["2.7 / 9.8 / 3.7", "13.5 / 16.6 / 11.9"],
    s20: ["2.7 / 32.5 / 4.6", "11.1 / 51.5 / 14.6"],
  },
};
/** Its Table 3. */
const PUBLISHED_SECONDS: Record<PaperPreset, number> = { s01: 131, s02: 132, s03: 76, s19: 45, s20: 11 };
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
        PUBLISHED[task][preset][mapped],
      ];
    }),
  );
  return {
    title: task === "proteins" ? "Table 1: interacting proteins (INT)" : "Table 2: interaction pairs (IPT)",
    columns: ["preset", "scoring", "results", "P", "R", "F", "AUC iP/R", "the paper's P / R / F, on its corpus"],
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
    title: `Table 3: the five configurations, timed on ${cpus()[0].model.trim()}`,
    columns: ["preset", "finds pairs by", "CPU ms an article", "the paper's seconds", ...F_COLUMNS],
    rows: [...runs].map(([preset, run]) => [
      preset,
      resolveSettings({ preset }).finders.join(", "),
      run.milliseconds.toFixed(0),
      PUBLISHED_SECONDS[preset],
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
