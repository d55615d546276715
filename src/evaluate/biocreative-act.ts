/** The measures of BioCreative II.5's article classification task (ACT), as bceval 2.3.1 defines them. */
import { interpolatedAuc, stepsOf } from "../metrics/biocreative.ts";
import { type Counts, ratio } from "../metrics/measures.ts";

export interface ArticleClass {
  id: string;
  relevant: boolean;
}

export interface ClassScores {
  counts: Counts & { trueNegatives: number };
  sensitivity: number;
  specificity: number;
  accuracy: number;
  /** Matthews' correlation coefficient. */
  correlation: number;
  precisionAtFullRecall: number;
  /** Area under the interpolated precision/recall curve. */
  auc: number;
}

/**
 * `results` are ordered surest first within each class. A gold article with no result counts as wrongly classified and
 * is never retrieved, unless `answeredOnly` leaves it out.
 */
export function scoreClasses(
  gold: ReadonlyMap<string, boolean>,
  results: readonly ArticleClass[],
  { answeredOnly = false } = {},
): ClassScores {
  const known = results.filter(({ id }) => gold.has(id));
  const answers = new Map(known.map(({ id, relevant }) => [id, relevant]));
  const scored = [...gold].filter(([id]) => answers.has(id) || !answeredOnly);
  const count = (truth: boolean, right: boolean): number =>
    scored.filter(([id, relevant]) => relevant === truth && (answers.get(id) === truth) === right).length;
  const [truePositives, falseNegatives] = [count(true, true), count(true, false)];
  const [trueNegatives, falsePositives] = [count(false, true), count(false, false)];
  const [positives, negatives] = [truePositives + falseNegatives, trueNegatives + falsePositives];
  const ranking = [...known.filter(({ relevant }) => relevant), ...known.filter(({ relevant }) => !relevant).reverse()];
  const hits = ranking.map(({ id }) => gold.get(id) === true);
  const retrievedAll = hits.filter(Boolean).length === positives;
  const margins = positives * negatives * (truePositives + falsePositives) * (trueNegatives + falseNegatives);
  return {
    counts: { truePositives, falsePositives, falseNegatives, trueNegatives },
    sensitivity: ratio(truePositives, positives),
    specificity: ratio(trueNegatives, negatives),
    accuracy: ratio(truePositives + trueNegatives, scored.length),
    correlation: ratio(truePositives * trueNegatives - falsePositives * falseNegatives, Math.sqrt(margins)),
    precisionAtFullRecall: retrievedAll ? ratio(positives, hits.lastIndexOf(true) + 1) : 0,
    auc: interpolatedAuc(stepsOf(hits), positives),
  };
}
