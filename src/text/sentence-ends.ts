/** Decides whether a full stop, question mark or exclamation mark ends its sentence. */
import { once, resourceRows } from "../assets/resource-table.ts";
import type { Mark } from "../model/article.ts";
import { firstSpanEndingAfter, type Span } from "../model/span.ts";
import { classOf, SPACE } from "./characters.ts";

type Role = "never" | "before-number" | "may-end" | "before-initial" | "opener";

const wordsByRole = once(
  () => new Map(resourceRows("sentence-words.tsv").map(([role, words]) => [role, new Set(words.split(" "))])),
);
const hasRole = (word: string, role: Role): boolean => wordsByRole().get(role)?.has(word) ?? false;

/** No decision looks further than this, which keeps the time linear. */
const REACH = 40;
/** Most ends: a word after a long word or a bracket, which no abbreviation or label is. */
const PLAIN_END = /(?<=[a-z]{7}|[\w ]{5}\)|\d\])\. [A-Z][a-z]/y;
const CLOSERS = /[)\]"'”’]{1,4}/y;
const BRACKETED_CITATION = / ?\[\d[\d,;\s–−-]{0,40}\](?:[,–-]? ?\[\d{1,3}\]){0,9}/y;
const SUPERSCRIPT_CITATION = /\d{1,3}(?:[,–−-]\d{1,3}){0,9}(?= [A-Z])|[⁰¹²³⁴-⁹][⁰¹²³⁴-⁹,⁻–-]{0,20}/y;
const BEFORE_CITATION = /^[\s,;–−[(-]*$/;
const LABEL = /^\(?(?:[A-Za-z]|[ivx]{1,4}|\d{1,2}(?:\.\d{1,2})*)\)?$/;
const PANEL = /^\(?[A-Za-z](?:[,–-][A-Za-z]?)*\)[,:.]?$|^\([A-Za-z],?$/;
const DOTTED_LETTERS = /^(?:[A-Za-z]{1,2}\.-?)+[A-Za-z]$/;
/** "p53", "mTOR", "β-catenin", "c-Myc". */
const LOWER_CASE_NAME = /^\p{Script=Greek}|^[a-z]+-?[A-Z\d\p{Script=Greek}]/u;

/**
 * Where the sentence ends if the mark at `stop` ends it, closing brackets and citations included; else -1.
 * `rest` runs from the start of the sentence to the end of its passage.
 */
export function sentenceEnd(text: string, stop: number, rest: Span, marks: readonly Mark[]): number {
  PLAIN_END.lastIndex = stop;
  if (PLAIN_END.test(text) && stop + 1 < rest.end) return stop + 1;
  const closed = skip(CLOSERS, text, stop + 1);
  const isDecimalPoint = isDigit(text, stop - 1) && isDigit(text, stop + 1);
  const cited = skipMarkedCitations(text, closed, marks);
  if (isDecimalPoint && cited === closed) return -1;
  const end = cited > closed ? cited : skip(SUPERSCRIPT_CITATION, text, skip(BRACKETED_CITATION, text, closed));
  if (end >= rest.end || classOf(text.charCodeAt(end)) !== SPACE) return -1;
  const next = wordAfter(text, end, rest.end);
  if (/^[,;:.)\]=<>]/.test(next)) return -1;
  if (text[stop] !== ".") return /^[a-z]/.test(next) && !LOWER_CASE_NAME.test(next) ? -1 : end;
  const word = wordBefore(text, stop, rest.start);
  const wordStart = stop - word.length;
  if (wordStart === rest.start && LABEL.test(word)) return -1;
  const bare = word.replace(/^.*[([“"‘]/, "");
  if (/^[A-Z]$/.test(bare)) return endsAfterCapital(wordBefore(text, wordStart - 1, rest.start), next) ? end : -1;
  return endsAfterWord(bare, next) ? end : -1;
}

/** "cyclin A. KEAP1 bound" against "E. coli" and "a gift from J. Smith". */
function endsAfterCapital(previous: string, next: string): boolean {
  if (/^[a-z]/.test(next)) return LOWER_CASE_NAME.test(next);
  if (/^[A-Z]\./.test(next)) return false;
  const capitalised = /^[A-Z][a-z]+(?=[,;.)]*$)/.exec(next)?.[0];
  if (capitalised === undefined || hasRole(capitalised.toLowerCase(), "opener")) return true;
  return /^[^A-Z(].*[^.,]$|^\d$|^[A-Z]{2}/.test(previous) && !hasRole(previous, "before-initial");
}

function endsAfterWord(word: string, next: string): boolean {
  const lower = word.toLowerCase();
  // In capitals these are names: "CAT", "NO", "CA".
  const mayBeAbbreviation = !/^[A-Z]+$/.test(word) || word.startsWith("FIG");
  if (mayBeAbbreviation) {
    if (hasRole(lower, "never")) return false;
    if (hasRole(lower, "before-number") && /^(?:#|[Nn]o\b|[A-Z]{0,2}-?\d)/.test(next)) return false;
    if (hasRole(lower, "may-end") && !/^[A-Z]/.test(next)) return PANEL.test(next);
  }
  if (DOTTED_LETTERS.test(word))
    return PANEL.test(next) || hasRole(/^[A-Z]\w*/.exec(next)?.[0].toLowerCase() ?? "", "opener");
  if (!/^[a-z]/.test(next) || LOWER_CASE_NAME.test(next)) return true;
  // A short word before a plain one is an abbreviation that the list lacks, such as the genus in "Sch. pombe".
  return !/^[A-Za-z]{0,4}$/.test(word) || /^[a-z],?$/.test(next);
}

/** Passes the numbered citations that the source marks up; "Smith et al. showed" belongs to the next sentence. */
function skipMarkedCitations(text: string, from: number, marks: readonly Mark[]): number {
  let end = from;
  for (let index = firstSpanEndingAfter(marks, from); index < marks.length; index++) {
    const mark = marks[index];
    if (mark.kind !== "citation" || mark.start < end || mark.start > end + 3 || mark.end > from + 2 * REACH) break;
    if (!BEFORE_CITATION.test(text.slice(end, mark.start)) || /[a-z]{2}/.test(text.slice(mark.start, mark.end))) break;
    end = mark.end;
  }
  return end > from ? skip(CLOSERS, text, end) : from;
}

function skip(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : from;
}

function isDigit(text: string, position: number): boolean {
  return text[position] >= "0" && text[position] <= "9";
}

function wordBefore(text: string, end: number, limit: number): string {
  let start = end;
  while (start > limit && start > end - REACH && classOf(text.charCodeAt(start - 1)) !== SPACE) start--;
  return text.slice(start, end);
}

function wordAfter(text: string, from: number, limit: number): string {
  let start = from;
  while (start < limit && classOf(text.charCodeAt(start)) === SPACE) start++;
  let end = start;
  while (end < limit && end < start + REACH && classOf(text.charCodeAt(end)) !== SPACE) end++;
  return text.slice(start, end);
}
