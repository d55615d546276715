/** Marks the lexicon's names in a sequence. The marks say only what kind of name matched, so any lexicon will do. */
import { BEGIN, END, INSIDE, SINGLE } from "../../learn/crf/labels.ts";
import { extendKey, GOES_ON, nameFlags } from "../../lexicon/name-filter.ts";
import { MARGIN, type Sequence } from "./sequence.ts";
import { ALPHANUMERIC, BARE_KEY, HYPHEN, KEY, KIND, MINOR, MULTIPLIER, NAME_FLAGS } from "./traits.ts";

/** An item's mark is its label within the match, these bits, and the name's flags above them; zero for no match. */
const SPACED = 4;
const INEXACT = 8;
const FLAGS_SHIFT = 4;
const MAX_NAME_TOKENS = 16;

/** Fills `matches` with the longest names from left to right, as far as item `end`. */
export function markLexiconNames(sequence: Sequence, end = sequence.itemEnd): void {
  const { matches, wordFirsts } = sequence;
  for (let item = MARGIN; item < sequence.itemEnd; item++) matches[item] = 0;
  for (let word = MARGIN, markedEnd = MARGIN; wordFirsts[word] < end; word++) {
    const first = wordFirsts[word];
    if (first < markedEnd) continue;
    markedEnd = markLongest(sequence, first, sequence.trait(first, KEY), sequence.trait(first, NAME_FLAGS), 0);
    const bareKey = sequence.trait(first, BARE_KEY);
    if (markedEnd > first || bareKey === 0) continue;
    markedEnd = markLongest(sequence, first, bareKey, nameFlags(sequence.knowledge.nameFilter, bareKey), INEXACT);
  }
}

/** Marks the longest name that begins at `first`, given that token's key and flags. Returns its end, or `first`. */
function markLongest(sequence: Sequence, first: number, firstKey: number, firstFlags: number, bits: number): number {
  const limit = Math.min(sequence.itemEnd, first + MAX_NAME_TOKENS);
  let key = firstKey;
  let flags = firstFlags;
  let spaced = 0;
  let end = flags > GOES_ON ? first + 1 : first;
  let mark = flags & ~GOES_ON;
  let markSpaced = 0;
  for (let item = first + 1; item < limit; item++) {
    const kind = sequence.trait(item, KIND);
    if (!(kind & (MINOR | HYPHEN)) && !(flags & GOES_ON)) break;
    if (!sequence.joined[item]) spaced = SPACED;
    if (!(kind & ALPHANUMERIC)) {
      if (!(kind & HYPHEN)) spaced = SPACED;
      continue;
    }
    key = extendKey(key, sequence.trait(item, KEY), sequence.trait(item, MULTIPLIER));
    flags = nameFlags(sequence.knowledge.nameFilter, key);
    if (flags <= GOES_ON) continue;
    end = item + 1;
    mark = flags & ~GOES_ON;
    markSpaced = spaced;
  }
  if (end === first) return first;
  const endsInsideWord = sequence.wordLasts[sequence.words[end - 1]] >= end;
  mark = (mark << FLAGS_SHIFT) | markSpaced | (endsInsideWord ? INEXACT : bits);
  for (let item = first; item < end; item++) sequence.matches[item] = mark | INSIDE;
  sequence.matches[first] = mark | BEGIN;
  sequence.matches[end - 1] = mark | (end - first === 1 ? SINGLE : END);
  return end;
}

/** What kinds of name the word is on its own. */
export function wordFlags(sequence: Sequence, word: number): number {
  const first = sequence.wordFirsts[word];
  if (first === sequence.wordLasts[word]) return sequence.trait(first, NAME_FLAGS) & ~GOES_ON;
  return nameFlags(sequence.knowledge.nameFilter, sequence.wordKeys[word]) & ~GOES_ON;
}

/** The mark without the name's flags. */
export function placeInMatch(mark: number): number {
  return mark === 0 ? -1 : mark & ((1 << FLAGS_SHIFT) - 1);
}
