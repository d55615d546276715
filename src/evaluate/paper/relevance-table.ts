/** Sentence relevance in five folds by article (3.4.4). */
import { type LinearModel, score } from "../../learn/linear.ts";
import type { Study } from "../../train/paper/study.ts";
import { ratio, rocAuc, type Scored, type Scores, scoresOf } from "../measures.ts";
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
  const isAccepted = (item: Judged): boolean => item.score >= thresholds[item.fold];
  const row = (name: string, items: Judged[]): (string | number)[] => {
    const { precision, recall, f } = scoresAt(items, isAccepted);
    const share = (holds: (item: Judged) => boolean): number => ratio(items.filter(holds).length, items.length);
    const accuracies = [share((item) => isAccepted(item) === item.correct), share((item) => !item.correct)];
    return [name, items.length, ...[precision, recall, f, rocAuc(items), ...accuracies].map(percent)];
  };
  return {
    title: "Sentence relevance (3.4.4), at the threshold with the best F on the other folds",
    columns: ["sentences", "count", "P", "R", "F", "ROC AUC", "accuracy", "accuracy of always saying no"],
    rows: [
      row("all", judged),
      row(
        "with two proteins or more",
        judged.filter(({ proteins }) => proteins > 1),
      ),
    ],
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
