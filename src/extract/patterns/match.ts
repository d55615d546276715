/** Pattern matching (2.3.3), with the ways of settling conflicts that the paper leaves as future work (4). */
import type { Word } from "../words.ts";
import type { Automaton } from "./automaton.ts";
import { hasSlash, type Unit, unitsOf } from "./coordination.ts";
import type { Pattern } from "./language.ts";
import { type Hit, pairsAt, scan } from "./scan.ts";

export interface PatternMatch {
  /** Indexes into the sentence's mentions, the lower first. */
  first: number;
  second: number;
  pattern: Pattern;
}

/** The pairs that the sentence states, each once, with the most precise pattern that found it. */
export function matchPatterns(words: readonly Word[], { automaton }: { automaton: Automaton }): PatternMatch[] {
  const units = unitsOf(words);
  const hitsByUnit: Hit[][] = [];
  const hits = scan(units, automaton);
  for (const hit of hits) {
    hitsByUnit[hit.first] ??= [];
    hitsByUnit[hit.first].push(hit);
    if (hit.second === hit.first || units[hit.second].items.length === 1) continue;
    hitsByUnit[hit.second] ??= [];
    hitsByUnit[hit.second].push(hit);
  }
  const winners = new Map<number, { hit: Hit; pattern: Pattern }>();
  for (const hit of hits) {
    const pattern = hit.state.positive;
    if (!pattern) continue;
    const key = hit.first * units.length + hit.second;
    const rival = winners.get(key);
    if (rival && (pattern.precision - rival.pattern.precision || length(hit) - length(rival.hit)) <= 0) continue;
    if (!hitsByUnit[hit.first].some((other) => overrules(other, hit, units))) winners.set(key, { hit, pattern });
  }
  const matches: PatternMatch[] = [];
  for (const { hit, pattern } of winners.values()) {
    for (const [first, second] of pairsAt(units, hit)) matches.push({ first, second, pattern });
  }
  return matches;
}

function length(hit: Hit): number {
  return hit.to - hit.from;
}

/**
 * The longest span wins. A negative pattern cancels the matches of its pair that it covers. A match that takes a whole
 * list as one interactor cancels one inside it that pairs the list's members: "A and B interact with C" and "C binds A
 * and B" say nothing of A with B. "The A/B complex binds C" does.
 */
function overrules(other: Hit, hit: Hit, units: readonly Unit[]): boolean {
  if (other.from > hit.from || other.to < hit.to) return false;
  if (other.first === hit.first && other.second === hit.second) return other.state.negative !== undefined;
  if (hit.first !== hit.second || other.state.positive === undefined) return false;
  return length(hit) > 1 && !hasSlash(units[hit.first]);
}
