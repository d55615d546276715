import type { NameSpan } from "../../model/mention.ts";
import type { Recognized } from "../occurrence.ts";

/** An abstract has fewer, and each of its names counts. */
const MIN_NAMES_OF_FULL_TEXT = 100;
const DOUBTED_CONFIDENCE = 0.5;
const MIN_USES_OF_DOUBTED = 3;

/**
 * The names less those that a full text uses once or twice and that the recogniser doubts. They are a quarter of its
 * distinct names, and so of the time, but fewer than one in ten is a protein.
 */
export function withoutStrays({ names, segmented }: Recognized): readonly NameSpan[] {
  if (names.length < MIN_NAMES_OF_FULL_TEXT) return names;
  const written = names.map(({ start, end }) => segmented.article.text.slice(start, end));
  const uses = new Map<string, number>();
  names.forEach(({ confidence }, at) => {
    if (confidence < DOUBTED_CONFIDENCE) uses.set(written[at], (uses.get(written[at]) ?? 0) + 1);
  });
  names.forEach(({ confidence }, at) => {
    if (confidence >= DOUBTED_CONFIDENCE) uses.delete(written[at]);
  });
  return names.filter(
    ({ confidence }, at) =>
      confidence >= DOUBTED_CONFIDENCE || (uses.get(written[at]) ?? Infinity) >= MIN_USES_OF_DOUBTED,
  );
}
