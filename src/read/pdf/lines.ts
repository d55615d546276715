import { commonest } from "../../model/maps.ts";
import type { Run } from "../markup/line-builder.ts";
import type { Piece } from "./pieces.ts";

/** Text on one baseline, in one column. A table's row has `cells`. */
export interface Line extends Piece {
  runs: Run[];
  /** The number of characters in each font. `font` has the most. */
  fonts: Map<string, number>;
  cells?: string[];
}

// Distances are in ems.
const WORD_GAP = 0.17;
const WIDE_GAP = 0.95;
/** A wider gap is a stretched space only between two lines that span it. */
const MAX_STRETCH = 5;
const BASELINE_SLACK = 0.62;
const SCRIPT_SHIFT = 0.09;
const SCRIPT_SIZE = 0.9;
/** How many fragments either side are searched for one that spans a gap. */
const NEIGHBOURS = 12;
const MIN_PROSE_FRAGMENT = 30;
const MIN_LINE_NUMBERS = 6;

export function tally<Key>(counts: Map<Key, number>, key: Key, amount: number): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

/** Cuts the pieces, in the order drawn, wherever the baseline changes or a wide gap opens. */
export function fragmentsOf(pieces: readonly Piece[]): Line[] {
  const groups: Piece[][] = [];
  let anchor: Piece | undefined;
  let last: Piece | undefined;
  for (const piece of pieces) {
    if (piece.text.trim() === "") {
      if (last) last.text += " ";
      continue;
    }
    if (last && isDropCap(last, piece))
      Object.assign(last, { y: piece.y, size: piece.size, text: last.text.trim(), right: piece.left });
    if (anchor && last && sharesBaseline(anchor, piece) && follows(last, piece, Math.max(anchor.size, piece.size))) {
      groups[groups.length - 1].push(piece);
      if (piece.size > anchor.size * 1.1) anchor = piece;
    } else {
      groups.push([piece]);
      anchor = piece;
    }
    last = piece;
  }
  return withoutLineNumbers(groups.map(lineOf));
}

function isDropCap(letter: Piece, next: Piece): boolean {
  const gap = next.left - letter.right;
  return (
    /^\p{Lu} ?$/u.test(letter.text) && letter.size > next.size * 2 && Math.abs(gap) < next.size && letter.y >= next.y
  );
}

function sharesBaseline(a: Piece, b: Piece): boolean {
  return Math.abs(a.y - b.y) < Math.max(a.size, b.size) * BASELINE_SLACK;
}

function follows(last: Piece, next: Piece, size: number): boolean {
  return next.left - last.right < size * WIDE_GAP && next.left > last.left - size * WORD_GAP;
}

function lineOf(pieces: Piece[]): Line {
  const fonts = new Map<string, number>();
  const sizes = new Map<number, number>();
  for (const { font, size, text } of pieces) {
    tally(fonts, font, text.trim().length);
    // Weighting by size keeps a line with long superscripts at its own size.
    tally(sizes, size, text.length * size ** 3);
  }
  const size = commonest(sizes);
  const { y } = pieces.find((piece) => piece.size === size) ?? pieces[0];
  const runs: Run[] = [];
  pieces.forEach((piece, index) => {
    const previous = pieces[index - 1];
    const gap = previous ? (piece.left - previous.right) / size : 0;
    const shift = piece.size < size * SCRIPT_SIZE ? (y - piece.y) / size : 0;
    const script = Math.abs(shift) < SCRIPT_SHIFT ? undefined : shift > 0 ? "superscript" : "subscript";
    if (gap > WORD_GAP || (previous?.text.endsWith(" ") && !script)) runs.push({ text: " " });
    runs.push({ text: piece.text.trim(), script, font: piece.font });
  });
  const right = pieces.reduce((most, piece) => Math.max(most, piece.right), -Infinity);
  const text = runs.map((run) => run.text).join("");
  return { text, runs, left: pieces[0].left, right, y, size, font: commonest(fonts), fonts };
}

/** Manuscripts number their lines in the margin. */
function withoutLineNumbers(fragments: Line[]): Line[] {
  const prose = fragments.filter(({ text }) => text.length >= MIN_PROSE_FRAGMENT);
  const left = prose.reduce((least, line) => Math.min(least, line.left), Infinity);
  const right = prose.reduce((most, line) => Math.max(most, line.right), -Infinity);
  const isNumber = (line: Line): boolean => /^\d{1,4}$/.test(line.text) && (line.right < left || line.left > right);
  const areNumbered = prose.length > 0 && fragments.filter(isNumber).length >= MIN_LINE_NUMBERS;
  return areNumbered ? fragments.filter((line) => !isNumber(line)) : fragments;
}

/** A wide gap is a stretched space if a line nearby runs across it. Otherwise it parts columns, or a row's cells. */
export function linesOf(fragments: readonly Line[]): Line[] {
  const rows: Line[][] = [];
  fragments.forEach((fragment, index) => {
    const row = rows.at(-1);
    const last = row?.at(-1);
    if (!row || !last || !sharesBaseline(last, fragment) || fragment.left < last.right) rows.push([fragment]);
    else if (isStretchedSpace(last, fragment, fragments.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS))) {
      row[row.length - 1] = joined([last, fragment]);
    } else row.push(fragment);
  });
  return rows.flatMap((row) => (isTableRow(row) ? { ...joined(row), cells: row.map(({ text }) => text) } : row));
}

function isStretchedSpace(before: Line, after: Line, neighbours: readonly Line[]): boolean {
  const { size, y } = after;
  const gap = (after.left - before.right) / size;
  if (
    gap < MAX_STRETCH &&
    /^(?:\d+(?:\.\d+)*\.?|[•▪■–-]|(?:Fig\S*|Table) \d+\.?)$/i.test(before.text) &&
    /^\p{Lu}\p{Ll}|\p{Lu}{4}/u.test(after.text)
  ) {
    return neighbours.filter((line) => sharesBaseline(line, after)).length === 2;
  }
  const spanning = neighbours.filter(
    (line) =>
      Math.abs(line.y - y) < size * 2.6 &&
      Math.abs(line.size - size) < 0.5 &&
      line.left < before.right &&
      line.right > after.left,
  );
  return gap < MAX_STRETCH
    ? spanning.length > 0
    : spanning.some((line) => line.y < y) && spanning.some((line) => line.y > y);
}

/** Some programs draw a page of two columns straight across, line by line. */
function isTableRow(row: readonly Line[]): boolean {
  return row.length > 3 || (row.length > 1 && row.every(({ text }) => text.length < MIN_PROSE_FRAGMENT));
}

function joined(parts: readonly Line[]): Line {
  const fonts = new Map<string, number>();
  for (const part of parts) for (const [font, count] of part.fonts) tally(fonts, font, count);
  const longest = parts.reduce((best, part) => (part.text.length > best.text.length ? part : best));
  return {
    ...longest,
    text: parts.map(({ text }) => text).join(" "),
    runs: parts.flatMap(({ runs }, index) => (index === 0 ? runs : [{ text: " " }, ...runs])),
    left: parts[0].left,
    right: parts[parts.length - 1].right,
    font: commonest(fonts),
    fonts,
  };
}
