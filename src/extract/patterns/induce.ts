/** Pattern induction (2.3.2 and 3.2). */
import {
  type Case,
  casesOf,
  type PatternExample,
  precisionOn,
  SupportCounter,
  type Trial,
  tryPatterns,
} from "./cases.ts";
import type { Concepts } from "./concepts.ts";
import { induceNegative } from "./induce-negative.ts";
import type { Pattern } from "./language.ts";
import { gappedPatterns, isNegated, literalPattern, shortestSnippets } from "./snippet.ts";

export interface Induction {
  /** Most precise first, negative ones last. */
  patterns: Pattern[];
  /** The support of every word-for-word pattern, kept or not, for the counts of section 3.2. */
  literalSupport: ReadonlyMap<string, number>;
}

export type LabelLevel = "sentences" | "documents";

export const MIN_SUPPORT = 2;
const MIN_GAPPED_SUPPORT = 3;
/** A pattern with gaps must find this many pairs that better patterns miss. */
const MIN_GAIN = 3;
/** Patterns are admitted in rounds, the bar falling from one to the next. Those below the last are dropped. */
const PRECISION_BARS = [0.9, 0.8, 0.7, 0.6, 0.55, 0.5, 0.45, 0.4, 0.35, 0.3, 0.25];

/**
 * Labels that come from `documents` say that two proteins interact, not that the sentence says so. They cannot tell a
 * good gap from a bad one, so they give word-for-word patterns alone, as in the paper. `checks` give no patterns,
 * but count towards precision.
 */
export function inducePatterns(
  examples: readonly PatternExample[],
  concepts: Concepts,
  labels: LabelLevel = "sentences",
  checks: readonly PatternExample[] = [],
): Induction {
  const sentences = examples.map(casesOf);
  const literal = new SupportCounter();
  const gapped = new SupportCounter();
  for (const found of sentences.flat().filter(({ truth }) => truth > 0)) {
    // Corpora often count "A does not bind B" as a statement of the pair.
    const snippets = shortestSnippets(found.units, found, concepts).filter(
      (snippet) => !isNegated(found.units, snippet, concepts),
    );
    literal.addSnippet(snippets.slice(0, 1).map((snippet) => literalPattern(found.units, snippet, concepts)));
    if (labels === "documents") continue;
    gapped.addSnippet(snippets.flatMap((snippet) => gappedPatterns(found.units, snippet, concepts)));
  }
  const isLiteral = ({ text }: Pattern): boolean => literal.counts.has(text);
  const candidates = [
    ...literal.atLeast(MIN_SUPPORT),
    ...gapped.atLeast(MIN_GAPPED_SUPPORT).filter((pattern) => !isLiteral(pattern)),
  ];
  const positive = select(tryPatterns(candidates, [...sentences, ...checks.map(casesOf)], concepts, true), isLiteral);
  const negative = labels === "sentences" ? induceNegative(positive, sentences, concepts) : [];
  return { patterns: [...positive, ...negative], literalSupport: literal.counts };
}

/**
 * A pattern with gaps covers many narrower ones and would borrow their precision. It only decides where they do not
 * match, so it is judged on those cases alone.
 */
function select(trials: readonly Trial[], isLiteral: (pattern: Pattern) => boolean): Pattern[] {
  const waiting = new Set(trials);
  const covered = new Set<Case>();
  const kept: Pattern[] = [];
  for (const bar of PRECISION_BARS) {
    for (const trial of waiting) {
      let { pattern, cases } = trial;
      if (pattern.precision < bar) break;
      if (!isLiteral(pattern)) {
        cases = cases.filter((found) => !covered.has(found));
        pattern = { ...pattern, precision: precisionOn(cases, true) };
        if (pattern.precision < bar || cases.filter(({ truth }) => truth > 0).length < MIN_GAIN) continue;
      }
      kept.push(pattern);
      waiting.delete(trial);
      for (const found of cases) covered.add(found);
    }
  }
  return kept.sort((first, second) => second.precision - first.precision);
}
