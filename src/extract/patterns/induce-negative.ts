/** Negative patterns (section 4), learnt from the places where the positive ones go wrong. */
import { type Case, labelledHits, precisionOn, SupportCounter, tryPatterns } from "./cases.ts";
import type { Concepts } from "./concepts.ts";
import { NEGATIVE_PREFIX, type Pattern } from "./language.ts";
import { fits, gappedPatterns, literalPattern, type Snippet } from "./snippet.ts";

const MIN_SUPPORT = 4;
const MIN_PRECISION = 0.8;

export function induceNegative(
  positive: readonly Pattern[],
  sentences: readonly Case[][],
  concepts: Concepts,
): Pattern[] {
  const spans = new Map<Case, Snippet>();
  for (const [found, hit] of labelledHits(positive, sentences, concepts)) {
    const { from, to } = spans.get(found) ?? hit;
    spans.set(found, { ...hit, from: Math.min(from, hit.from), to: Math.max(to, hit.to) });
  }
  const support = new SupportCounter();
  for (const [{ units, truth }, span] of spans) {
    if (truth > 0) continue;
    // The word that gives a mistake away is often just outside the match, as in "binds the MDM2 promoter".
    const snippets = [span, { ...span, from: span.from - 1 }, { ...span, to: span.to + 1 }].filter(
      (snippet) => snippet.from >= 0 && snippet.to <= units.length && fits(snippet),
    );
    support.addSnippet(
      snippets.flatMap((snippet) => [
        literalPattern(units, snippet, concepts),
        ...gappedPatterns(units, snippet, concepts),
      ]),
    );
  }
  const accepted = sentences.map((cases) => cases.filter((found) => spans.has(found)));
  const cancelled = new Set<Case>();
  return tryPatterns(support.atLeast(MIN_SUPPORT), accepted, concepts, false).flatMap(({ pattern, cases }) => {
    const fresh = cases.filter((found) => !cancelled.has(found));
    if (precisionOn(fresh, false) < MIN_PRECISION) return [];
    for (const found of fresh) cancelled.add(found);
    return { ...pattern, text: NEGATIVE_PREFIX + pattern.text };
  });
}
