/** Step 1 of section 2.5: words that say nothing of an interaction are deleted. No protein ever is. */
import { inConcepts, isKeyword, isProtein, isVerb } from "../patterns/grammar.ts";
import type { Word } from "../words.ts";

const MAX_LABEL_WORDS = 4;
const MAX_INTRODUCTION_WORDS = 14;
const CLOSERS = new Map([
  ["(", ")"],
  ["[", "]"],
]);

const isNegation = inConcepts("w-negation");
const isReport = inConcepts("w-report-verb");
const isSubordinator = inConcepts("w-clause-opener");

/** "RESULTS:" */
export function dropSectionLabel(words: readonly Word[]): readonly Word[] {
  const colon = words.slice(0, MAX_LABEL_WORDS + 1).findIndex((word) => word.term.lower === ":");
  const label = words.slice(0, colon);
  return colon > 0 && !label.some((word) => isProtein(word) || isVerb(word)) ? words.slice(colon + 1) : words;
}

/** Citations, figure references and asides. A bracket that names a protein stays. */
export function dropBrackets(words: readonly Word[]): readonly Word[] {
  const kept: Word[] = [];
  const open: { at: number; closer: string }[] = [];
  let lastProtein = -1;
  for (const word of words) {
    const closer = CLOSERS.get(word.term.lower);
    if (closer) open.push({ at: kept.length, closer });
    if (isProtein(word)) lastProtein = kept.length;
    kept.push(word);
    const opened = word.term.lower === open.at(-1)?.closer ? open.pop() : undefined;
    if (opened && lastProtein < opened.at) kept.length = opened.at;
  }
  return kept;
}

/** "As reported previously," and "These results suggest that", one after the other if there are several. */
export function dropIntroduction(words: readonly Word[]): readonly Word[] {
  let start = 0;
  for (let index = 0; index < words.length && index - start < MAX_INTRODUCTION_WORDS; index++) {
    const word = words[index];
    if (isProtein(word) || isNegation(word) || isSubordinator(word)) break;
    const { lower } = word.term;
    if (lower === "that" && isReport(words[index - 1])) start = index + 1;
    else if (lower === "," && !words.slice(start, index).some(isKeyword)) start = index + 1;
  }
  return start < words.length ? words.slice(start) : words;
}
