/** Sentence relevance in five folds by article (3.4.4). */
import { type LinearModel, score } from "../../learn/linear.ts";
import { ratio, rocAuc, type Scored, type Scores, scoresOf } from "../../metrics/measures.ts";
import type { Study } from "../../train/paper/study.ts";
import { percent, type ReportTable } from "../report.ts";

interface Judged extends Scored {
  fold: number;
  proteins: number;
}

const THRESHOLDS = [0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5];

export function relevanceTable({ articles, folds }: Study): ReportTable {
  const models: LinearModel[] = folds.map(({ relevance }) => relevance);
  const judged = articles.flatMap(({ fold, relevanceExamples }) =>
    relevanceExamples.map(
      ({ features, label, proteins }): Judged => ({
        fold,
        proteins,
        score: score(models[fold], features).probability(),
        correct: label,
      }),
    ),
  );
  const thresholds = folds.map((_, fold) => bestThreshold(judged.filter((item) => item.fold !== fold)));
  const rules: Record<string, (item: Judged) => boolean> = {
    "0.5": (item) => item.score >= 0.5,
    "best F in the other folds": (item) => item.score >= thresholds[item.fold],
  };
  const subsets = { all: judged, "with two proteins or more": judged.filter(({ proteins }) => proteins > 1) };
  const rows = Object.entries(subsets).flatMap(([name, items]) =>
    Object.entries(rules).map(([threshold, isAccepted]) => {
      const { precision, recall, f } = scoresAt(items, isAccepted);
      const share = (holds: (item: Judged) => boolean): number => ratio(items.filter(holds).length, items.length);
      const accuracies = [share((item) => isAccepted(item) === item.correct), share((item) => !item.correct)];
      return [name, items.length, threshold, ...[precision, recall, f, rocAuc(items), ...accuracies].map(percent)];
    }),
  );
  return {
    title: "Sentence relevance (3.4.4)",
    columns: ["sentences", "count", "threshold", "P", "R", "F", "ROC AUC", "accuracy", "accuracy of always saying no"],
    rows,
  };
}

function scoresAt(items: readonly Judged[], isAccepted: (item: Judged) => boolean): Scores {
  const accepted = items.filter(isAccepted);
  const truePositives = accepted.filter(({ correct }) => correct).length;
  const falseNegatives = items.filter(({ correct }) => correct).length - truePositives;
  return scoresOf({ truePositives, falsePositives: accepted.length - truePositives, falseNegatives });
}

function bestThreshold(items: readonly Judged[]): number {
  const fs = THRESHOLDS.map((threshold) => scoresAt(items, (item) => item.score >= threshold).f);
  return THRESHOLDS[fs.indexOf(Math.max(...fs))];
}
