import type { Mention } from "../../model/mention.ts";
import type { Finding } from "../finding.ts";
import type { ProteinSentence } from "../sentences.ts";

/** The rules that find a pair which no one sentence states, with a rough measure of how far each can be trusted. */
export const CONTEXT_RULES = {
  "caption-panel": 0.3,
  "bait-and-preys": 0.4,
  "partner-table": 0.4,
  "self-association": 0.8,
} as const;

export type ContextRule = keyof typeof CONTEXT_RULES;

export function contextFinding(rule: ContextRule, sentence: ProteinSentence, first: Mention, second: Mention): Finding {
  const span = { start: Math.min(first.start, sentence.start), end: Math.max(second.end, sentence.end) };
  return { sentence, span, first, second, score: CONTEXT_RULES[rule], assertion: "affirmed", rule };
}

/** The first mention of each protein. */
export function distinctProteins(mentions: readonly Mention[]): Mention[] {
  const seen = new Set<number>();
  return mentions.filter(({ protein }) => !seen.has(protein) && seen.add(protein));
}
