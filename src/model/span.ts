/** A stretch of `Article.text` in UTF-16 code units, end exclusive: `text.slice(start, end)` selects it. */
export interface Span {
  start: number;
  end: number;
}

export function overlap(first: Span, second: Span): boolean {
  return first.start < second.end && second.start < first.end;
}

/** The index of the first of the ordered, disjoint `spans` that ends after `offset`, or their count if none does. */
export function firstSpanEndingAfter(spans: readonly Span[], offset: number): number {
  let low = 0;
  let high = spans.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (spans[middle].end > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Those of the ordered `spans` that overlap `range`. Spans may coincide but must not nest. */
export function spansWithin<T extends Span>(spans: readonly T[], range: Span): T[] {
  const first = firstSpanEndingAfter(spans, range.start);
  let end = first;
  while (end < spans.length && spans[end].start < range.end) end++;
  return spans.slice(first, end);
}
