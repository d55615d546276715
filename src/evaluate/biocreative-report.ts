/** Scores a result file against a gold file. */
import { type RankedScores, scoreItems, type TaskScores } from "../metrics/biocreative.ts";
import { type ClassScores, scoreClasses } from "./biocreative-act.ts";
import {
  type ItemTask,
  readGoldClasses,
  readGoldItems,
  readOrganisms,
  readOrthologs,
  readResultClasses,
  readResultItems,
} from "./biocreative-files.ts";
import type { ReportTable } from "./report.ts";

export interface ResultScoringOptions {
  /** The file of homonym orthologs. */
  ho?: string;
  /** The file of organisms. */
  of?: string;
  cutoff?: number;
  answeredOnly?: boolean;
}

export interface ScoredFile {
  scores: TaskScores | ClassScores;
  tables: ReportTable[];
  warnings: string[];
}

/** As many as bceval prints, so that the two can be compared. */
const DECIMALS = 5;

export async function scoreResultFile(
  task: ItemTask | "act",
  resultsPath: string,
  goldPath: string,
  { ho, of, cutoff, answeredOnly }: ResultScoringOptions = {},
): Promise<ScoredFile> {
  if (task === "act") {
    const [gold, results] = [await readGoldClasses(goldPath), await readResultClasses(resultsPath)];
    const scores = scoreClasses(gold, results, { answeredOnly });
    return {
      scores,
      tables: [classTable(scores)],
      warnings: strayArticles(
        resultsPath,
        results.map(({ id }) => id),
        gold,
      ),
    };
  }
  const [gold, results] = [await readGoldItems(goldPath, task), await readResultItems(resultsPath, task)];
  const orthologs = ho === undefined ? undefined : await readOrthologs(ho);
  const organisms = of === undefined ? undefined : await readOrganisms(of);
  const scores = scoreItems(gold, results, { orthologs, organisms, cutoff, answeredOnly });
  return { scores, tables: [itemTable(task, scores)], warnings: strayArticles(resultsPath, [...results.keys()], gold) };
}

/** Articles named by DOI in one file and by PMID in the other would otherwise just score zero. */
function strayArticles(path: string, ids: string[], gold: ReadonlyMap<string, unknown>): string[] {
  const stray = ids.filter((id) => !gold.has(id));
  if (stray.length === 0) return [];
  return [`${path}: ignored ${stray.length} of ${ids.length} articles that are not in the gold, such as ${stray[0]}`];
}

function itemTable(task: ItemTask, { articles, counts, macro, deviation, micro }: TaskScores): ReportTable {
  const row = (name: string, { precision, recall, f, auc }: RankedScores): string[] => [
    name,
    ...[precision, recall, f, auc].map((value) => value.toFixed(DECIMALS)),
  ];
  const answered = articles.filter(({ hits }) => hits.length > 0).length;
  const hits = `TP ${counts.truePositives}, FP ${counts.falsePositives}, FN ${counts.falseNegatives}`;
  return {
    title: `${task.toUpperCase()}: ${articles.length} articles, ${answered} with results; ${hits}`,
    columns: ["average", "precision", "recall", "F", "AUC iP/R"],
    rows: [row("macro", macro), row("standard deviation", deviation), row("micro", micro)],
  };
}

function classTable({ counts, ...scores }: ClassScores): ReportTable {
  const { truePositives, falsePositives, falseNegatives, trueNegatives } = counts;
  const { sensitivity, specificity, accuracy, correlation, precisionAtFullRecall, auc } = scores;
  return {
    title: `ACT: TP ${truePositives}, FP ${falsePositives}, FN ${falseNegatives}, TN ${trueNegatives}`,
    columns: ["sensitivity", "specificity", "accuracy", "MCC", "precision at full recall", "AUC iP/R"],
    rows: [
      [sensitivity, specificity, accuracy, correlation, precisionAtFullRecall, auc].map((value) =>
        value.toFixed(DECIMALS),
      ),
    ],
  };
}
