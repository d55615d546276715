import { hashText } from "../../learn/hash.ts";
import { isMinorPart, keyPart, nameFlags } from "../../lexicon/name-filter.ts";
import { asciiSpelling } from "../../text/fold.ts";
import { CAPITALS_WORD, classKey, classOfWord, PLAIN_WORD, type WordClasses } from "./word-classes.ts";

/** What recognition knows besides its weights. */
export interface Knowledge {
  nameFilter: Uint16Array;
  wordClasses: WordClasses;
}

/** The fields of a token type's row of traits. */
export const KIND = 0;
/** KEY and MULTIPLIER are the `keyPart` of the lower-case spelling. */
export const KEY = 1;
export const MULTIPLIER = 2;
export const SHAPE = 3;
export const CLASS_KEY = 4;
export const WORD_CLASS = 5;
export const NAME_FLAGS = 6;
/** The key without a species prefix, as in "hRad51" and "AtMYB2", or a plural ending; zero if it has neither. */
export const BARE_KEY = 7;
export const TRAITS = 8;

/** Bits of KIND. Punctuation has neither of the first two. */
export const LETTERS = 1;
export const DIGITS = 2;
export const ALPHANUMERIC = LETTERS | DIGITS;
export const MINOR = 4;
export const HYPHEN = 8;
/** Has a capital after its first letter. */
const CAPITALS = 16;

/** Longer tokens are sequences and the like, whose first letters say enough. */
const MAX_SPELLING_LENGTH = 40;
const AFFIX = /^(?:[a-z]|[A-Z][a-z])(?=[A-Z]..)|(?<=[A-Z]{2}|[a-z]{3}[^su])s$/;
const GREEK = /^(?:alpha|beta|gamma|delta|epsilon|zeta|eta|theta|kappa|lambda|mu|sigma|tau|omega)$/i;
const ROMAN = /^[IVX]{1,4}$/;

/** The spelling as the training corpora would have it. */
export function plainSpelling(spelling: string): string {
  return asciiSpelling(spelling.slice(0, MAX_SPELLING_LENGTH)).slice(0, MAX_SPELLING_LENGTH);
}

/** Fills the row at `at` for a plain spelling. */
export function writeTraits(plain: string, knowledge: Knowledge, traits: Int32Array, at: number): void {
  const lower = plain.toLowerCase();
  const { hash, multiplier } = keyPart(lower);
  const kind = kindOf(plain, lower);
  const bare = kind & LETTERS ? plain.replace(AFFIX, "") : plain;
  traits[at + KIND] = kind;
  traits[at + KEY] = hash;
  traits[at + MULTIPLIER] = multiplier;
  traits[at + SHAPE] = hashText(shapeOf(plain, kind));
  traits[at + CLASS_KEY] = classKey(kind & DIGITS ? plain.length : hash, kind & CAPITALS ? CAPITALS_WORD : PLAIN_WORD);
  traits[at + WORD_CLASS] = classOfWord(knowledge.wordClasses, traits[at + CLASS_KEY]);
  traits[at + NAME_FLAGS] = kind & ALPHANUMERIC ? nameFlags(knowledge.nameFilter, hash) : 0;
  traits[at + BARE_KEY] = bare === plain ? 0 : keyPart(bare.toLowerCase()).hash;
}

function kindOf(plain: string, lower: string): number {
  if (/^\d/.test(plain)) return DIGITS | MINOR;
  if (!/^[a-z]|^\p{L}/u.test(lower)) return plain === "-" ? HYPHEN : 0;
  return LETTERS | (isMinorPart(lower) ? MINOR : 0) | (/.[A-Z]/.test(plain) ? CAPITALS : 0);
}

/** Punctuation is its own shape; others show their case and, roughly, their length. */
function shapeOf(plain: string, kind: number): string {
  if (kind & DIGITS) return "0".repeat(Math.min(plain.length, 4));
  if (!(kind & LETTERS)) return plain;
  if (kind & MINOR && GREEK.test(plain)) return "greek";
  if (kind & MINOR && ROMAN.test(plain)) return "roman";
  const size = plain.length <= 3 ? plain.length : plain.length <= 5 ? 4 : 6;
  if (kind & CAPITALS) return plain.replace(/[A-Z]+/g, "A").replace(/[^A]+/g, "a") + size;
  return (plain[0] <= "Z" ? "Aa" : "a") + size;
}
