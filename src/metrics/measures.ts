export interface Counts {
  truePositives: number;
  falsePositives: number;
  falseNegatives: number;
}

export interface Scores {
  precision: number;
  recall: number;
  f: number;
}

export interface Scored {
  score: number;
  correct: boolean;
}

/** Zero where there is nothing to divide by, as the BioCreative scorers have it. */
export function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return ratio(sum(values), values.length);
}

export function scoresOf({ truePositives, falsePositives, falseNegatives }: Counts): Scores {
  const precision = ratio(truePositives, truePositives + falsePositives);
  const recall = ratio(truePositives, truePositives + falseNegatives);
  return { precision, recall, f: ratio(2 * precision * recall, precision + recall) };
}

export function compareSets<T>(found: ReadonlySet<T>, gold: ReadonlySet<T>): Counts {
  const truePositives = [...found].filter((item) => gold.has(item)).length;
  return { truePositives, falsePositives: found.size - truePositives, falseNegatives: gold.size - truePositives };
}

export function poolCounts(counts: readonly Counts[]): Counts {
  return {
    truePositives: sum(counts.map((count) => count.truePositives)),
    falsePositives: sum(counts.map((count) => count.falsePositives)),
    falseNegatives: sum(counts.map((count) => count.falseNegatives)),
  };
}

/** Area under the ROC curve: the chance that a correct item outscores a wrong one, a tie counting half. */
export function rocAuc(items: readonly Scored[]): number {
  const sorted = items.toSorted((first, second) => first.score - second.score);
  let wins = 0;
  let wrongBelow = 0;
  for (let start = 0, end = 0; start < sorted.length; start = end) {
    let correct = 0;
    for (; end < sorted.length && sorted[end].score === sorted[start].score; end++) correct += +sorted[end].correct;
    const wrong = end - start - correct;
    wins += correct * (wrongBelow + wrong / 2);
    wrongBelow += wrong;
  }
  return ratio(wins, wrongBelow * (sorted.length - wrongBelow));
}
