import type { Span } from "../model/span.ts";
import { type Term, termAt, termOf } from "./terms.ts";

/** A word, a punctuation mark or a whole protein mention. */
export interface Word extends Span {
  term: Term;
  /** Index into the sentence's mentions, or -1 for an ordinary word. */
  mention: number;
}

/** The one term that stands for every protein, so that no model learns which proteins interact. */
const PROTEIN_TERM = termOf("<protein>");

/** Hyphenated words that are one word, however they are spelt: "co-purified" and "copurified", "pull-down". */
export const JOINED_PREFIX = /^(?:co|up|down|cross|mono|poly|multi|auto|de|re|non|pull|homo|hetero|trans|pre)$/i;

const isLetterOrDigit = (code: number): boolean =>
  code < 128
    ? (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || (code >= 48 && code <= 57)
    : /[\p{L}\p{N}\p{M}\p{Cs}]/u.test(String.fromCharCode(code));
const isSpace = (code: number): boolean => code <= 32 || (code > 127 && /\s/.test(String.fromCharCode(code)));
const isHyphen = (code: number): boolean => code === 0x2d || code === 0x2010 || code === 0x2011;

/** Splits `range` of `text` into words. `mentions` lie inside it, in order and disjoint; each becomes one word. */
export function splitWords(text: string, range: Span, mentions: readonly Span[]): Word[] {
  const words: Word[] = [];
  let position = range.start;
  for (let mention = 0; mention < mentions.length; mention++) {
    const { start, end } = mentions[mention];
    pushPlainWords(words, text, position, start);
    words.push({ start, end, term: PROTEIN_TERM, mention });
    position = end;
  }
  pushPlainWords(words, text, position, range.end);
  return words;
}

function runEnd(text: string, start: number, limit: number): number {
  let end = start;
  while (end < limit && isLetterOrDigit(text.charCodeAt(end))) end++;
  return end;
}

function pushPlainWords(words: Word[], text: string, from: number, limit: number): void {
  for (let start = from; start < limit; ) {
    if (isSpace(text.charCodeAt(start))) {
      start++;
      continue;
    }
    let end = Math.max(runEnd(text, start, limit), start + 1);
    if (end < limit && isHyphen(text.charCodeAt(end)) && JOINED_PREFIX.test(text.slice(start, end))) {
      const joinedEnd = runEnd(text, end + 1, limit);
      if (joinedEnd > end + 1) end = joinedEnd;
    }
    words.push({ start, end, term: termAt(text, start, end), mention: -1 });
    start = end;
  }
}
