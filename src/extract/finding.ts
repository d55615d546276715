import type { Assertion } from "../model/interaction.ts";
import type { Mention } from "../model/mention.ts";
import type { Span } from "../model/span.ts";
import type { ProteinSentence } from "./sentences.ts";

/** One statement about one pair of mentions. */
export interface Finding {
  sentence: ProteinSentence;
  /** The evidence, where it is wider than the sentence; it covers both mentions. */
  span?: Span;
  first: Mention;
  second: Mention;
  /** From 0 to 1. */
  score: number;
  assertion: Assertion;
  /** The pattern or rule that found it. */
  rule: string;
}

/** A finding that scores less is no statement of its pair. */
export const MIN_EVIDENCE_SCORE = 0.3;

/** All findings about two proteins, where `a <= b` index the article's proteins. */
export interface PairFindings {
  a: number;
  b: number;
  findings: Finding[];
}

/** Groups by pair of proteins, in order of first appearance, keeping the best finding of a pair in each sentence. */
export function groupByPair(findings: readonly Finding[], proteinCount: number): PairFindings[] {
  const pairs = new Map<number, { a: number; b: number; bySentence: Map<number, Finding> }>();
  for (const finding of findings) {
    const a = Math.min(finding.first.protein, finding.second.protein);
    const b = Math.max(finding.first.protein, finding.second.protein);
    const pair = pairs.get(a * proteinCount + b) ?? { a, b, bySentence: new Map<number, Finding>() };
    pairs.set(a * proteinCount + b, pair);
    const rival = pair.bySentence.get(finding.sentence.index);
    if (!rival || finding.score > rival.score) pair.bySentence.set(finding.sentence.index, finding);
  }
  return [...pairs.values()].map(({ a, b, bySentence }) => ({ a, b, findings: [...bySentence.values()] }));
}
