/** The pairs that a database already has, read from its MITAB download. */
import { forEachGoldPair } from "../corpora/gold-pairs.ts";
import type { Result } from "../model/result.ts";
import { reportedPairs } from "../write/reported.ts";

export interface KnownPairs {
  has(a: string, b: string): boolean;
}

/** `resolve` gives the current accession for a retired one, so that either finds the pair. */
export async function readKnownPairs(
  paths: readonly string[],
  resolve: (accession: string) => string | undefined,
): Promise<KnownPairs> {
  const current = new Map<string, string>();
  const currentOf = (accession: string): string => {
    if (!current.has(accession)) current.set(accession, resolve(accession) ?? accession);
    return current.get(accession) as string;
  };
  const keyOf = (pair: readonly string[]): string => pair.map(currentOf).sort().join(" ");
  const keys = new Set<string>();
  for (const path of paths) await forEachGoldPair(path, ({ pair }) => keys.add(keyOf(pair)));
  return { has: (a, b) => keys.has(keyOf([a, b])) };
}

/** The result with `known` set on each reported pair. */
export function markKnown(result: Result, known: KnownPairs): Result {
  const interactions = reportedPairs(result).map(({ a, b, interaction }) => ({
    ...interaction,
    known: known.has(a.accession, b.accession),
  }));
  return { ...result, interactions };
}
