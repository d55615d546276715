import type { Line } from "./lines.ts";
import type { Page } from "./pieces.ts";

/** The share of a page's height, at its top and at its bottom, in which running heads stand. */
const MARGIN = 0.13;
const POSITION_SLACK = 4;
const PAGE_NUMBER = /^(?:Page )?\d{1,5}(?: ?(?:of|\/) ?\d{1,4})?$/i;

/** Removes page numbers, and what recurs at the same height in the margins of several pages, with all beyond it. */
export function withoutRunningHeads(pages: readonly Page[], lines: readonly Line[][]): Line[][] {
  const keyOf = (line: Line): string => line.text.replace(/[\d\s]+/g, "");
  const inMargin = ({ y }: Line, { top, bottom }: Page): boolean =>
    Math.min(y - top, bottom - y) < (bottom - top) * MARGIN;
  const sightings = new Map<string, Set<number>>();
  const slotOf = (line: Line, shift = 0): string => `${Math.round(line.y / POSITION_SLACK) + shift} ${keyOf(line)}`;
  lines.forEach((pageLines, page) => {
    for (const line of pageLines.filter((candidate) => inMargin(candidate, pages[page]))) {
      for (const shift of [-1, 0, 1])
        sightings.set(slotOf(line, shift), (sightings.get(slotOf(line, shift)) ?? new Set()).add(page));
    }
  });
  const needed = Math.max(2, Math.min(4, Math.floor(pages.length / 3)));
  return lines.map((pageLines, index) => {
    const page = pages[index];
    const [first, last] = extent(pageLines);
    const recurs = (line: Line): boolean =>
      keyOf(line).length > 3 && (sightings.get(slotOf(line))?.size ?? 0) >= needed;
    const isPageNumber = (line: Line): boolean =>
      PAGE_NUMBER.test(line.text) && Math.min(line.y - first, last - line.y) < POSITION_SLACK;
    const heads = pageLines.filter((line) => inMargin(line, page) && (recurs(line) || isPageNumber(line)));
    const middle = (page.top + page.bottom) / 2;
    const above = extent(heads.filter(({ y }) => y < middle))[1];
    const below = extent(heads.filter(({ y }) => y > middle))[0];
    return pageLines.filter(({ y }) => y > above + POSITION_SLACK && y < below - POSITION_SLACK);
  });
}

function extent(lines: readonly Line[]): [number, number] {
  return lines.reduce(([least, most], { y }) => [Math.min(least, y), Math.max(most, y)], [Infinity, -Infinity]);
}
