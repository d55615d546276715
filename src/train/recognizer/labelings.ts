import { type ItemSpan, labelsOf, OUTSIDE } from "../../learn/crf/labels.ts";
import type { Choice, CrfExample } from "../../learn/crf/training.ts";

/** Lists of names with many alternatives have too many combinations to try. */
const MAX_LABELINGS = 64;

const overlap = (one: ItemSpan, other: ItemSpan): boolean => one.first < other.end && other.first < one.end;

/** The right labelings of a sequence: disjoint mentions and alternatives that between them overlap every mention. */
export function rightLabelings(
  length: number,
  mentions: readonly ItemSpan[],
  alternatives: readonly ItemSpan[],
): Pick<CrfExample, "labels" | "choices"> {
  const labels = new Uint8Array(length).fill(OUTSIDE);
  const choices: Choice[] = [];
  for (const group of overlappingGroups([...mentions, ...alternatives])) {
    const range = { first: group[0].first, end: Math.max(...group.map(({ end }) => end)) };
    const required = group.filter((span) => mentions.includes(span));
    const labelings = coveringSubsets(group, required).map((spans) => labelsOf(spans, range));
    // Mentions that cross each other leave no right labeling; the first of them then stands for all.
    labels.set(labelings[0] ?? labelsOf([required[0]], range), range.first);
    if (labelings.length > 1) choices.push({ first: range.first, labelings });
  }
  return { labels, choices };
}

function overlappingGroups(spans: ItemSpan[]): ItemSpan[][] {
  const groups: ItemSpan[][] = [];
  let end = 0;
  for (const span of spans.sort((one, other) => one.first - other.first || other.end - one.end)) {
    if (span.first >= end) groups.push([]);
    groups[groups.length - 1].push(span);
    end = Math.max(end, span.end);
  }
  return groups;
}

function coveringSubsets(group: readonly ItemSpan[], required: readonly ItemSpan[]): ItemSpan[][] {
  const subsets: ItemSpan[][] = [];
  function extend(chosen: ItemSpan[], uncovered: readonly ItemSpan[], from: number): void {
    if (subsets.length >= MAX_LABELINGS || uncovered.some(({ end }) => end <= from)) return;
    if (uncovered.length === 0) subsets.push(chosen);
    for (const span of group) {
      if (span.first < from) continue;
      extend(
        [...chosen, span],
        uncovered.filter((mention) => !overlap(mention, span)),
        span.end,
      );
    }
  }
  extend([], required, 0);
  return subsets;
}
