import { checkModelFolder } from "../assets/model-files.ts";
import { homonymOrthologs } from "../corpora/orthologs.ts";
import { type PpiGoldArticle, readPpiGold } from "../corpora/ppi-gold.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { SIMPLIFICATION_MODES, SPECIES_STRATEGIES } from "../model/options.ts";
import type { Job } from "../train/job.ts";
import { induceCorpusPatterns } from "../train/paper/corpus-patterns.ts";
import { induceArticlePatterns, runStudy, type Study } from "../train/paper/study.ts";
import { PAPER_PRESETS } from "../train/paper/thresholds.ts";
import { aimedTable } from "./paper/aimed.ts";
import type { PaperReport } from "./paper/page.ts";
import { patternCountTable, topPatternTable } from "./paper/pattern-tables.ts";
import { positionShareTable, positionTable, recoveryTable, sectionShareTable } from "./paper/positions.ts";
import { type PresetRun, runPreset } from "./paper/preset-runs.ts";
import { type Benchmark, compositionTable, speciesTable, taskTable, variantTable } from "./paper/preset-tables.ts";
import { relevanceTable } from "./paper/relevance-table.ts";
import type { ReportTable } from "./report.ts";

/** Our versions of the paper's tables and of its Fig. 3. Every score on the benchmark articles is out of fold. */
export async function evaluatePaper(job: Job): Promise<PaperReport> {
  checkModelFolder(job.models);
  const gold = await readPpiGold(job.data);
  const study = runStudy(gold, job);
  job.progress("running the presets");
  const { presets, variants } = presetTables(study, gold, job.data);
  job.progress("inducing patterns");
  const fromArticles = induceArticlePatterns(study.articles);
  const { sentences, documents } = induceCorpusPatterns(job.data);
  const tables = [
    ...presets,
    topPatternTable(fromArticles),
    aimedTable(job.data),
    recoveryTable(study.articles),
    patternCountTable({ "ppi-gold": fromArticles, BC6PM: documents, "sentence-level corpora": sentences }),
    relevanceTable(study),
    ...variants,
    sectionShareTable(study.articles),
    positionShareTable(study.articles),
  ];
  return { tables, positions: positionTable(study.articles) };
}

function presetTables(
  study: Study,
  gold: PpiGoldArticle[],
  data: string,
): Record<"presets" | "variants", ReportTable[]> {
  const { lexicon } = study.grounder;
  const runs = new Map(PAPER_PRESETS.map((preset) => [preset, runPreset(study, preset)]));
  const strategies = SPECIES_STRATEGIES.map((speciesStrategy): [string, PresetRun] => [
    speciesStrategy,
    runPreset(study, "s01", { speciesStrategy }),
  ]);
  const modes = SIMPLIFICATION_MODES.map((simplification): [string, PresetRun] => [
    simplification,
    runPreset(study, "s01", { simplification }),
  ]);
  const benchmark = benchmarkOf(
    gold,
    [...runs, ...strategies, ...modes].map(([, run]) => run),
    lexicon,
    data,
  );
  return {
    presets: [
      taskTable("proteins", runs, benchmark),
      taskTable("pairs", runs, benchmark),
      compositionTable(runs, benchmark),
    ],
    variants: [
      speciesTable(runs.get("s01") as PresetRun, benchmark, lexicon),
      variantTable("The species strategies (2.2.2), with s01", strategies, benchmark),
      variantTable("Simplification on full texts, with s01", modes, benchmark),
    ],
  };
}

function benchmarkOf(
  articles: PpiGoldArticle[],
  runs: readonly PresetRun[],
  lexicon: Lexicon,
  data: string,
): Benchmark {
  const gold = new Set(articles.flatMap(({ pairs }) => pairs.flat()));
  const found = new Set(runs.flatMap(({ pairs }) => [...pairs.values()].flat(2)));
  // A gold accession that the lexicon lacks is an organism of its own, which no result has.
  const organisms = new Map(
    [...new Set([...gold, ...found])].map((accession) => [accession, lexicon.entry(accession)?.taxid ?? accession]),
  );
  return { articles, mapping: { orthologs: homonymOrthologs(data, lexicon, gold), organisms } };
}
