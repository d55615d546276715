/** What the text around a name says about it. */
import type { Span } from "../../model/span.ts";

const AFTER_WORD = /(?<=[\p{L}\p{N}])/uy;
/** "Rat1", "pig-1" and "MEF-2" are genes. */
const CONTINUED = /[\p{L}\p{N}]|[-‐‑]\d/uy;
const CELL_WORD =
  "(?:[Cc]ells?|[Ll]ines?|clones?|\\w*(?:blasts?|cytes?|phages?)|myotubes?|microglia|h?ESCs?|MEFs?|lysates?|xenografts?|transfectants?)\\b";
/** The word may follow a few others, as in "S2 and Kc cells" or "B16 melanoma cells". */
const BEFORE_CELLS = new RegExp(
  `(?:[-/+][^\\s.;]{1,20})?(?:(?:,| and| or|, and|, or) [A-Z\\d][\\w-]{0,15}){0,3}\\)?(?: (?:[A-Z][\\w-]{0,9}|\\w{0,12}(?:oma|ial|emia|cancer|tumou?r|stem|stable|insect|human|mouse|murine|breast|prostate|embryonic|muscle|culture|parental|control))){0,3}[ -]${CELL_WORD}`,
  "y",
);
const BEFORE_CELLS_DIRECTLY = new RegExp(`[ -]${CELL_WORD}`, "y");
const AFTER_CELLS = /(?<=(?:cell lines?,? \(?|cells \())/y;
const AFTER_LABEL = /(?<=(?:Fig|Figs|Figure|Figures|Table|Movie|Video|and [A-Z]\d?,?)\.? ?)/y;
const BRACKETED_SHORT_FORM = / ?\(([\p{Lu}][\p{L}\p{N}.-]{2,9})[),;]/uy;

function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

/** Whether the name is not part of a longer word. A subline, such as "HeLa229", may have a suffix. */
export function standsAlone(text: string, start: number, end: number, mayHaveSuffix: boolean): boolean {
  return !matchesAt(AFTER_WORD, text, start) && (mayHaveSuffix || !matchesAt(CONTINUED, text, end));
}

export function isCellContext(text: string, start: number, end: number): boolean {
  // One letter, as in "L cells", is too often a panel or a variable to look further.
  if (end - start === 1) return matchesAt(BEFORE_CELLS_DIRECTLY, text, end);
  return (
    (matchesAt(BEFORE_CELLS, text, end) || matchesAt(AFTER_CELLS, text, start)) && !matchesAt(AFTER_LABEL, text, start)
  );
}

/** The short form in "foot-and-mouth disease virus (FMDV)": it holds the initials of the name's first and last words. */
export function definedAbbreviation(text: string, name: Span): Span | undefined {
  BRACKETED_SHORT_FORM.lastIndex = name.end;
  const short = BRACKETED_SHORT_FORM.exec(text)?.[1];
  if (short === undefined) return undefined;
  const words = text
    .slice(name.start, name.end)
    .toLowerCase()
    .split(/[\s-]+/);
  const letters = short.toLowerCase();
  const first = letters.indexOf(words[0][0]);
  if (words.length < 2 || first < 0 || !letters.includes(words[words.length - 1][0], first + 1)) return undefined;
  const end = BRACKETED_SHORT_FORM.lastIndex - 1;
  return { start: end - short.length, end };
}
