import { commonest } from "../../model/maps.ts";
import { endsSentence } from "../structure/block-text.ts";
import { sectionNamedBy } from "../structure/headings.ts";
import { captionStart } from "../structure/labels.ts";
import { type Line, tally } from "./lines.ts";

/** How the article's running text is set. */
export interface BodyStyle {
  font: string;
  size: number;
  /** From one baseline to the next, in ems. */
  leading: number;
}

/** Lines that stand together on one page: a paragraph or a part of one, a heading, a caption or a table. */
export interface Chunk {
  lines: Line[];
  page: number;
}

export const SIZE_SLACK = 0.35;
const PARAGRAPH_GAP = 1.3;
const USUAL_LEADING = 1.25;
const MAX_HEADING_LINES = 3;

export function bodyStyleOf(lines: readonly Line[]): BodyStyle {
  const sizes = new Map<number, number>([[10, 0]]);
  // The reference list may outweigh the text, but it comes last.
  const opening = lines.slice(0, Math.ceil(lines.length * 0.7)).filter(({ cells }) => !cells);
  for (const { size, text } of opening) tally(sizes, Math.round(size * 4) / 4, text.length);
  const size = commonest(sizes);
  const fonts = new Map<string, number>([["", 0]]);
  const leadings = new Map<number, number>([[USUAL_LEADING, 0.5]]);
  opening.forEach((line, index) => {
    if (Math.abs(line.size - size) > SIZE_SLACK) return;
    tally(fonts, line.font, line.text.length);
    const leading = (line.y - (opening[index - 1]?.y ?? Infinity)) / size;
    if (leading > 0.9 && leading < 3) tally(leadings, Math.round(leading * 20) / 20, 1);
  });
  return { size, font: commonest(fonts), leading: commonest(leadings) };
}

/** Groups a page's lines, which are in reading order. */
export function chunksOf(lines: readonly Line[], page: number, body: BodyStyle): Chunk[] {
  const chunks: Chunk[] = [];
  for (const line of lines) {
    const chunk = chunks.at(-1);
    if (chunk && belongs(chunk.lines, line, body)) chunk.lines.push(line);
    else chunks.push({ lines: [line], page });
  }
  return chunks;
}

function belongs(lines: readonly Line[], next: Line, body: BodyStyle): boolean {
  const [first, last] = [lines[0], lines[lines.length - 1]];
  if (last.cells || next.cells) return Boolean(last.cells && next.cells);
  const leading = (next.y - last.y) / next.size;
  const isBelow = leading > 0.5 && next.left < last.right + next.size && next.right > last.left - next.size * 2;
  const isCaption = captionStart(first.text) !== undefined;
  const slack = isCaption && lines.length === 1 ? next.size * 0.2 : SIZE_SLACK;
  if (!isBelow || Math.abs(next.size - last.size) > slack) return false;
  if (leading > Math.max(body.leading, USUAL_LEADING) * PARAGRAPH_GAP) return false;
  if (lines.length === 1 && sectionNamedBy(last.text) && /^\P{Ll}/u.test(last.text)) return false;
  const endsShort = last.right < Math.max(next.right, first.right) - next.size * 8;
  if (isCaption)
    return !((endsShort || endsSentence(last.text)) && captionStart(next.text)) && !/^doi:/.test(last.text);
  if (/^\p{Ll}+\b/u.test(next.text) && !endsSentence(last.text)) return true;
  const changesFont = !last.fonts.has(next.font) && !next.fonts.has(last.font);
  if (!endsSentence(last.text)) {
    const isHeading = lines.length <= MAX_HEADING_LINES && lines.every(({ fonts }) => !fonts.has(next.font));
    return (
      !(
        isHeading &&
        (changesFont || next.font === body.font) &&
        last.right < Math.max(next.right, first.right) - next.size
      ) && !(changesFont && sectionNamedBy(next.text))
    );
  }
  if (/^\p{Ll}+\b/u.test(next.text) || /\b(?:al|Figs?|e\.g|i\.e|vs)\.$/.test(last.text.slice(-6))) return true;
  const isIndented = next.left > last.left + next.size * 0.6;
  return !(isIndented || endsShort || changesFont || captionStart(next.text) || sectionNamedBy(next.text));
}
