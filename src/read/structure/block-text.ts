import type { Block } from "../draft.ts";

/** A closing bracket, a quote or citation numbers may follow the stop. */
const SENTENCE_END = /[.!?:]["'”’)\]]*(?: ?\[[\d,– -]+\]|(?<=[a-z)]\.)\d[\d,–-]*)?$/;
const COMMON_WORDS = /\b(?:the|of|and|to|in|is|are|was|were|that|with|by|for|we|an?)\b/g;
const MIN_PROSE_LENGTH = 200;

export function endsSentence(text: string): boolean {
  return SENTENCE_END.test(text.slice(-40));
}

export function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** Running text, as opposed to authors, addresses, dates and keywords. */
export function isProse(text: string): boolean {
  if (text.length < MIN_PROSE_LENGTH) return false;
  const words = text.slice(0, 2000).split(" ");
  const capitalised = words.filter((word) => /^[^\p{Ll}]*\p{Lu}\p{Ll}/u.test(word)).length;
  return (
    capitalised < words.length * 0.4 && (text.slice(0, 2000).match(COMMON_WORDS)?.length ?? 0) > words.length * 0.08
  );
}

/** Adds `more` to the end of `block`. */
export function appendBlock(block: Block, separator: string, more: Block): void {
  const shift = block.text.length + separator.length;
  block.text += separator + more.text;
  block.marks ??= [];
  for (const mark of more.marks ?? []) block.marks.push({ ...mark, start: mark.start + shift, end: mark.end + shift });
}

/** The block less its first `length` characters. */
export function withoutStart(block: Block, length: number): Block {
  const marks = block.marks
    ?.filter((mark) => mark.start >= length)
    .map((mark) => ({ ...mark, start: mark.start - length, end: mark.end - length }));
  return { ...block, text: block.text.slice(length), marks };
}
