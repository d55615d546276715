import { hashText } from "../../learn/hash.ts";
import { type LinearModel, LinearScorer } from "../../learn/linear.ts";

/** The hash of each feature's name, worked out once. `model` keeps two models' features apart in one table. */
export function featureHashes<Name extends string>(model: string, names: readonly Name[]): Record<Name, number> {
  return Object.fromEntries(names.map((name) => [name, hashText(`${model} ${name}`)])) as Record<Name, number>;
}

/** How many of the ascending `limits` are at most `value`. */
export function bucket(value: number, limits: readonly number[]): number {
  let count = 0;
  while (count < limits.length && limits[count] <= value) count++;
  return count;
}

export function marginOf(model: LinearModel, addFeatures: (scorer: LinearScorer) => void): number {
  const scorer = new LinearScorer(model);
  addFeatures(scorer);
  return scorer.margin * model.scale;
}

/** At most `limit` of the items, evenly spread. */
export function evenSample<T>(items: readonly T[], limit: number): readonly T[] {
  const step = Math.ceil(items.length / limit);
  return step <= 1 ? items : Array.from({ length: Math.ceil(items.length / step) }, (_, at) => items[at * step]);
}
