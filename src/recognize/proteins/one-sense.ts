/** From overlapping candidates to an article's names, under one sense per document (section 2.1.1 of the paper). */
import type { NameSpan } from "../../model/mention.ts";

export interface Candidate extends NameSpan {
  text: string;
  /** Decides between candidates that overlap. */
  worth: number;
}

/**
 * Each candidate takes the highest confidence among those with its text. Returns the names that then have at least
 * `threshold`, disjoint and in text order. The candidates come by start.
 */
export function chooseNames(candidates: readonly Candidate[], threshold: number): NameSpan[] {
  const highest = new Map<string, number>();
  for (const { text, confidence } of candidates) {
    if (confidence >= threshold && confidence > (highest.get(text) ?? 0)) highest.set(text, confidence);
  }
  const chosen = bestDisjoint(candidates.filter(({ text }) => highest.has(text)));
  return chosen.map(({ start, end, text }) => ({ start, end, confidence: Math.min(1, highest.get(text) ?? 0) }));
}

/** The disjoint candidates with the greatest total worth (weighted interval scheduling). */
function bestDisjoint(candidates: readonly Candidate[]): Candidate[] {
  const worthFrom = new Float64Array(candidates.length + 1);
  const following = new Int32Array(candidates.length);
  for (let index = candidates.length - 1; index >= 0; index--) {
    const { end, worth } = candidates[index];
    let next = index + 1;
    while (next < candidates.length && candidates[next].start < end) next++;
    following[index] = next;
    worthFrom[index] = Math.max(worthFrom[index + 1], worth + worthFrom[next]);
  }
  const chosen: Candidate[] = [];
  for (let index = 0; index < candidates.length; ) {
    if (worthFrom[index] > worthFrom[index + 1]) {
      chosen.push(candidates[index]);
      index = following[index];
    } else index++;
  }
  return chosen;
}
