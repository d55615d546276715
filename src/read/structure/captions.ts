import type { Block } from "../draft.ts";
import { appendBlock, withoutStart } from "./block-text.ts";
import { sectionNamedBy } from "./headings.ts";
import { captionStart } from "./labels.ts";

/** "(B) ", "(C and D) " or "b, " at the start of a legend's later paragraph. */
export const PANEL_START = /^(?:\([A-Za-z](?:(?:[,–-] ?| and |, and )[A-Za-z])*\)|[A-Za-z](?:[,–-] ?[A-Za-z])*[).,]) /;
/** A legend that lost its label: a title, then its first panel. */
const UNLABELLED_LEGEND =
  /^[^()]{15,250}(?:\([^()]{2,40}\)[^()]{0,200})?\. \(?[Aa](?:(?:[,–-] ?| and )[B-Hb-h])*[),]\.? /;
const MAX_TITLE_LENGTH = 250;

/** No legend is longer. Adding to a text costs its length, so without a bound the time would be quadratic. */
export const MAX_LEGEND_LENGTH = 20_000;

export function continueCaption(caption: Block, more: Block): void {
  const separator = /[.?!:]$/.test(caption.text.slice(-1)) ? " " : ". ";
  appendBlock(caption, caption.text === "" ? "" : separator, more);
}

/** Turns paragraphs that start with a label into captions, joins legends of several paragraphs, and labels tables. */
export function recoverCaptions(blocks: readonly Block[]): Block[] {
  const recovered: Block[] = [];
  let open: Block | undefined;
  let amongLegends = false;
  for (const block of blocks) {
    const caption = asCaption(block);
    const named = block.kind === "heading" ? sectionNamedBy(block.text) : undefined;
    if (named) amongLegends = named === "floats";
    if (caption?.label && caption.label === open?.label && open.text === "") continueCaption(open, caption);
    else if (!caption && open && !named && continuesLegend(open, block, amongLegends)) continueCaption(open, block);
    else {
      open = caption;
      recovered.push(caption ?? block);
    }
  }
  labelTables(recovered);
  return recovered;
}

function asCaption(block: Block): Block | undefined {
  if (block.kind === "title" || block.kind === "table" || block.label || block.section) return undefined;
  const start = captionStart(block.text);
  if (start) return { ...withoutStart(block, start.start), kind: start.kind, label: start.label, level: undefined };
  if (block.kind.endsWith("caption")) return { ...block };
  return UNLABELLED_LEGEND.test(block.text) && !/\bFig/.test(block.text)
    ? { ...block, kind: "figure-caption" }
    : undefined;
}

function continuesLegend(caption: Block, next: Block, amongLegends: boolean): boolean {
  if (next.kind === "table" || next.section !== undefined || next.label !== undefined) return false;
  if (caption.text === "") return true;
  if (caption.text.length > MAX_LEGEND_LENGTH) return false;
  if (next.kind !== "paragraph" || caption.kind !== "figure-caption") return false;
  const hasOnlyTitle = caption.text.length < MAX_TITLE_LENGTH && !/[.?!]$/.test(caption.text);
  return amongLegends || PANEL_START.test(next.text) || (hasOnlyTitle && !/\bFig/.test(next.text));
}

function labelTables(blocks: Block[]): void {
  blocks.forEach((block, index) => {
    if (block.kind !== "table" || block.label !== undefined) return;
    const caption = [blocks[index - 1], blocks[index + 1]].find((near) => near?.kind === "table-caption");
    blocks[index] = { ...block, label: caption?.label };
  });
}
