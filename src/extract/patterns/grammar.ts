/** What coordination and simplification ask of a word. They always use the built-in groups, whose names they rely on. */
import { readFileSync } from "node:fs";
import { packagePath } from "../../assets/paths.ts";
import { once } from "../../assets/resource-table.ts";
import { cachedByTerm } from "../terms.ts";
import type { Word } from "../words.ts";
import { type Concepts, parseConcepts } from "./concepts.ts";

export type WordTest = (word: Word) => boolean;

export const BUILT_IN_CONCEPTS = packagePath("resources/concepts.txt");

export const builtInConcepts: () => Concepts = once(() =>
  parseConcepts(readFileSync(BUILT_IN_CONCEPTS, "utf8"), BUILT_IN_CONCEPTS),
);

export const wordClassOf = cachedByTerm((term) => builtInConcepts().classOf(term));

/** A test of whether a word is in any of the built-in `concepts`. Create it once, not per call. */
export function inConcepts(...concepts: string[]): (word: Word | undefined) => boolean {
  const holds = cachedByTerm((term) => concepts.some((concept) => wordClassOf(term).concepts.has(concept)));
  return (word) => word !== undefined && holds(word.term);
}

export const isProtein = (word: Word | undefined): boolean => word !== undefined && word.mention >= 0;
export const isKeyword = inConcepts("w-interact");
export const isPreposition = inConcepts("w-preposition");
export const isVerb = inConcepts("w-verb");
