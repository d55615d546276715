import type { Abbreviation, SegmentedArticle } from "../model/segmented.ts";
import { firstSpanEndingAfter, type Span } from "../model/span.ts";
import { classOf, DIGIT, LETTER, SPACE } from "./characters.ts";
import { greekName } from "./fold.ts";

const MAX_SHORT_LENGTH = 12;
const MAX_LONG_LENGTH = 120;
/** The text in brackets, up to a first comma or semicolon: "(FAK; also PTK2)". */
const BRACKETED = /[([]([^()[\]\n\t]{2,120}?)(?:[)\]]|[,;] )/g;
/** Most brackets hold one of these, or no letter. */
const REFERENCE = /^[^A-Za-z]*$|^(?:Fig|Table|Supp)| et al|[=<>%±]/;
const INTRODUCTION =
  /^(?:(?:also|hereafter|henceforth) )?(?:(?:known|referred to|abbreviated) as |termed |called |named )?/;
const NOT_A_SHORT_FORM =
  /^(?:Fig|Tab|Eq|[Rr]ef|see )|[=<>%±]|^[A-Z](?:[–-]| and )[A-Z]$|^[\d.]+ |^[ivx]+$|^\d+[A-Za-z]$/;
/** A Greek letter matches the first letter of its name. */
const GREEK_INITIALS = new Map(
  [..."αβγδεζθκ"].map((letter) => [letter.charCodeAt(0), greekName(letter).charCodeAt(0)]),
);

/**
 * Finds "long form (short form)" and "short form (long form)", in text order, by the method of Schwartz and Hearst
 * (2003): the short form's letters and digits appear in the long form in order, the first at the start of a word.
 * An alias that shares no letters, as in "fortilin (TCTP)", is not an abbreviation.
 */
export function findAbbreviations({ article: { text }, sentences }: SegmentedArticle): Abbreviation[] {
  const found: Abbreviation[] = [];
  for (const match of text.matchAll(BRACKETED)) {
    if (text[match.index - 1] !== " " || REFERENCE.test(match[1])) continue;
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
  while (start > before.start && !" \t([/".includes(text[start - 1])) start--;
  const short = { start, end: before.end };
  if (!/.[A-Z\d]|^[A-Z]..?.?$/.test(text.slice(start, before.end))) return undefined;
  const isPhrase = /[a-z]{3}/.test(text.slice(long.start, long.end));
  return isPhrase && longFormStart(text, short, long) === long.start ? { short, long } : undefined;
}

function isShortForm(form: string): boolean {
  if (form.length < 2 || form.length > MAX_SHORT_LENGTH || NOT_A_SHORT_FORM.test(form)) return false;
  return isWordCharacter(form, 0) && /[A-Za-z]/.test(form) && !/ .* |^[a-z]+ |^[a-z]{6}/.test(form);
}

/** Where the shortest long form that ends with `window` starts, or -1. */
function longFormStart(text: string, short: Span, window: Span): number {
  const form = text.slice(short.start, short.end);
  if (!isShortForm(form)) return -1;
  let letters = 0;
  let position = window.end;
  for (let index = form.length - 1; index >= 0; index--) {
    if (!isWordCharacter(form, index)) continue;
    const letter = foldedCode(form, index);
    letters++;
    do position--;
    while (
      position >= window.start &&
      (foldedCode(text, position) !== letter || (index === 0 && isWordCharacter(text, position - 1)))
    );
    if (position < window.start) return -1;
  }
  const long = text.slice(position, window.end);
  const words = long.split(" ");
  const isTooLong = words.length > Math.min(letters + 5, 2 * letters);
  if (isTooLong || long.length <= form.length || words.includes(form) || /[\t;]|^[^(]*\)/.test(long)) return -1;
  return position;
}

function isWordCharacter(text: string, position: number): boolean {
  const kind = position < 0 ? SPACE : classOf(text.charCodeAt(position));
  return kind === LETTER || kind === DIGIT;
}

function foldedCode(text: string, position: number): number {
  const code = text.charCodeAt(position);
  if (code < 0x80) return code >= 0x41 && code <= 0x5a ? code | 0x20 : code;
  const lower = text[position].toLowerCase().charCodeAt(0);
  return GREEK_INITIALS.get(lower) ?? lower;
}
