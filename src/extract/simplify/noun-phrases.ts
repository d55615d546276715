/** Step 3 of section 2.5. Phrases are found from the concept groups, without a parser. */
import { inConcepts, isKeyword, isProtein, type WordTest } from "../patterns/grammar.ts";
import type { Word } from "../words.ts";

const isFiller = inConcepts("w-filler");
const isNounKeyword = inConcepts("w-interact-noun");
const isOtherHead = inConcepts("c-nucleic-acid", "c-cell", "c-antibody");
const isModifier = inConcepts("w-modifier", "w-dash");
const isAdverb = inConcepts("w-any-adverb");

const isInPhrase = (word: Word): boolean =>
  isFiller(word) || isProtein(word) || isNounKeyword(word) || isOtherHead(word);

/**
 * Replaces each noun phrase by its head, and drops adverbs. Proteins and keywords stay wherever they stand. A protein
 * is the head of "the human MDM2 protein", but not of "the MDM2 promoter". The words that `keeps` accepts stay too.
 */
export function reduceNounPhrases<T extends Word>(words: readonly T[], keeps?: WordTest): readonly T[] {
  const reduced: T[] = [];
  for (let start = 0; start < words.length; ) {
    let end = start;
    while (end < words.length && isInPhrase(words[end])) end++;
    if (end === start) reduced.push(words[end++]);
    else for (const word of headOf(words, start, end, keeps)) reduced.push(word);
    start = end;
  }
  return reduced;
}

function headOf<T extends Word>(words: readonly T[], start: number, end: number, keeps?: WordTest): T[] {
  const stays = (word: Word | undefined): boolean =>
    isProtein(word) || isKeyword(word) || isOtherHead(word) || (word !== undefined && keeps?.(word) === true);
  const phrase = words.slice(start, end);
  const kept = phrase.filter(
    (word, offset) =>
      stays(word) || (word.term.lower === "-" && stays(words[start + offset - 1]) && stays(words[start + offset + 1])),
  );
  if (kept.length > 0) return kept;
  // "Well" belongs to "as well as".
  const head = phrase.findLast((word) => !isModifier(word) || (isAdverb(word) && word.term.lower === "well"));
  return head ? [head] : [];
}
