import { mix } from "./hash.ts";

/** Returns numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** A counter passed through a hash: training gives the same model for the same seed. */
export function seededRandom(seed: number): Random {
  let counter = 0;
  const key = mix(seed, 0);
  return () => (mix(key, mix(counter++, key)) >>> 0) / 2 ** 32;
}

/** Shuffles in place (Fisher-Yates). */
export function shuffle<T>(items: T[], random: Random): T[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}
