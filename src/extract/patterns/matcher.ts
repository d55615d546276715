import { createHash } from "node:crypto";
import { modelPath } from "../../assets/model-files.ts";
import { InputError } from "../../model/errors.ts";
import type { ModelPaths } from "../../model/options.ts";
import { Automaton } from "./automaton.ts";
import { type Concepts, parseConcepts } from "./concepts.ts";
import { builtInConcepts } from "./grammar.ts";
import { formatPatterns, mergePatterns, type Pattern, parsePatterns } from "./language.ts";
import { readTextFile } from "./lines.ts";

/** The learnt sets: from sentence-level corpora and abstracts, and from full texts with document-level gold. */
export const PATTERN_FILES = { corpora: "patterns-corpora.txt", articles: "patterns-articles.txt" } as const;
export type PatternSet = keyof typeof PATTERN_FILES;

export interface Matcher {
  automaton: Automaton;
}

export function compileMatcher(patterns: readonly Pattern[], concepts: Concepts): Matcher {
  return { automaton: new Automaton(patterns, concepts) };
}

export function readPatterns(path: string, concepts: Concepts): Pattern[] {
  return parsePatterns(readTextFile(path), path, concepts);
}

/** The user's patterns if `paths` names a file, else the learnt `sets`, merged. */
export function loadMatcher(
  paths: ModelPaths = {},
  sets: readonly PatternSet[] = ["corpora", "articles"],
): Matcher & { hash: string } {
  const ownConcepts = paths.concepts === undefined ? "" : readTextFile(paths.concepts);
  const concepts = paths.concepts === undefined ? builtInConcepts() : parseConcepts(ownConcepts, paths.concepts);
  const files =
    paths.patterns === undefined ? sets.map((set) => modelPath(PATTERN_FILES[set], paths.models)) : [paths.patterns];
  const patterns = mergePatterns(...files.map((file) => readPatterns(file, concepts)));
  if (patterns.length === 0) throw new InputError(files[0], "holds no pattern");
  const hash = createHash("sha256").update(formatPatterns(patterns)).update(ownConcepts).digest("hex").slice(0, 12);
  return { ...compileMatcher(patterns, concepts), hash };
}
