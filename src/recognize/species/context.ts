/** What the text around a name says about it. */
import type { Span } from "../../model/span.ts";
import { matchesAt } from "../../text/matches-at.ts";

const AFTER_WORD = /(?<=[\dA-Za-zÀ-ῼ])/y;
/** "Rat1", "pig-1" and "MEF-2" are genes. */
const CONTINUED = /[\dA-Za-zÀ-ῼ]|[-‐‑]\d/y;
const CELL_WORD =
  "(?:[Cc]ells?|[Ll]ines?|clones?|[a-z]{0,12}(?:blast|cyte|phage)s?|myotubes?|microglia|h?ESCs?|MEFs?|xenografts?|transfectants?)\\b";
const SUBLINE = "(?:[-‐/+][^\\s.;]{1,20})?";
const FURTHER_LINES = "(?:(?:,|,? and|,? or) [A-Z\\d][\\w-]{0,15}){0,3}";
const DESCRIPTION =
  "(?: (?:[a-z]{0,16}(?:oma|ial|emia|onic|onal)|cancer|tumou?r|stem|stable|insect|human|mouse|murine|breast|prostate|muscle|culture|parental|control|ES|[TB])){0,3}";
/** As in "S2 cells", "S2-GFP and Kc cells" or "C6 glioma cells". */
const BEFORE_CELLS = new RegExp(`${SUBLINE}${FURTHER_LINES}\\)?${DESCRIPTION}[\\s-]?${CELL_WORD}`, "y");
const DIRECTLY_BEFORE_CELLS = /[ -](?:cells?|fibroblasts)\b/y;
const AFTER_CELLS = /(?<=cell lines?,? \(?)/y;
const AFTER_LABEL = /(?<=(?:Fig|Figs|Figure|Figures|Table|Movie|Video|[Nn] ?=)\.? ?)/y;
const BRACKETED_SHORT_FORM = / ?\(([A-Z][\w.-]{2,9})[),;]/y;
/** "MRSA" adds "methicillin-resistant" to the name that it follows. */
const MAX_LETTERS_BEFORE_NAME = 2;

export function startsWord(text: string, start: number): boolean {
  return !matchesAt(AFTER_WORD, text, start);
}

/** Whether the name is not part of a longer word. */
export function standsAlone(text: string, start: number, end: number): boolean {
  return startsWord(text, start) && !matchesAt(CONTINUED, text, end);
}

export function isCellContext(text: string, start: number, end: number): boolean {
  // One letter, as in "L cells", is too often a panel or a variable to look further.
  if (end - start === 1) return matchesAt(DIRECTLY_BEFORE_CELLS, text, end);
  const besideCells = matchesAt(BEFORE_CELLS, text, end) || matchesAt(AFTER_CELLS, text, start);
  return besideCells && !matchesAt(AFTER_LABEL, text, start);
}

/** The short form in "foot-and-mouth disease virus (FMDV)". */
export function definedAbbreviation(text: string, name: Span): Span | undefined {
  BRACKETED_SHORT_FORM.lastIndex = name.end;
  const short = BRACKETED_SHORT_FORM.exec(text)?.[1];
  if (short === undefined) return undefined;
  const end = BRACKETED_SHORT_FORM.lastIndex - 1;
  return abbreviates(short, text.slice(name.start, name.end)) ? { start: end - short.length, end } : undefined;
}

/** From the name's initial on, the short form's letters all come from the name, which rules out genes such as "EcDTD". */
function abbreviates(short: string, name: string): boolean {
  const letters = short.toLowerCase().replace(/[^a-z]/g, "");
  const long = name.toLowerCase();
  const first = letters.indexOf(long[0]);
  if (first < 0 || first > MAX_LETTERS_BEFORE_NAME || letters.length - first < 2 || !/[\s-]|virus/.test(long))
    return false;
  let position = 0;
  for (const letter of letters.slice(first)) {
    position = long.indexOf(letter, position) + 1;
    if (position === 0) return false;
  }
  return true;
}
