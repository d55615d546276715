/** The labels of a CRF that marks spans: a span is one SINGLE item, or BEGIN, any number of INSIDE, then END. */
export const BEGIN = 0;
export const INSIDE = 1;
export const END = 2;
export const SINGLE = 3;
export const OUTSIDE = 4;
export const LABELS = 5;

/** Scores are relative to OUTSIDE's, which is zero, so an item or a feature has one for each other label. */
export const SCORED_LABELS = 4;

/** The labels that may come before each label. A sequence has an OUTSIDE before its start and after its end. */
export const PREDECESSORS: readonly (readonly number[])[] = [
  [OUTSIDE, END, SINGLE],
  [BEGIN, INSIDE],
  [BEGIN, INSIDE],
  [OUTSIDE, END, SINGLE],
  [OUTSIDE, END, SINGLE],
];

/** The place of a transition in an array of LABELS * LABELS. */
export function transition(from: number, to: number): number {
  return from * LABELS + to;
}

/** Items `first` up to, but not including, `end`. */
export interface ItemSpan {
  first: number;
  end: number;
}

export interface ProbableSpan extends ItemSpan {
  probability: number;
}

/** The labels of the items of `range`, given the disjoint `spans` inside it. */
export function labelsOf(spans: readonly ItemSpan[], range: ItemSpan): Uint8Array {
  const labels = new Uint8Array(range.end - range.first).fill(OUTSIDE);
  for (const { first, end } of spans) {
    labels.fill(INSIDE, first - range.first, end - range.first);
    labels[first - range.first] = BEGIN;
    labels[end - 1 - range.first] = end - first === 1 ? SINGLE : END;
  }
  return labels;
}

export function spansOf(labels: Uint8Array): ItemSpan[] {
  const spans: ItemSpan[] = [];
  for (let item = 0, first = 0; item < labels.length; item++) {
    if (labels[item] === BEGIN || labels[item] === SINGLE) first = item;
    if (labels[item] === END || labels[item] === SINGLE) spans.push({ first, end: item + 1 });
  }
  return spans;
}
