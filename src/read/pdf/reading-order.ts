import { type Line, tally } from "./lines.ts";

const MIN_COLUMN_CHARACTERS = 20;
const MIN_COLUMN_LINES = 2;
const MAX_CANDIDATES = 12;
const MAX_DEPTH = 4;
/** How far left of a column's edge the gutter is looked for, in points. */
const GUTTER_OFFSET = 3;

/**
 * A page's lines in reading order. Lines that cross the page's gutter cut it into bands; between them, the left
 * column is read before the right. Each part is then read in the same way, which finds a third column.
 */
export function inReadingOrder(lines: readonly Line[], depth = 0): Line[] {
  const strips = stripsOf(lines);
  const gutter = depth < MAX_DEPTH ? gutterOf(lines) : undefined;
  if (gutter === undefined) return strips.flat();
  const crosses = strips.map((strip) => strip.some(({ left, right }) => left < gutter && right > gutter));
  const bands: { isWide: boolean; lines: Line[] }[] = [];
  strips.forEach((strip, index) => {
    // One short line among wide ones is the end of a wide paragraph, not a pair of columns.
    const isWide = crosses[index] || (crosses[index - 1] === true && crosses[index + 1] === true);
    if (bands.at(-1)?.isWide !== isWide) bands.push({ isWide, lines: [] });
    for (const line of strip) bands[bands.length - 1].lines.push(line);
  });
  return bands
    .flatMap(({ isWide, lines: band }) =>
      isWide ? [band] : [band.filter(({ left }) => left < gutter), band.filter(({ left }) => left >= gutter)],
    )
    .flatMap((part) => inReadingOrder(part, depth + 1));
}

/** The place, just left of an edge that lines share, that has text on both sides and cuts through the least. */
function gutterOf(lines: readonly Line[]): number | undefined {
  const text = lines.filter((line) => line.text.length >= MIN_COLUMN_CHARACTERS);
  const edges = new Map<number, number>();
  for (const { left } of lines) tally(edges, Math.floor(left) - GUTTER_OFFSET, 1);
  let best = { gutter: undefined as number | undefined, uncut: 0 };
  for (const [gutter] of [...edges].sort((a, b) => b[1] - a[1]).slice(0, MAX_CANDIDATES)) {
    const before = text.filter(({ right }) => right <= gutter).length;
    const after = text.filter(({ left }) => left >= gutter).length;
    const uncut = lines.filter(({ left, right }) => right <= gutter || left >= gutter).length;
    if (Math.min(before, after) >= 1 && Math.max(before, after) >= MIN_COLUMN_LINES && uncut > best.uncut)
      best = { gutter, uncut };
  }
  return best.gutter;
}

/** Lines at about one height, from the top down, each strip from left to right. */
function stripsOf(lines: readonly Line[]): Line[][] {
  const strips: Line[][] = [];
  for (const line of [...lines].sort((a, b) => a.y - b.y)) {
    const strip = strips.at(-1);
    if (strip && line.y - strip[0].y < line.size * 0.5) strip.push(line);
    else strips.push([line]);
  }
  return strips.map((strip) => strip.sort((a, b) => a.left - b.left));
}
