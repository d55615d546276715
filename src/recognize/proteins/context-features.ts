/** The features that join several tokens: spacing, pairs, whole words, the words around, and the lexicon's names. */
import { hashText, mix } from "../../learn/hash.ts";
import { placeInMatch } from "./lexicon-matches.ts";
import type { Sequence } from "./sequence.ts";
import { KEY, SHAPE } from "./traits.ts";
import { coarseCluster, fineCluster, middleCluster, usageOf } from "./word-classes.ts";

export const MAX_CONTEXT_FEATURES = 48;

/** Each feature is salted with its place in the list. */
const SALT = hashText("context");

/** Writes the item's features into `out`, and returns their count. */
export function contextFeatures(sequence: Sequence, item: number, out: Int32Array): number {
  const { joined, wordKeys, wordShapes, wordClasses, wordFirsts, wordLasts, wordFlags } = sequence;
  const key = sequence.trait(item, KEY);
  const spacing = 2 * joined[item] + joined[item + 1];
  const shape = mix(sequence.trait(item, SHAPE), spacing);
  const word = sequence.words[item];
  const isInWord = wordFirsts[word] <= item;
  const before = word - 1;
  const after = isInWord ? word + 1 : word;
  const place = isInWord ? 1 + Number(wordFirsts[word] === item) + 2 * Number(wordLasts[word] === item) : 0;
  const wordShape = isInWord ? wordShapes[word] + place : shape;
  const wordClass = isInWord ? wordClasses[word] : 0;
  const ownCluster = isInWord ? middleCluster(wordClass) : key;
  const flags = isInWord ? wordFlags[word] : -1;
  const match = sequence.matches[item];
  // The punctuation, if any, that parts this word from each neighbour.
  const opening = isInWord && wordLasts[before] + 1 < wordFirsts[word] ? sequence.trait(wordFirsts[word] - 1, KEY) : 0;
  const closing = isInWord && wordLasts[word] + 1 < wordFirsts[after] ? sequence.trait(wordLasts[word] + 1, KEY) : 0;
  const left = mix(opening, place);
  const right = mix(closing, place);
  let count = 0;
  out[count++] = shape;
  out[count++] = mix(key, spacing);
  out[count++] = mix(sequence.trait(item - 1, KEY), key);
  out[count++] = mix(key, sequence.trait(item + 1, KEY));
  out[count++] = mix(mix(sequence.trait(item - 1, SHAPE), shape), sequence.trait(item + 1, SHAPE));
  out[count++] = mix(mix(left, closing), wordShape);
  out[count++] = mix(left, wordKeys[before]);
  out[count++] = mix(right, wordKeys[after]);
  out[count++] = mix(left, middleCluster(wordClasses[before]));
  out[count++] = mix(right, middleCluster(wordClasses[after]));
  out[count++] = mix(wordShapes[before], wordShape);
  out[count++] = mix(wordShape, wordShapes[after]);
  out[count++] = mix(coarseCluster(wordClasses[before]), ownCluster);
  out[count++] = mix(ownCluster, coarseCluster(wordClasses[after]));
  out[count++] = wordKeys[before - 1];
  out[count++] = wordKeys[after + 1];
  out[count++] = middleCluster(wordClasses[before - 1]);
  out[count++] = middleCluster(wordClasses[after + 1]);
  out[count++] = match;
  out[count++] = mix(match, wordShape);
  out[count++] = mix(placeInMatch(match), isInWord ? coarseCluster(wordClass) : key);
  out[count++] = mix(mix(flags, place), usageOf(wordClass));
  out[count++] = mix(mix(left, wordFlags[before]), sequence.matches[isInWord ? wordLasts[before] : item - 1]);
  out[count++] = mix(mix(right, wordFlags[after]), sequence.matches[wordFirsts[after]]);
  if (isInWord && wordFirsts[word] < wordLasts[word]) {
    out[count++] = wordKeys[word];
    out[count++] = wordShape;
    out[count++] = coarseCluster(wordClass);
    out[count++] = middleCluster(wordClass);
    out[count++] = fineCluster(wordClass);
    out[count++] = sequence.trait(wordFirsts[word], KEY);
  }
  for (let index = 0; index < count; index++) out[index] = mix(SALT + index, out[index]);
  return count;
}
