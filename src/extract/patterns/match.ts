/** Pattern matching (2.3.3), with the ways of settling conflicts that the paper leaves as future work (4). */
import type { Word } from "../words.ts";
import type { Automaton } from "./automaton.ts";
import { hasSlash, type Unit, unitsOf } from "./coordination.ts";
import { MAX_MATCH_WORDS, type Pattern } from "./language.ts";
import { type Hit, pairsAt, scan } from "./scan.ts";

export interface PatternMatch {
  /** Indexes into the sentence's mentions, the lower first. */
  first: number;
  second: number;
  pattern: Pattern;
}

interface Winner {
  hit: Hit;
  pattern: Pattern;
}

/** A giant sentence is matched this many units at a time, so that its hits are never all in memory. */
const BLOCK_UNITS = 1000;

/** The pairs that the sentence states, each once, with the most precise pattern that found it. */
export function matchPatterns(words: readonly Word[], { automaton }: { automaton: Automaton }): PatternMatch[] {
  const units = unitsOf(words);
  const matches: PatternMatch[] = [];
  for (let start = 0; start < units.length; start += BLOCK_UNITS) {
    const margin = Math.min(start, MAX_MATCH_WORDS);
    const block = units.slice(start - margin, start + BLOCK_UNITS + MAX_MATCH_WORDS);
    for (const { hit, pattern } of winnersIn(block, automaton)) {
      if (hit.first < margin || hit.first >= margin + BLOCK_UNITS) continue;
      for (const [first, second] of pairsAt(block, hit)) matches.push({ first, second, pattern });
    }
  }
  return matches;
}

function winnersIn(units: readonly Unit[], automaton: Automaton): Iterable<Winner> {
  const hits = scan(units, automaton);
  const rulersByUnit: Hit[][] = [];
  const addRuler = (unit: number, hit: Hit): void => {
    rulersByUnit[unit] ??= [];
    rulersByUnit[unit].push(hit);
  };
  // Only a negative match, or one on a list, can cancel another.
  for (const hit of hits) {
    if (hit.ending.negative || units[hit.first].items.length > 1) addRuler(hit.first, hit);
    if (hit.second !== hit.first && units[hit.second].items.length > 1) addRuler(hit.second, hit);
  }
  const winners = new Map<number, Winner>();
  for (const hit of hits) {
    const pattern = hit.ending.positive;
    if (!pattern) continue;
    const key = hit.first * units.length + hit.second;
    const rival = winners.get(key);
    if (rival && (pattern.precision - rival.pattern.precision || length(hit) - length(rival.hit)) <= 0) continue;
    if (!rulersByUnit[hit.first]?.some((other) => overrules(other, hit, units))) winners.set(key, { hit, pattern });
  }
  return winners.values();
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
  if (other.first === hit.first && other.second === hit.second) return other.ending.negative !== undefined;
  if (hit.first !== hit.second || other.ending.positive === undefined) return false;
  return length(hit) > 1 && !hasSlash(units[hit.first]);
}
