import { seededRandom } from "../../learn/random.ts";
import { type Item, type ScoringOptions, scoreItems } from "../../metrics/biocreative.ts";
import { mean, type Scored } from "../../metrics/measures.ts";
import { percent } from "../report.ts";
import { accessionsOf, type Outcome } from "./out-of-fold.ts";

const RESAMPLES = 2000;
const CALIBRATION_BINS = 10;

export const SCORE_COLUMNS = [
  "articles",
  "pair P",
  "pair R",
  "pair F",
  "95% interval",
  "AUC iP/R",
  "protein F",
  "top pair right",
];

export function scoreRow(outcomes: readonly Outcome[], options: ScoringOptions = {}): (string | number)[] {
  const reported = (outcome: Outcome): Item[] => outcome.interactions.map((pair) => accessionsOf(pair, outcome));
  const scoreAs = (view: (pairs: Item[]) => Item[]): ReturnType<typeof scoreItems> =>
    scoreItems(
      new Map(outcomes.map(({ gold }) => [gold.article.id, view(gold.pairs)])),
      new Map(outcomes.map((outcome) => [outcome.gold.article.id, view(reported(outcome))])),
      options,
    );
  const { macro, articles } = scoreAs((pairs) => pairs);
  const proteins = scoreAs((pairs) => pairs.flat().map((accession) => [accession]));
  return [
    outcomes.length,
    ...[macro.precision, macro.recall, macro.f].map(percent),
    bootstrapInterval(articles.map(({ f }) => f))
      .map(percent)
      .join(" to "),
    ...[macro.auc, proteins.macro.f, mean(articles.map(({ hits }) => Number(hits[0] === true)))].map(percent),
  ];
}

/** The middle 95% of the means of resampled articles. */
function bootstrapInterval(values: readonly number[]): number[] {
  const random = seededRandom(1);
  const means = Array.from({ length: RESAMPLES }, () =>
    mean(values.map(() => values[Math.floor(random() * values.length)])),
  );
  means.sort((first, second) => first - second);
  return [0.025, 0.975].map((quantile) => means[Math.floor(quantile * RESAMPLES)]);
}

/** The mean gap between score and share correct, over ten bins of equal count. */
export function calibrationError(items: readonly Scored[]): number {
  const sorted = items.toSorted((first, second) => first.score - second.score);
  const edge = (bin: number): number => Math.round((bin * sorted.length) / CALIBRATION_BINS);
  return mean(
    Array.from({ length: CALIBRATION_BINS }, (_, bin) =>
      Math.abs(mean(sorted.slice(edge(bin), edge(bin + 1)).map(({ score, correct }) => score - +correct))),
    ),
  );
}

/** The error that perfectly calibrated scores would show on so few pairs, by chance alone. */
export function calibrationFloor(items: readonly Scored[]): number {
  const random = seededRandom(1);
  const redrawn = (): Scored[] => items.map(({ score }) => ({ score, correct: random() < score }));
  return mean(Array.from({ length: RESAMPLES / 10 }, () => calibrationError(redrawn())));
}
