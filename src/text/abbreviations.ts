import type { Abbreviation, SegmentedArticle } from "../model/segmented.ts";
import { firstSpanEndingAfter, type Span } from "../model/span.ts";

const MAX_SHORT_LENGTH = 12;
const MAX_LONG_LENGTH = 120;
/** The text in brackets, up to a first comma or semicolon: "(FAK; also PTK2)". */
const BRACKETED = /[([]([^()[\]\n\t]{2,120}?)(?:[)\]]|[,;] )/g;
const INTRODUCTION =
  /^(?:(?:also|hereafter|henceforth) )?(?:(?:known|referred to|abbreviated) as |termed |called |named )?/;
const NOT_A_SHORT_FORM =
  /^(?:Fig|Tab|Eq|[Rr]ef|see )|[=<>%±]|^[A-Z](?:[–-]| and )[A-Z]$|^[\d.]+ |^[ivx]+$|^\d+[A-Za-z]$/;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const GREEK_INITIALS: Record<string, string> = { α: "a", β: "b", γ: "g", δ: "d", ε: "e", ζ: "z", θ: "t", κ: "k" };

/**
 * Finds "long form (short form)" and "short form (long form)", in text order, by the method of Schwartz and Hearst
 * (2003): the short form's letters and digits appear in the long form in order, the first at the start of a word.
 * An alias that shares no letters, as in "fortilin (TCTP)", is not an abbreviation.
 */
export function findAbbreviations({ article: { text }, sentences }: SegmentedArticle): Abbreviation[] {
  const found: Abbreviation[] = [];
  for (const match of text.matchAll(BRACKETED)) {
    if (text[match.index - 1] !== " " || !/[A-Za-z]/.test(match[1])) continue;
    const sentence = sentences[firstSpanEndingAfter(sentences, match.index)];
    const end = match.index + 1 + match[1].length;
    if (sentence === undefined || sentence.start >= match.index || end > sentence.end) continue;
    const inside = { start: match.index + 1 + (INTRODUCTION.exec(match[1])?.[0].length ?? 0), end };
    const before = { start: Math.max(sentence.start, match.index - MAX_LONG_LENGTH), end: match.index - 1 };
    const definition = shortInside(text, before, inside) ?? longInside(text, before, inside);
    if (definition) found.push(definition);
  }
  return found;
}

function shortInside(text: string, before: Span, short: Span): Abbreviation | undefined {
  const start = longFormStart(text, short, before);
  return start < 0 ? undefined : { short, long: { start, end: before.end } };
}

function longInside(text: string, before: Span, long: Span): Abbreviation | undefined {
  let start = before.end;
  while (start > before.start && !/[\s([/]/.test(text[start - 1])) start--;
  const short = { start, end: before.end };
  if (!/.[A-Z\d]|^[A-Z]..?.?$/.test(text.slice(start, before.end))) return undefined;
  const isPhrase =
    /[a-z]{3}/.test(text.slice(long.start, long.end)) && !/ et al|^Fig/.test(text.slice(long.start, long.end));
  return isPhrase && longFormStart(text, short, long) === long.start ? { short, long } : undefined;
}

function isShortForm(form: string): boolean {
  if (form.length < 2 || form.length > MAX_SHORT_LENGTH || NOT_A_SHORT_FORM.test(form)) return false;
  return WORD_CHARACTER.test(form[0]) && /[A-Za-z]/.test(form) && !/ .* |^[a-z]+ |^[a-z]{6}/.test(form);
}

/** Where the shortest long form that ends with `window` starts, or -1. */
function longFormStart(text: string, short: Span, window: Span): number {
  const form = text.slice(short.start, short.end);
  if (!isShortForm(form)) return -1;
  const letters = [...form.toLowerCase()].filter((character) => WORD_CHARACTER.test(character));
  let position = window.end;
  for (let index = letters.length - 1; index >= 0; index--) {
    do position--;
    while (position >= window.start && !matches(text, position, letters[index], index === 0));
    if (position < window.start) return -1;
  }
  const long = text.slice(position, window.end);
  const words = long.split(" ");
  const isTooLong = words.length > Math.min(letters.length + 5, 2 * letters.length);
  if (isTooLong || long.length <= form.length || words.includes(form) || /[\t;]|^[^(]*\)/.test(long)) return -1;
  return position;
}

function matches(text: string, position: number, letter: string, mustStartWord: boolean): boolean {
  const character = text[position].toLowerCase();
  if (character !== letter && GREEK_INITIALS[letter] !== character && GREEK_INITIALS[character] !== letter)
    return false;
  return !mustStartWord || position === 0 || !WORD_CHARACTER.test(text[position - 1]);
}
