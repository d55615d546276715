import { createHash } from "node:crypto";
import { modelPath } from "../../assets/model-files.ts";
import { InputError } from "../../model/errors.ts";
import type { ModelPaths } from "../../model/options.ts";
import { Automaton } from "./automaton.ts";
import { type Concepts, parseConcepts } from "./concepts.ts";
import { BUILT_IN_CONCEPTS, builtInConcepts, type WordTest, wordClassOf } from "./grammar.ts";
import { elementsOf, formatPatterns, isNegative, mergePatterns, type Pattern, parsePatterns } from "./language.ts";
import { readTextFile } from "./lines.ts";

/** The learnt sets: from sentence-level corpora and abstracts, and from full texts with document-level gold. */
export const PATTERN_FILES = { corpora: "patterns-corpora.txt", articles: "patterns-articles.txt" } as const;
export type PatternSet = keyof typeof PATTERN_FILES;

export interface Matcher {
  automaton: Automaton;
  /** The words that the user's files give a meaning to, which simplification must leave. */
  keeps?: WordTest;
}

const FILLER = "w-filler";

export function compileMatcher(patterns: readonly Pattern[], concepts: Concepts): Matcher {
  return { automaton: new Automaton(patterns, concepts) };
}

export function readPatterns(path: string, concepts: Concepts): Pattern[] {
  return parsePatterns(readTextFile(path), path, concepts);
}

/** The user's patterns if `paths` names a file, else the learnt sets, merged. */
export function loadMatcher(paths: ModelPaths = {}): Matcher & { hash: string } {
  const ownConcepts = paths.concepts === undefined ? "" : readTextFile(paths.concepts);
  const concepts = paths.concepts === undefined ? builtInConcepts() : parseConcepts(ownConcepts, paths.concepts);
  const patterns =
    paths.patterns === undefined ? learntPatterns(paths, concepts) : ownPatterns(paths.patterns, concepts);
  const hash = createHash("sha256").update(formatPatterns(patterns)).update(ownConcepts).digest("hex").slice(0, 12);
  const keeps = ownWords(paths.patterns === undefined ? [] : patterns, concepts);
  return { ...compileMatcher(patterns, concepts), keeps, hash };
}

function ownPatterns(path: string, concepts: Concepts): Pattern[] {
  const patterns = mergePatterns(readPatterns(path, concepts));
  if (patterns.every(isNegative)) throw new InputError(path, "holds no pattern that finds a pair");
  return patterns;
}

/** They were learnt with the built-in groups, so a group that is missing is the fault of the user's file. */
function learntPatterns(paths: ModelPaths, concepts: Concepts): Pattern[] {
  const files = Object.values(PATTERN_FILES).map((file) => modelPath(file, paths.models));
  const patterns = mergePatterns(...files.map((file) => readPatterns(file, builtInConcepts())));
  if (paths.concepts === undefined) return patterns;
  const missing = [...symbolsOf(patterns)].find(
    (name) => name.startsWith("{") && !concepts.parents.has(name.slice(1, -1)),
  );
  if (missing === undefined) return patterns;
  const remedy = `edit a copy of ${BUILT_IN_CONCEPTS}, or give --patterns too`;
  throw new InputError(paths.concepts, `does not define ${missing}, which the learnt patterns use; ${remedy}`);
}

function symbolsOf(patterns: readonly Pattern[]): Set<string> {
  return new Set(patterns.flatMap(elementsOf).map(({ symbol }) => symbol));
}

/** Simplification knows only the built-in groups, to which a word that the user added would be a filler. */
function ownWords(patterns: readonly Pattern[], concepts: Concepts): WordTest | undefined {
  if (patterns.length === 0 && concepts === builtInConcepts()) return undefined;
  const fixed = symbolsOf(patterns);
  return ({ term }) => {
    const own = concepts.classOf(term);
    const isRegrouped = own.group !== undefined && !own.concepts.has(FILLER) && wordClassOf(term).concepts.has(FILLER);
    return isRegrouped || (fixed.has(term.lower) && /[\p{L}\p{N}]/u.test(term.lower));
  };
}
