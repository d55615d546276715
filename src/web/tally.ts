import { countsOf } from "../model/maps.ts";

/** Each value with its count, the commonest first. */
export function tally<T>(values: readonly T[]): [T, number][] {
  return [...countsOf(values)].sort((left, right) => right[1] - left[1]);
}
