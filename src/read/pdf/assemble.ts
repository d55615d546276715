import { commonest } from "../../model/maps.ts";
import { cleanLine } from "../clean-text.ts";
import { type Block, UNKNOWN_LEVEL } from "../draft.ts";
import { joinRuns } from "../markup/line-builder.ts";
import { endsSentence, lettersOf } from "../structure/block-text.ts";
import { sectionNamedBy } from "../structure/headings.ts";
import { captionStart } from "../structure/labels.ts";
import { withRunInHeading } from "../structure/run-in.ts";
import { type BodyStyle, type Chunk, SIZE_SLACK } from "./chunks.ts";
import { unbrokenRuns } from "./hyphens.ts";
import { type Line, tally } from "./lines.ts";

type Role = "title" | "heading" | "text" | "caption" | "table" | "debris";

interface Part extends Chunk {
  role: Role;
  font: string;
  size: number;
  /** Smaller text that interrupts a paragraph: a footnote or a box. */
  isAside?: boolean;
}

const MAX_HEADING_LENGTH = 220;
/** Shorter text that is not in the body's style is lettering in a figure, or a stray cell of a table. */
const MIN_TEXT_LENGTH = 60;
/** A paragraph may skip whole pages of figures and tables. */
const MAX_PAGES_SKIPPED = 4;
const MAX_INTERRUPTIONS = 50;
const MAX_OPEN_PARAGRAPHS = 6;
const MIN_UNCAPTIONED_ROWS = 4;
const FOOTNOTE_START = /^(?:[b-z] \p{Lu}\p{Ll}{3}|https?:\S+$|doi:)/u;

/** The article's blocks, with each paragraph made whole across columns, pages and whatever interrupts it. */
export function assemble(
  chunks: readonly Chunk[],
  body: BodyStyle,
  vocabulary: ReadonlySet<string>,
  statedTitle: string,
): Block[] {
  const parts = chunks.map((chunk) => partOf(chunk, body));
  markTitle(parts, body, statedTitle);
  demoteLoneHeadings(parts);
  demoteLoneRows(parts);
  return joinParts(parts, body).flatMap((part) => blocksOf(part, vocabulary));
}

const textOf = ({ lines }: Chunk): string => lines.map(({ text }) => text).join(" ");
const lastLineOf = ({ lines }: Chunk): Line => lines[lines.length - 1];

function partOf(chunk: Chunk, body: BodyStyle): Part {
  const fonts = new Map<string, number>();
  for (const line of chunk.lines) for (const [font, count] of line.fonts) tally(fonts, font, count);
  const style = { font: commonest(fonts), size: lastLineOf(chunk).size };
  return { ...chunk, ...style, role: roleOf(chunk, style, body) };
}

function roleOf(chunk: Chunk, { font, size }: Pick<Part, "font" | "size">, body: BodyStyle): Role {
  const text = textOf(chunk);
  if (chunk.lines[0].cells) return "table";
  if (captionStart(text)) return "caption";
  if (sectionNamedBy(text) && /^(?:\P{Ll}|. )/u.test(text)) return "heading";
  if (font === body.font && Math.abs(size - body.size) <= SIZE_SLACK) return "text";
  const standsOut = size > body.size + SIZE_SLACK || (font !== body.font && size > body.size * 0.8);
  const mayHead =
    text.length < MAX_HEADING_LENGTH && /^\P{Ll}|^\p{L}+[\d\p{Lu}-]/u.test(text) && /\p{L}{3}/u.test(text);
  if (standsOut && mayHead && (!endsSentence(text) || text.length < MIN_TEXT_LENGTH || /^\d+\.|\?$/.test(text)))
    return "heading";
  return text.length >= MIN_TEXT_LENGTH || (endsSentence(text) && /\p{Ll}{2}/u.test(text)) ? "text" : "debris";
}

/**
 * The title is the text that the file's properties state, else the most prominent on the first page, else a
 * manuscript's first words. A journal's name may be set larger than the title, but has fewer words.
 */
function markTitle(parts: Part[], body: BodyStyle, statedTitle: string): void {
  const wordCount = (part: Part): number => textOf(part).split(" ").length;
  const candidates = parts.filter(
    (part) =>
      part.page <= parts[0].page + 1 &&
      wordCount(part) > 3 &&
      textOf(part).length < MAX_HEADING_LENGTH * 2 &&
      !sectionNamedBy(textOf(part)),
  );
  const prominence = (part: Part): number => part.size * Math.min(1, 0.6 + wordCount(part) * 0.05);
  const ranked = candidates.toSorted((a, b) => prominence(b) - prominence(a));
  const stated = lettersOf(statedTitle);
  const title =
    ranked.find((part) => part.size > body.size - SIZE_SLACK && lettersOf(textOf(part)) === stated) ??
    ranked.find((part) => part.page === parts[0].page && part.size > body.size * 1.1) ??
    candidates.find((part) => part === parts[0] && part.role === "heading");
  if (title) title.role = "title";
}

