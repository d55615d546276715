/**
 * What unlabelled articles tell of a word, packed into one integer: its cluster in three clusterings of different
 * fineness, how common it is, and how often it has a capital. Zero stands for a word that they lack.
 */
import { mix } from "../../learn/hash.ts";

export const CLUSTER_COUNTS = [48, 256, 1024] as const;
const [MIDDLE_SHIFT, FINE_SHIFT, USAGE_SHIFT] = [6, 14, 24];

/** Open addressing; each slot is a word's key and then its class. The slot count is a power of two. */
export type WordClasses = Int32Array;

export const NO_WORD_CLASSES: WordClasses = new Int32Array(2);

/** `usage` is from 1 to 127. */
export function packClass([coarse, middle, fine]: readonly number[], usage: number): number {
  return coarse | (middle << MIDDLE_SHIFT) | (fine << FINE_SHIFT) | (usage << USAGE_SHIFT);
}

export const coarseCluster = (packed: number): number => (packed === 0 ? -1 : packed & 0x3f);
export const middleCluster = (packed: number): number => (packed === 0 ? -1 : (packed >> MIDDLE_SHIFT) & 0xff);
export const fineCluster = (packed: number): number => (packed === 0 ? -1 : (packed >> FINE_SHIFT) & 0x3ff);
export const usageOf = (packed: number): number => packed >> USAGE_SHIFT;

/** How a word is keyed: "WAS" is not "was", and the "Cdc" that begins "Cdc28" stands for its unseen relatives. */
export const [PLAIN_WORD, CAPITALS_WORD, WORD_STEM] = [1, 2, 3];

export function classKey(lowerCaseKey: number, form: number): number {
  return mix(form, lowerCaseKey);
}

export function classOfWord(classes: WordClasses, key: number): number {
  return classes[slotOf(classes, key) + 1];
}

export function buildWordClasses(classByKey: ReadonlyMap<number, number>): WordClasses {
  const classes = new Int32Array(2 * 2 ** Math.ceil(Math.log2(1.25 * classByKey.size + 1)));
  for (const [key, packed] of classByKey) classes.set([key, packed], slotOf(classes, key));
  return classes;
}

function slotOf(classes: WordClasses, key: number): number {
  const mask = classes.length - 2;
  let slot = key & mask;
  while (classes[slot + 1] !== 0 && classes[slot] !== key) slot = (slot + 2) & mask;
  return slot;
}
