import type { Line } from "./lines.ts";

type Interval = [left: number, right: number];

const MIN_GUTTER = 5;
const MAX_DEPTH = 12;

/**
 * A page's lines in reading order, by recursive XY cut: columns from left to right where a gutter runs all the way
 * down, and otherwise bands from top to bottom, each as tall as it can be while it keeps a gutter.
 */
export function inReadingOrder(lines: readonly Line[], depth = 0): Line[] {
  const sorted = [...lines].sort((a, b) => a.y - b.y || a.left - b.left);
  if (lines.length < 2 || depth > MAX_DEPTH) return sorted;
  const bands = bandsOf(sorted);
  if (bands.length > 1) return bands.flatMap((band) => inReadingOrder(band, depth + 1));
  const columns = covered([], sorted);
  if (columns.length === 1) return sorted;
  const [, firstRight] = columns[0];
  const parts = [sorted.filter(({ left }) => left <= firstRight), sorted.filter(({ left }) => left > firstRight)];
  return parts.flatMap((part) => inReadingOrder(part, depth + 1));
}

/** The horizontal stretches that `intervals` and `lines` cover. */
function covered(intervals: readonly Interval[], lines: readonly Line[]): Interval[] {
  const all = [...intervals, ...lines.map(({ left, right }): Interval => [left, right])].sort((a, b) => a[0] - b[0]);
  const merged: Interval[] = [];
  for (const [left, right] of all) {
    const last = merged.at(-1);
    if (last && left < last[1] + MIN_GUTTER) last[1] = Math.max(last[1], right);
    else merged.push([left, right]);
  }
  return merged;
}

function bandsOf(sorted: readonly Line[]): Line[][] {
  const bands: Line[][] = [];
  let columns: Interval[] = [];
  for (const strip of stripsOf(sorted)) {
    const band = bands.at(-1);
    const together = covered(columns, strip);
    if (band && together.length > 1) {
      for (const line of strip) band.push(line);
      columns = together;
    } else {
      bands.push(strip);
      columns = covered([], strip);
    }
  }
  return bands;
}

/** Lines that overlap vertically. */
function stripsOf(sorted: readonly Line[]): Line[][] {
  const strips: Line[][] = [];
  for (const line of sorted) {
    const strip = strips.at(-1);
    if (strip && line.y - strip[0].y < line.size * 0.5) strip.push(line);
    else strips.push([line]);
  }
  return strips;
}
