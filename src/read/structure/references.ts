import type { Block } from "../draft.ts";
import { isProse } from "./block-text.ts";
import { sectionNamedBy } from "./headings.ts";

const YEAR = /\b(?:19|20)\d\d[a-z]?\b/g;
/** Running text cites a year as "(Lee, 2004)" or "Lee, 2004;". */
const BARE_YEAR = /\b(?:19|20)\d\d\b(?![);,])/g;
/** Volume and pages, in the common styles: "12: 34–56", "12(3), e456", "2005;12:34", "2005 12 34 56". */
const LOCATOR =
  /\b\d{1,4} ?(?:\(\d{1,4}\))? ?[:,] ?(?:pp?\. ?)?(?:[A-Z]?\d{1,6} ?[–‐-] ?[A-Z]?\d|e\d{2})|\b(?:19|20)\d\d[;, ] ?\d{1,4}(?:\(\d{1,4}\))?[:, ] ?e?\d|\bpp\. ?\d|\bdoi(?::|\.org)/gi;
const AUTHOR = /\p{Lu}\p{Ll}{1,30},? \p{Lu}\.? ?-?\p{Lu}?(?:[.,;( ]|$)|\b\p{Lu}\. \p{Lu}\p{Ll}{1,30},|\bet al\b/u;
/** A list has a locator at least this often, even with long lists of authors. */
const CHARACTERS_PER_REFERENCE = 700;
const MIN_UNHEADED_REFERENCES = 3;
const MAX_GAP_BLOCKS = 2;
const REFERENCE_HEADING = /referenc|literature|bibliograph|cited|citations/i;

function referenceCount({ kind, text }: Block): number {
  if (kind !== "paragraph" && kind !== "heading") return 0;
  const count = Math.min(text.match(YEAR)?.length ?? 0, text.match(LOCATOR)?.length ?? 0);
  return count * CHARACTERS_PER_REFERENCE >= text.length && AUTHOR.test(text) && !/\b[Ww]e \w+/.test(text) ? count : 0;
}

function isRunningText(block: Block): boolean {
  return block.kind === "paragraph" && block.text.length > 400 && isProse(block.text) && referenceCount(block) === 0;
}

/** Leaves out reference lists, with or without a heading, but never the running text that follows one. */
export function withoutReferences(blocks: readonly Block[]): Block[] {
  const dropped = blocks.map(() => false);
  dropHeadedLists(blocks, dropped);
  dropUnheadedLists(blocks, dropped);
  return blocks.filter((_, index) => !dropped[index]);
}

function dropHeadedLists(blocks: readonly Block[], dropped: boolean[]): void {
  let inList = false;
  blocks.forEach((block, index) => {
    const named = block.kind === "heading" ? sectionNamedBy(block.text) : undefined;
    if (named) inList = named === "omitted" && REFERENCE_HEADING.test(block.text);
    else if (inList && (block.label !== undefined || resumesText(blocks, index))) inList = false;
    dropped[index] = inList;
  });
}

function resumesText(blocks: readonly Block[], index: number): boolean {
  const first = blocks[index].kind === "heading" ? index + 1 : index;
  const next = blocks.slice(first, first + 2);
  return (
    next.length > 0 &&
    isRunningText(next[0]) &&
    (next[0].text.match(BARE_YEAR)?.length ?? 0) * CHARACTERS_PER_REFERENCE < next[0].text.length &&
    !next.some((block) => referenceCount(block) > 0) &&
    !/^\[?\d+[.\]]|^\S+,? \p{Lu}\.?\p{Lu}?[.,]/u.test(next[0].text)
  );
}

function dropUnheadedLists(blocks: readonly Block[], dropped: boolean[]): void {
  let list = { start: 0, end: 0, count: 0 };
  const close = (): void => {
    if (list.count >= MIN_UNHEADED_REFERENCES) dropped.fill(true, list.start, list.end);
    list = { start: 0, end: 0, count: 0 };
  };
  blocks.forEach((block, index) => {
    const count = referenceCount(block);
    const breaks = block.label !== undefined || block.level === 1 || isRunningText(block);
    if (count > 0) list = { start: list.count > 0 ? list.start : index, end: index + 1, count: list.count + count };
    else if (breaks || index - list.end >= MAX_GAP_BLOCKS) close();
  });
  close();
}
