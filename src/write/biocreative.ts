import type { Result } from "../model/result.ts";
import { lines, singleLine } from "./plain-text.ts";
import { reportedPairs } from "./reported.ts";
import { type OutputDocument, streamingWriter, type Writer } from "./writer.ts";

/** The official scorer refuses a confidence of zero. */
const LEAST_CONFIDENCE = 0.000001;
const RELEVANT_TRIAGE = 0.5;

function row(id: string, fields: readonly string[], rank: number, confidence: number): string {
  return [singleLine(id), ...fields, rank, Math.max(confidence, LEAST_CONFIDENCE).toFixed(6)].join("\t");
}

export const iptWriter: Writer<string> = streamingWriter((result) =>
  lines(
    reportedPairs(result).map(({ a, b, rank, interaction }) =>
      row(result.article.id, [a.accession, b.accession], rank, interaction.score),
    ),
  ),
);

/** The members of the reported pairs, each with the score of its best pair. */
export const intWriter: Writer<string> = streamingWriter((result) => {
  const scores = new Map<string, number>();
  for (const { a, b, interaction } of reportedPairs(result)) {
    for (const { accession } of [a, b]) if (!scores.has(accession)) scores.set(accession, interaction.score);
  }
  return lines([...scores].map(([accession, score], index) => row(result.article.id, [accession], index + 1, score)));
});

interface Verdict {
  id: string;
  relevant: boolean;
  confidence: number;
}

function rankedClass(verdicts: readonly Verdict[], relevant: boolean): string[] {
  return verdicts
    .filter((verdict) => verdict.relevant === relevant)
    .sort((left, right) => right.confidence - left.confidence)
    .map(({ id, confidence }, index) => row(id, [relevant ? "1" : "0"], index + 1, confidence));
}

/** Articles are ranked within their class, so nothing can be written before the last one is known. */
export const actWriter: Writer<Verdict> = {
  render({ article, triage }: Result): Verdict {
    const relevant = triage >= RELEVANT_TRIAGE;
    return { id: article.id, relevant, confidence: relevant ? triage : 1 - triage };
  },
  createDocument(): OutputDocument<Verdict> {
    const verdicts: Verdict[] = [];
    return {
      begin: () => "",
      add(verdict: Verdict): string {
        // The id may be a slice of its article, and would keep all of it in memory.
        verdicts.push(structuredClone(verdict));
        return "";
      },
      end: () => lines([...rankedClass(verdicts, true), ...rankedClass(verdicts, false)]),
    };
  },
};
