/** Patterns over an article's sentences, with or without simplification (Table 5). */
import type { SimplificationMode } from "../../model/options.ts";
import type { Finding } from "../finding.ts";
import type { ProteinSentence } from "../sentences.ts";
import type { GrammarJudge } from "../simplify/link-grammar.ts";
import { simplify, simplifyAndSplit } from "../simplify/simplify.ts";
import { matchPatterns, type PatternMatch } from "./match.ts";
import type { Matcher } from "./matcher.ts";

export interface MatchSettings {
  simplification: SimplificationMode;
  /** Given only if clauses are to be split. */
  judge?: GrammarJudge;
}

/** A finding's score is the precision of its pattern. `text` is the article's. */
export function findByPatterns(
  sentences: readonly ProteinSentence[],
  text: string,
  matcher: Matcher,
  { simplification, judge }: MatchSettings,
): Finding[] {
  const clauses =
    judge && simplification !== "without"
      ? simplifyAndSplit(
          sentences.map(({ words }) => words),
          text,
          judge,
          matcher.keeps,
        )
      : undefined;
  return sentences.flatMap((sentence, index) => {
    const { words, mentions } = sentence;
    const original = simplification === "with" ? [] : matchPatterns(words, matcher);
    const forms = simplification === "without" ? [] : (clauses?.[index] ?? [simplify(words, text, matcher.keeps)]);
    const simplified = forms.flatMap((form) => matchPatterns(form, matcher));
    return combineMatches(original, simplified, simplification).map(
      ({ first, second, pattern }): Finding => ({
        sentence,
        first: mentions[first],
        second: mentions[second],
        score: pattern.precision,
        assertion: "affirmed",
        rule: pattern.text,
      }),
    );
  });
}

/** A pair that both forms of the sentence give keeps the more precise pattern. */
export function combineMatches(
  original: PatternMatch[],
  simplified: PatternMatch[],
  mode: SimplificationMode,
): PatternMatch[] {
  if (mode === "without") return original;
  if (mode === "with") return simplified;
  const keyOf = ({ first, second }: PatternMatch): string => `${first} ${second}`;
  const originals = new Map(original.map((match) => [keyOf(match), match]));
  const combined = new Map(mode === "or" ? originals : []);
  for (const match of simplified) {
    const twin = originals.get(keyOf(match));
    if (twin || mode === "or")
      combined.set(keyOf(match), twin && twin.pattern.precision >= match.pattern.precision ? twin : match);
  }
  return [...combined.values()];
}
