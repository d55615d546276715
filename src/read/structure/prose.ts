import { type Block, UNKNOWN_LEVEL } from "../draft.ts";
import { appendBlock, endsSentence, withoutStart } from "./block-text.ts";
import { recoverCaptions } from "./captions.ts";
import { confineEarlyNotes, recoverFrontMatter } from "./front-matter.ts";
import { sectionNamedBy, sectionSuggestedBy } from "./headings.ts";
import { captionStart } from "./labels.ts";
import { withoutReferences } from "./references.ts";

const MAX_HEADING_LENGTH = 200;
const MIN_HEADED_LENGTH = 80;
const NUMBER = /^(\d{1,2}(?:\.\d{1,2})*)\.? /;
const RUN_IN_HEADING =
  /^(Abstract|ABSTRACT|Summary|SUMMARY|Acknowledge?ments?|ACKNOWLEDGE?MENTS?)(?: ?[:.—–] ?| (?=\p{Lu}))(?=\S)/u;
/** Subheadings of a structured abstract, each with a paragraph or two. */
const MAX_ABSTRACT_PART_LENGTH = 1500;

export interface KnownStructure {
  /** The format shows which blocks are headings, so no others are guessed by their look. */
  headings?: boolean;
  /** It is a printed or web page, so what precedes its abstract, but for the title, is the publisher's. */
  isPage?: boolean;
}

/**
 * Recovers what a format without a schema leaves unsaid: title, abstract, headings, captions and reference lists.
 * A few sentences with no structure stay as they are.
 */
export function recoverStructure(input: readonly Block[], known: KnownStructure = {}): Block[] {
  const mended = mendParagraphs(input.filter(({ kind, text }) => text !== "" || kind === "heading"));
  const named = levelHeadings(mended.flatMap(withNamedHeading));
  const content = withoutReferences(recoverCaptions(confineEarlyNotes(named)));
  return recoverFrontMatter(nestAbstractParts(known.headings ? content : content.map(guessHeading)), known.isPage);
}

/** Converters break a paragraph wherever a figure or a page stood. */
function mendParagraphs(blocks: readonly Block[]): Block[] {
  const mended: Block[] = [];
  let lastPiece = "";
  for (const block of blocks) {
    const last = mended.at(-1);
    const isPair = last?.kind === "paragraph" && block.kind === "paragraph" && last.section === block.section;
    if (isPair && breaksOff(lastPiece, block.text)) appendBlock(last, /^[.,;)]/.test(block.text) ? "" : " ", block);
    else mended.push({ ...block, marks: block.marks?.slice() });
    lastPiece = block.text;
  }
  return mended;
}

function breaksOff(text: string, next: string): boolean {
  if (/^[.,;)]/.test(next)) return true;
  if (endsSentence(text) || sectionNamedBy(text) || sectionNamedBy(next) || captionStart(next)) return false;
  const end = text.slice(-60);
  if (end.lastIndexOf("(") > end.lastIndexOf(")")) return true;
  return text.length > MAX_HEADING_LENGTH && /^\p{Ll}+[ ,]|^\d+(?:[,–-] ?\d+)*[,.]? \p{Ll}/u.test(next);
}

function withNamedHeading(block: Block): Block[] {
  if (block.kind !== "paragraph" || block.section) return [block];
  if (sectionNamedBy(block.text) && !/^\p{Ll}.*\.$/u.test(block.text)) return [{ ...block, kind: "heading" }];
  const runIn = RUN_IN_HEADING.exec(block.text);
  return runIn ? [{ kind: "heading", text: runIn[1] }, withoutStart(block, runIn[0].length)] : [block];
}

/** Levels that are missing, or all alike, say nothing: then the headings that name a section stand above the rest. */
export function levelHeadings(blocks: readonly Block[]): Block[] {
  const isOpen = ({ kind, section }: Block): boolean => kind === "heading" && section === undefined;
  const levels = new Set(blocks.filter(isOpen).flatMap(({ level }) => level ?? []));
  const isNumbered = blocks.some((block) => isOpen(block) && NUMBER.test(block.text) && sectionNamedBy(block.text));
  return blocks.map((block) => {
    if (!isOpen(block) || (block.level !== undefined && levels.size > 1)) return block;
    const depth = isNumbered ? NUMBER.exec(block.text)?.[1].split(".").length : undefined;
    return {
      ...block,
      level: depth ?? (sectionNamedBy(block.text) && !/^\d+\.\d/.test(block.text) ? 1 : UNKNOWN_LEVEL),
    };
  });
}

/** A short line with no full stop, above a longer paragraph. */
function guessHeading(block: Block, index: number, blocks: readonly Block[]): Block {
  if (!looksLikeHeading(block)) return block;
  const [next, afterNext] = blocks.slice(index + 1, index + 3);
  const headed = next && looksLikeHeading(next) ? afterNext : next;
  const headsText = headed !== undefined && headed.kind !== "heading" && headed.text.length >= MIN_HEADED_LENGTH;
  return headsText && index > 0 ? { ...block, kind: "heading", level: UNKNOWN_LEVEL } : block;
}

function looksLikeHeading({ kind, text, section }: Block): boolean {
  if (kind !== "paragraph" || section || text.length > MAX_HEADING_LENGTH || /[,;]$|\t/.test(text)) return false;
  if (!/^[\p{L}\d]/u.test(text) || !/\p{L}{2}/u.test(text) || /\bFig(?:ure|\.)|\b(?:doi|DOI|PMID|PMCID):/.test(text))
    return false;
  if (!endsSentence(text) || text.endsWith("?")) return true;
  if (isInTitleCase(text)) return true;
  return text.split(" ").length <= 6 && sectionSuggestedBy(text) === "methods" && !/\b(?:is|are|was|were)\b/.test(text);
}

/** Some journals close their headings with a stop, but capitalise their words. So do lists of authors. */
function isInTitleCase(text: string): boolean {
  const words = text.split(" ").filter((word) => word.length > 3 && !/^(?:with|from|that|into|between)$/.test(word));
  const isList = /[.!?] \p{Lu}|,.*,|[:(]|\d{4}/u.test(text);
  return !isList && words.every((word) => /\p{Lu}/u.test(word)) && /\b\p{Lu}\p{Ll}{4}/u.test(text);
}

/** "Results" right after "Abstract" is a part of it, if it is short and the article's own sections come later. */
function nestAbstractParts(blocks: Block[]): Block[] {
  const headings = blocks.flatMap((block, index) => (block.kind === "heading" ? [index] : []));
  const first = headings.findIndex((index) => sectionNamedBy(blocks[index].text) === "abstract");
  const nested = [...blocks];
  const seen = new Set<string>();
  const parts: number[] = [];
  for (let at = first + 1; first >= 0 && at < headings.length; at++) {
    const { text } = blocks[headings[at]];
    const section = sectionNamedBy(text) ?? text;
    const content = blocks.slice(headings[at] + 1, headings[at + 1]);
    if (seen.has(section) || content.reduce((sum, block) => sum + block.text.length, 0) > MAX_ABSTRACT_PART_LENGTH)
      break;
    // A whole paragraph before the first part means that the abstract is over.
    if (parts.length === 0 && headings[at] > headings[first] + 1) break;
    seen.add(section);
    parts.push(headings[at]);
    if (section === "conclusions") break;
  }
  const level = (blocks[headings[first]]?.level ?? 1) + 1;
  for (const index of parts) nested[index] = { ...blocks[index], level, section: "abstract" };
  return nested;
}
