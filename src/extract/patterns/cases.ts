/** Labelled sentences as induction sees them, and how well patterns do on them. */
import type { Word } from "../words.ts";
import { Automaton } from "./automaton.ts";
import type { Concepts } from "./concepts.ts";
import { type Unit, unitsOf } from "./coordination.ts";
import type { Pattern } from "./language.ts";
import { type Hit, pairsAt, type Slots, scan } from "./scan.ts";

/** A sentence with the pairs of its mentions whose label is known; `first` is the lower mention index. */
export interface PatternExample {
  words: readonly Word[];
  pairs: readonly { first: number; second: number; interacts: boolean }[];
}

/** Two interactors in a sentence. Lists count once, so that a long one cannot outweigh many sentences. */
export interface Case extends Slots {
  units: readonly Unit[];
  /** The share of its labelled pairs that interact. */
  truth: number;
}

/** A candidate pattern with the cases that it matches. */
export interface Trial {
  pattern: Pattern;
  cases: Case[];
}

/** Precision is counted as if a pattern had made this many more mistakes, which distrusts rare ones. */
const ASSUMED_MISTAKES = 2;

export function casesOf({ words, pairs }: PatternExample): Case[] {
  const units = unitsOf(words);
  const labels = new Map(pairs.map(({ first, second, interacts }) => [`${first} ${second}`, interacts]));
  const proteins = [...units.keys()].filter((index) => units[index].items.length > 0);
  return proteins.flatMap((first, index) =>
    proteins.slice(index).flatMap((second) => {
      const known = pairsAt(units, { first, second }).flatMap((pair) => labels.get(pair.join(" ")) ?? []);
      return known.length > 0 ? [{ units, first, second, truth: known.filter(Boolean).length / known.length }] : [];
    }),
  );
}

/** The precision of saying that all of `cases` interact, or that none does. */
export function precisionOn(cases: readonly Case[], interacts: boolean): number {
  const right = cases.reduce((total, { truth }) => total + (interacts ? truth : 1 - truth), 0);
  return right / (cases.length + ASSUMED_MISTAKES);
}

export function* labelledHits(
  patterns: readonly Pattern[],
  sentences: readonly Case[][],
  concepts: Concepts,
): Generator<[Case, Hit]> {
  const automaton = new Automaton(patterns, concepts);
  for (const cases of sentences.filter((sentence) => sentence.length > 0)) {
    for (const hit of scan(cases[0].units, automaton)) {
      const found = cases.find(({ first, second }) => first === hit.first && second === hit.second);
      if (found) yield [found, hit];
    }
  }
}

/** Counts the snippets that give each pattern. */
export class SupportCounter {
  readonly counts = new Map<string, number>();

  addSnippet(patterns: readonly string[]): void {
    for (const text of new Set(patterns)) this.counts.set(text, (this.counts.get(text) ?? 0) + 1);
  }

  atLeast(least: number): Pattern[] {
    return [...this.counts].flatMap(([text, support]) => (support >= least ? [{ text, support, precision: 1 }] : []));
  }
}

/** Matches every candidate and measures its precision. Most precise first. */
export function tryPatterns(
  candidates: readonly Pattern[],
  sentences: readonly Case[][],
  concepts: Concepts,
  interacts: boolean,
): Trial[] {
  const matched = new Map(candidates.map((pattern) => [pattern, new Set<Case>()]));
  for (const [found, hit] of labelledHits(candidates, sentences, concepts)) {
    for (const pattern of hit.ending.patterns) matched.get(pattern)?.add(found);
  }
  return [...matched]
    .map(([pattern, found]) => ({
      pattern: { ...pattern, precision: precisionOn([...found], interacts) },
      cases: [...found],
    }))
    .sort((first, second) => second.pattern.precision - first.pattern.precision);
}
