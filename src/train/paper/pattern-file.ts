import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatPatterns, isNegative, type Pattern } from "../../extract/patterns/language.ts";
import { PATTERN_FILES, type PatternSet } from "../../extract/patterns/matcher.ts";
import type { Job } from "../job.ts";

/** Writes a learnt set for people to read too: highest support first, negative patterns last. */
export function writePatternSet(job: Job, set: PatternSet, patterns: readonly Pattern[]): void {
  const ordered = patterns.toSorted((a, b) => +isNegative(a) - +isNegative(b) || b.support - a.support);
  mkdirSync(job.models, { recursive: true });
  writeFileSync(join(job.models, PATTERN_FILES[set]), formatPatterns(ordered));
  job.progress(`${PATTERN_FILES[set]}: ${patterns.length} patterns`);
}
