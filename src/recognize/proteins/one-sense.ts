/** From overlapping candidates to an article's names, under one sense per document (section 2.1.1 of the paper). */
import type { ProbableSpan } from "../../learn/crf/labels.ts";
import type { NameSpan } from "../../model/mention.ts";
import type { SegmentedArticle } from "../../model/segmented.ts";

interface Candidate extends NameSpan {
  /** Its own probability, where `confidence` is the highest among the spans with its text. */
  probability: number;
}

/** The names with at least `threshold` confidence, disjoint and in text order. */
export function chooseNames(
  { article, tokens }: SegmentedArticle,
  spans: readonly ProbableSpan[],
  threshold: number,
): NameSpan[] {
  const highest = new Map<string, { confidence: number }>();
  const senses = spans.map(({ first, end, probability }) => {
    const text = article.text.slice(tokens.starts[first], tokens.ends[end - 1]);
    const sense = highest.get(text) ?? { confidence: 0 };
    if (sense.confidence === 0) highest.set(text, sense);
    sense.confidence = Math.min(1, Math.max(sense.confidence, probability));
    return sense;
  });
  const candidates: Candidate[] = [];
  spans.forEach(({ first, end, probability }, index) => {
    const { confidence } = senses[index];
    if (confidence >= threshold)
      candidates.push({ start: tokens.starts[first], end: tokens.ends[end - 1], confidence, probability });
  });
  return bestDisjoint(candidates).map(({ start, end, confidence }) => ({ start, end, confidence }));
}

/** Of candidates ordered by start, the disjoint ones with the greatest total worth (weighted interval scheduling). */
function bestDisjoint(candidates: readonly Candidate[]): Candidate[] {
  const worthFrom = new Float64Array(candidates.length + 1);
  const following = new Int32Array(candidates.length);
  for (let index = candidates.length - 1; index >= 0; index--) {
    const { end, probability } = candidates[index];
    let next = index + 1;
    while (next < candidates.length && candidates[next].start < end) next++;
    following[index] = next;
    worthFrom[index] = Math.max(worthFrom[index + 1], probability * probability + worthFrom[next]);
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