/** A heading stands close above its text, or above another heading. The words in a figure do not. */
function demoteLoneHeadings(parts: Part[]): void {
  for (let index = parts.length - 1; index >= 0; index--) {
    const [part, next] = [parts[index], parts[index + 1]];
    if (part.role !== "heading") continue;
    const isNamed = sectionNamedBy(textOf(part)) !== undefined;
    const gap = next ? (next.lines[0].y - lastLineOf(part).y) / part.size : Infinity;
    const headsText = (next?.role === "text" || next?.role === "heading") && gap < 5;
    if (!headsText && (!isNamed || next?.role === "table")) part.role = "debris";
  }
}

/** The labels along a chart's axis line up as a table's row does, but have no caption. */
function demoteLoneRows(parts: Part[]): void {
  let captionPage = -1;
  for (const part of parts) {
    if (part.role === "caption") captionPage = /^t/i.test(part.lines[0].text) ? part.page : -1;
    if (part.role === "table" && part.page !== captionPage && part.lines.length < MIN_UNCAPTIONED_ROWS)
      part.role = "debris";
  }
}

function joinParts(parts: readonly Part[], body: BodyStyle): Part[] {
  const joined: Part[] = [];
  /** Indexes into `joined` of the paragraphs that break off in mid-sentence, the latest last. */
  let open: number[] = [];
  for (const part of parts) {
    open = open.filter((index) => part.page - joined[index].page <= MAX_PAGES_SKIPPED).slice(-MAX_OPEN_PARAGRAPHS);
    let at = open.findLast((index) =>
      resumes(joined[index], part, joined.slice(index + 1, index + 1 + MAX_INTERRUPTIONS)),
    );
    if (at === undefined) {
      if (part.role === "debris") continue;
      at = joined.push({ ...part, lines: [...part.lines] }) - 1;
    } else {
      for (const line of part.lines) joined[at].lines.push(line);
      joined[at].page = part.page;
      if (joined[at].role === "text" && isSameStyle(joined[at], body)) markAsides(joined.slice(at + 1), body);
    }
    const current = joined[at];
    const closes = (index: number): boolean =>
      index === at || (part.role === "text" && isSameStyle(joined[index], part));
    open = open.filter((index) => !closes(index));
    if ((current.role === "text" || current.role === "caption") && breaksOff(current)) open.push(at);
  }
  return joined;
}

function isSameStyle(a: Part, b: Pick<Part, "font" | "size">): boolean {
  return a.font === b.font && Math.abs(a.size - b.size) <= SIZE_SLACK;
}

function breaksOff(part: Part): boolean {
  const { text } = lastLineOf(part);
  if (/^(?:doi:|https?:)\S+$/i.test(text)) return false;
  return !endsSentence(text) || /\b(?:al|Figs?|e\.g|i\.e|vs|\p{Lu})\.$|:$/u.test(text.slice(-6));
}

function resumes(paragraph: Part, part: Part, between: readonly Part[]): boolean {
  if (Math.abs(paragraph.size - part.size) > SIZE_SLACK || part.role === "table" || part.role === "title") return false;
  const [last, next] = [lastLineOf(paragraph), part.lines[0]];
  const startsLower = /^\p{Ll}/u.test(next.text) && !FOOTNOTE_START.test(next.text);
  if (part.role === "debris") return between.length === 0 && startsLower && paragraph.font === part.font;
  if (part.role !== "text" || (paragraph.font !== part.font && !(startsLower && next.fonts.has(paragraph.font))))
    return false;
  if (startsLower) return true;
  // With a capital to start it, this is new text unless a column ended or a figure intervened.
  const isJustBelow = part.page === paragraph.page && next.y > last.y && between.length === 0;
  if (isJustBelow || between.findLast(({ role }) => role === "heading" || role === "text")?.role === "heading")
    return false;
  // A short last line ended its paragraph, stop or no stop.
  const width = part.lines.reduce((most, line) => Math.max(most, line.right - line.left), 0);
  const ownWidth = paragraph.lines.slice(-3).reduce((most, line) => Math.max(most, line.right - line.left), 0);
  return last.right - last.left > (paragraph.lines.length > 1 ? ownWidth : width) * 0.75;
}

function markAsides(between: Part[], body: BodyStyle): void {
  for (const part of between) {
    const isSmall = part.size < body.size - SIZE_SLACK;
    if (part.role === "heading" || (part.role === "text" && isSmall)) part.isAside = true;
  }
}

function blocksOf({ role, lines, font, isAside }: Part, vocabulary: ReadonlySet<string>): Block | Block[] {
  if (role === "table") {
    return { kind: "table", text: lines.map(({ cells = [] }) => cells.map(cleanLine).join("\t")).join("\n") };
  }
  const runs = unbrokenRuns(lines, vocabulary);
  if (role === "text" && !isAside)
    return withRunInHeading(
      runs,
      runs.findIndex((run) => run.font === font),
    );
  const line = joinRuns(runs);
  if (role === "title") return { kind: "title", ...line };
  if (isAside) return { kind: "paragraph", section: "back", ...line };
  if (role === "heading") return { kind: "heading", level: UNKNOWN_LEVEL, ...line };
  return { kind: "figure-caption", ...line };
}
