/** The features that join several tokens: spacing, pairs, whole words, the words around, and the lexicon's names. */
import { hashText, mix } from "../../learn/hash.ts";
import { placeInMatch, wordFlags } from "./lexicon-matches.ts";
import type { Sequence } from "./sequence.ts";
import { KEY, SHAPE } from "./traits.ts";
import { coarseCluster, fineCluster, middleCluster, usageOf } from "./word-classes.ts";

export const MAX_CONTEXT_FEATURES = 19;

/** Each feature is salted with its place in the list. */
const SALT = hashText("context");

/** Cheaper than `mix`, and enough here, since each feature is mixed at the end. */
export const pair = (first: number, second: number): number => (Math.imul(first, 0x2c1b3c6d) + second) | 0;

/** Writes the item's features into `out`, and returns their count. */
export function contextFeatures(sequence: Sequence, item: number, out: Int32Array): number {
  const { joined, wordKeys, wordShapes, wordClasses, wordFirsts, wordLasts } = sequence;
  const key = sequence.trait(item, KEY);
  const spacing = 2 * joined[item] + joined[item + 1];
  const shape = pair(sequence.trait(item, SHAPE), spacing);
  const word = sequence.words[item];
  const isInWord = wordFirsts[word] <= item;
  const before = word - 1;
  const after = isInWord ? word + 1 : word;
  const place = isInWord ? 1 + Number(wordFirsts[word] === item) + 2 * Number(wordLasts[word] === item) : 0;
  const wordShape = isInWord ? wordShapes[word] + place : shape;
  const wordClass = isInWord ? wordClasses[word] : 0;
  const ownCluster = isInWord ? middleCluster(wordClass) : key;
  const flags = isInWord ? wordFlags(sequence, word) : -1;
  const match = sequence.matches[item];
  // The punctuation, if any, that parts this word from each neighbour.
  const opening = isInWord && wordLasts[before] + 1 < wordFirsts[word] ? sequence.trait(wordFirsts[word] - 1, KEY) : 0;
  const closing = isInWord && wordLasts[word] + 1 < wordFirsts[after] ? sequence.trait(wordLasts[word] + 1, KEY) : 0;
  const left = pair(opening, place);
  const right = pair(closing, place);
  let count = 0;
  out[count++] = shape;
  out[count++] = pair(key, spacing);
  out[count++] = pair(sequence.trait(item - 1, KEY), key);
  out[count++] = pair(key, sequence.trait(item + 1, KEY));
  out[count++] = pair(pair(sequence.trait(item - 1, SHAPE), shape), sequence.trait(item + 1, SHAPE));
  out[count++] = pair(pair(left, closing), wordShape);
  out[count++] = pair(left, wordKeys[before]);
  out[count++] = pair(right, wordKeys[after]);
  out[count++] = pair(left, middleCluster(wordClasses[before]));
  out[count++] = pair(right, middleCluster(wordClasses[after]));
  out[count++] = pair(coarseCluster(wordClasses[before]), ownCluster);
  out[count++] = pair(ownCluster, coarseCluster(wordClasses[after]));
  out[count++] = pair(match, wordShape);
  out[count++] = pair(placeInMatch(match), isInWord ? coarseCluster(wordClass) : key);
  out[count++] = pair(pair(flags, place), usageOf(wordClass));
  if (isInWord && wordFirsts[word] < wordLasts[word]) {
    out[count++] = wordKeys[word];
    out[count++] = wordShape;
    out[count++] = middleCluster(wordClass);
    out[count++] = fineCluster(wordClass);
  }
  for (let index = 0; index < count; index++) out[index] = mix(SALT + index, out[index]);
  return count;
}
