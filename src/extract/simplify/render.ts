/** Simplified words as text again. */
import { inConcepts, isProtein } from "../patterns/grammar.ts";
import type { SimpleWord } from "./hyphens.ts";

const isPluralVerb = inConcepts("w-plural-verb");
const isCoordinator = inConcepts("w-coordinator");

/** With the proteins' own names. */
export function asWritten(words: readonly SimpleWord[], text: string): string {
  return joined(words, (word) => word.completed ?? text.slice(word.start, word.end));
}

/** Step 2 of section 2.5: GENE0, GENE1 and so on. A name that is the subject of a plural verb gets an "s". */
export function withPlaceholders(words: readonly SimpleWord[]): string {
  return joined(words, (word, index) => {
    if (!isProtein(word)) return word.term.text;
    return `GENE${word.mention}${isPluralVerb(words[index + 1]) && !isCoordinator(words[index - 1]) ? "s" : ""}`;
  });
}

function joined(words: readonly SimpleWord[], spell: (word: SimpleWord, index: number) => string): string {
  const touchesPrevious = (word: SimpleWord, index: number): boolean =>
    index === 0 || words[index - 1].end === word.start || /^[.,;:?!)\]]$/.test(word.term.text);
  return words.map((word, index) => (touchesPrevious(word, index) ? "" : " ") + spell(word, index)).join("");
}
