/** Sentence simplification (2.5). Every word that is left keeps its offsets in the original text. */
import type { WordTest } from "../patterns/grammar.ts";
import type { Word } from "../words.ts";
import { splitClauses } from "./clauses.ts";
import { completeHyphenated, type SimpleWord } from "./hyphens.ts";
import type { GrammarJudge } from "./link-grammar.ts";
import { reduceNounPhrases } from "./noun-phrases.ts";
import { dropBrackets, dropIntroduction, dropSectionLabel } from "./uninformative.ts";

/** Step 1. `text` is what the offsets of `words` refer to. */
export function deleteUninformative(words: readonly Word[], text: string): readonly SimpleWord[] {
  return completeHyphenated(dropIntroduction(dropBrackets(dropSectionLabel(words))), text);
}

/** Steps 1 to 3. Step 2 takes no work, because a protein is one word already. */
export function simplify(words: readonly Word[], text: string, keeps?: WordTest): readonly SimpleWord[] {
  return reduceNounPhrases(deleteUninformative(words, text), keeps);
}

/**
 * All four steps, giving the clauses of each sentence. Splits are judged before step 3, because the parser needs the
 * determiners that it drops.
 */
export function simplifyAndSplit(
  sentences: readonly (readonly Word[])[],
  text: string,
  judge: GrammarJudge,
  keeps?: WordTest,
): (readonly SimpleWord[])[][] {
  const informative = sentences.map((words) => deleteUninformative(words, text));
  return splitClauses(informative, judge).map((clauses) => clauses.map((clause) => reduceNounPhrases(clause, keeps)));
}
