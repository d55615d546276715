/** The features that depend on one token's spelling alone, so that their weights can be summed once a type. */
import { hashText, mix } from "../../learn/hash.ts";
import { DIGITS, KEY, KIND, LETTERS, NAME_FLAGS, SHAPE, WORD_CLASS } from "./traits.ts";
import { coarseCluster, fineCluster, middleCluster, usageOf } from "./word-classes.ts";

/** A token is evidence for itself and for this many tokens on either side. */
export const REACH = 2;
/** Role `REACH + d` is the token `d` places after the one being labelled. */
export const WINDOW = 2 * REACH + 1;
/** The last role is being anywhere in the sentence, which tells whether it is about genes at all. */
export const TOPIC_ROLE = WINDOW;
export const ROLES = WINDOW + 1;
export const MAX_SPELLING_FEATURES = 160;

const [LOWER, EXACT, SHAPED, COARSE, MIDDLE, FINE, USAGE, LENGTH, PREFIX, SUFFIX, GRAM, PATTERN, LISTED] = Array.from(
  { length: 13 },
  (_, index) => hashText(`spelling ${index}`),
);
const MAX_AFFIX = 5;
const [SHORTEST_GRAM, LONGEST_GRAM] = [2, 4];

/** Writes the features of the token whose traits are at `at` into `out`, and returns their count. */
export function spellingFeatures(plain: string, traits: Int32Array, at: number, role: number, out: Int32Array): number {
  const wordClass = traits[at + WORD_CLASS];
  const shape = traits[at + SHAPE];
  let count = 0;
  out[count++] = mix(LOWER + role, traits[at + KEY]);
  out[count++] = mix(MIDDLE + role, middleCluster(wordClass));
  if (role === TOPIC_ROLE) return count;
  out[count++] = mix(SHAPED + role, shape);
  const distance = Math.abs(role - REACH);
  if (distance > 1 || !(traits[at + KIND] & (LETTERS | DIGITS))) return count;
  out[count++] = mix(COARSE + role, coarseCluster(wordClass));
  out[count++] = mix(FINE + role, fineCluster(wordClass));
  out[count++] = mix(SUFFIX + role, hashText(plain.slice(-3)));
  out[count++] = mix(LISTED + role, mix(shape, traits[at + NAME_FLAGS]));
  if (distance > 0) return count;
  out[count++] = mix(EXACT, hashText(plain));
  out[count++] = mix(LENGTH, plain.length);
  if (traits[at + KIND] & DIGITS) return count;
  out[count++] = mix(USAGE, mix(shape, usageOf(wordClass)));
  out[count++] = mix(PATTERN, mix(shape, coarseCluster(wordClass)));
  return addLetterFeatures(plain, out, count);
}

/** Prefixes, suffixes and letter n-grams, all without case. */
function addLetterFeatures(plain: string, out: Int32Array, before: number): number {
  const { length } = plain;
  const letter = (index: number): number => plain.charCodeAt(index) | 0x20;
  let count = before;
  for (let size = 1, prefix = PREFIX, suffix = SUFFIX; size <= Math.min(MAX_AFFIX, length); size++) {
    out[count++] = prefix = mix(prefix, letter(size - 1));
    out[count++] = suffix = mix(suffix, letter(length - size));
  }
  for (let start = 0; start < length; start++) {
    for (let size = 1, gram = GRAM; size <= Math.min(LONGEST_GRAM, length - start); size++) {
      gram = mix(gram, letter(start + size - 1));
      if (size >= SHORTEST_GRAM) out[count++] = gram;
    }
  }
  return count;
}

/** What each token's TOPIC_ROLE features count for in a sequence of `length` tokens. */
export function topicValue(length: number): number {
  return 4 / (length + 10);
}
