/** The paper's ranking (2.6): the product of a pair's scores, divided by the article's greatest. */
import type { PairFindings } from "../extract/finding.ts";
import type { Protein } from "../model/mention.ts";
import type { RankedPair } from "./ranked-pair.ts";

/** A finding's own score is its sentence's relevance, times the precision of its pattern if it has one. */
export function rankByProduct(pairs: readonly PairFindings[], proteins: readonly Protein[]): RankedPair[] {
  const ranked = pairs.map((pair) => withProduct(pair, proteins));
  // A family or an unknown name is never reported, so it must not push the others under the threshold.
  const greatest = ranked.reduce(
    (most, { a, b, score }) => (proteins[a].entry && proteins[b].entry ? Math.max(most, score) : most),
    0,
  );
  return ranked.map((pair) => ({ ...pair, score: Math.min(1, pair.score / (greatest || 1)) }));
}

function withProduct({ a, b, findings }: PairFindings, proteins: readonly Protein[]): RankedPair {
  let [mentions, sentences] = [0, 0];
  for (const { first, second, score } of findings) {
    mentions += first.confidence * second.confidence;
    sentences += score;
  }
  const factors: [string, number][] = [
    ["confidence of the mentions", mentions / findings.length],
    ["confidence of the accessions", proteins[a].confidence * proteins[b].confidence],
    ["score of the sentences", sentences / findings.length],
    ["number of sentences", findings.length],
  ];
  return {
    a,
    b,
    findings: findings.toSorted((first, second) => second.score - first.score),
    score: factors.reduce((product, [, factor]) => product * factor, 1),
    reasons: factors.map(([text, factor]) => ({ text, weight: Math.log(Math.max(factor, Number.EPSILON)) })),
  };
}
