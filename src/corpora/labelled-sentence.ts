/** The one shape that every sentence-level relation corpus is read into. */
import { splitWords, type Word } from "../extract/words.ts";
import type { Assertion } from "../model/interaction.ts";
import { overlap, type Span } from "../model/span.ts";

export interface LabelledEntity extends Span {
  /** The corpus's own entity type. */
  type: string;
  /** Entities of one document that the corpus treats as the same thing share it. */
  identity: string;
}

/** `first` and `second` index the sentence's entities, and `first` is the smaller. */
export interface LabelledPair {
  first: number;
  second: number;
  /** Whether the sentence speaks of an interaction, as the corpus defines one. */
  interacts: boolean;
  /** Only where the corpus marks it. */
  assertion?: Assertion;
}

export interface LabelledSentence {
  /** Unique within the corpus; several documents can be paragraphs of one article. */
  document: string;
  /** Empty for BioRelEx, whose paper ids are its own. */
  pmid: string;
  text: string;
  /** Ordered by start, in offsets of `text`. They may nest. */
  entities: LabelledEntity[];
  /** A pair that is not listed has no known label. */
  pairs: LabelledPair[];
}

/** A sentence as the relation stages see it, with the labelled pairs that this choice of mentions shows. */
interface MaskedSentence {
  words: Word[];
  /** Here `first` and `second` are mention indexes, as in `Word.mention`. */
  pairs: { first: number; second: number; label: LabelledPair }[];
}

export function inTextOrder(first: Span, second: Span): number {
  return first.start - second.start || second.end - first.end;
}

/** Labels every two of `entities`. `label` returns nothing for a pair whose label is unknown. */
export function labelPairs<T>(
  entities: readonly T[],
  label: (first: T, second: T) => Pick<LabelledPair, "interacts" | "assertion"> | undefined,
): LabelledPair[] {
  const pairs: LabelledPair[] = [];
  for (let first = 0; first < entities.length; first++) {
    for (let second = first + 1; second < entities.length; second++) {
      const known = label(entities[first], entities[second]);
      if (known) pairs.push({ first, second, ...known });
    }
  }
  return pairs;
}

/** The same for either order of its arguments. */
export function unorderedKey(first: string, second: string): string {
  return first < second ? `${first}|${second}` : `${second}|${first}`;
}

/** In text order, less each span that overlaps one kept before it. */
export function disjointSpans<T extends Span>(spans: readonly T[]): T[] {
  const kept: T[] = [];
  for (const span of spans) if (!kept.some((other) => overlap(span, other))) kept.push(span);
  return kept.sort(inTextOrder);
}

/**
 * Mentions must be disjoint, so a sentence with nested entities is masked in several ways. Each labelled pair is in
 * exactly one of them, except a pair whose own two entities overlap, which is in none.
 */
export function maskSentence({ text, entities, pairs }: LabelledSentence): MaskedSentence[] {
  const masked: MaskedSentence[] = [];
  let waiting = pairs.filter((pair) => !overlap(entities[pair.first], entities[pair.second]));
  while (waiting.length > 0) {
    const mentions = disjointSpans([entities[waiting[0].first], entities[waiting[0].second], ...entities]);
    const mentionOf = entities.map((entity) => mentions.indexOf(entity));
    const isShown = (pair: LabelledPair): boolean => mentionOf[pair.first] >= 0 && mentionOf[pair.second] >= 0;
    masked.push({
      words: splitWords(text, { start: 0, end: text.length }, mentions),
      pairs: waiting
        .filter(isShown)
        .map((label) => ({ first: mentionOf[label.first], second: mentionOf[label.second], label })),
    });
    waiting = waiting.filter((pair) => !isShown(pair));
  }
  return masked;
}

/** Without accessions, mentions are taken for different proteins unless they are spelt alike. */
export function differInName(text: string, words: readonly Word[]): (first: number, second: number) => boolean {
  const names = words.filter((word) => word.mention >= 0).map(({ start, end }) => text.slice(start, end).toLowerCase());
  return (first, second) => names[first] !== names[second];
}
