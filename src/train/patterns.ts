import { packagePath } from "../assets/paths.ts";
import { builtInConcepts } from "../extract/patterns/grammar.ts";
import { mergePatterns } from "../extract/patterns/language.ts";
import { readPatterns } from "../extract/patterns/matcher.ts";
import type { Job } from "./job.ts";
import { induceCorpusPatterns } from "./paper/corpus-patterns.ts";
import { writePatternSet } from "./paper/pattern-file.ts";

/** The patterns that come from public corpora. Those from articles with document-level gold are `trainPaper`'s. */
export async function trainPatterns(job: Job): Promise<void> {
  job.progress("inducing patterns from the relation corpora");
  const { sentences, documents } = induceCorpusPatterns(job.data);
  const negations = readPatterns(packagePath("resources/negative-patterns.txt"), builtInConcepts());
  writePatternSet(job, "corpora", mergePatterns(sentences.patterns, documents.patterns, negations));
}
