import { type Line, tally } from "./lines.ts";
import type { Page } from "./pieces.ts";

/** The share of a page's height, at its top and at its bottom, in which running heads stand. */
const MARGIN = 0.13;
const POSITION_SLACK = 4;
const MAX_HEADS = 20;
const PAGE_NUMBER = /^(?:Page )?\d{1,5}(?: ?(?:of|\/) ?\d{1,4})?$/i;

/** A head is set off from the text by more than this many ems. */
const CLEARANCE = 1.9;

function inMargin({ y }: Line, { top, bottom }: Page): boolean {
  return Math.min(y - top, bottom - y) < (bottom - top) * MARGIN;
}

function slotOf({ text, y }: Line, shift = 0): string {
  return `${Math.round(y / POSITION_SLACK) + shift} ${text.replace(/[\d\s]+/g, "")}`;
}

/** Removes page numbers, and what recurs at the same height in the margins of several pages. */
export function withoutRunningHeads(pages: readonly Page[], lines: readonly Line[][]): Line[][] {
  const margins = lines.map((pageLines, index) => pageLines.filter((line) => inMargin(line, pages[index])));
  const pagesBySlot = new Map<string, number>();
  for (const margin of margins) {
    const slots = new Set(margin.flatMap((line) => [-1, 0, 1].map((shift) => slotOf(line, shift))));
    for (const slot of slots) tally(pagesBySlot, slot, 1);
  }
  const needed = Math.max(2, Math.min(4, Math.floor(pages.length / 3)));
  const recurs = (line: Line): boolean => /\p{L}{3}/u.test(line.text) && (pagesBySlot.get(slotOf(line)) ?? 0) >= needed;
  return lines.map((pageLines, index) => {
    const [first, last] = extent(pageLines);
    const isPageNumber = ({ text, y }: Line): boolean =>
      PAGE_NUMBER.test(text) && Math.min(y - first, last - y) < POSITION_SLACK;
    const heads = new Set([...margins[index].filter(recurs), ...pageLines.filter(isPageNumber)]);
    return withoutHeads(pageLines, heads, pages[index]);
  });
}

/** What stands beside or beyond a head goes with it, but only if the head is clear of the text. */
function withoutHeads(lines: readonly Line[], heads: ReadonlySet<Line>, { top, bottom }: Page): Line[] {
  let kept = lines.filter((line) => !heads.has(line));
  for (const head of [...heads].slice(0, MAX_HEADS)) {
    const inward = head.y < (top + bottom) / 2 ? 1 : -1;
    const depthOf = (line: Line): number => (line.y - head.y) * inward;
    const inner = kept.filter((line) => depthOf(line) > POSITION_SLACK);
    const isClear = inner.every((line) => depthOf(line) > line.size * CLEARANCE);
    if (isClear && inner.length > 0) kept = inner;
  }
  return kept;
}

function extent(lines: readonly Line[]): [number, number] {
  return lines.reduce(([least, most], { y }) => [Math.min(least, y), Math.max(most, y)], [Infinity, -Infinity]);
}
