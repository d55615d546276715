/** Names that share a stem with a neighbour: the "3" of "SMAD2/3", and the "alpha" of "alpha- and beta-parvin". */
import type { Span } from "../model/span.ts";
import { DASHES, GREEK } from "./name-words.ts";

export interface SpelledOut extends Span {
  name: string;
}

const JOINER = "(?:,? (?:and|or|and/or) |, ?|/)";
const NOT_A_QUANTITY = `(?![\\p{L}\\p{N}%]|[.,${DASHES}]\\d| (?:[µμmn][MLlg]|h|min|days?)\\b)`;
const NEXT_ENDING = new RegExp(
  `(${JOINER}[${DASHES}]?)(\\d{1,2}[A-Za-z]?|${GREEK}|[A-Z]\\d?|[IV]{2,4}|(?<=/)[a-z])${NOT_A_QUANTITY}`,
  "uy",
);
const PREVIOUS_BEGINNING = new RegExp(
  `(?<=(?<![\\p{L}\\p{N}])(${GREEK}|[A-Z])([${DASHES}]${JOINER}|(?<![A-Z])${JOINER}))`,
  "uy",
);
const AFTER_BRACKET = new RegExp(
  `\\)[ ${DASHES}]?(\\d{1,2}(?:${GREEK}|[A-Za-z])?|(?:${GREEK})\\d?)${NOT_A_QUANTITY}`,
  "uy",
);
const BEGINNING = new RegExp(`^(?:${GREEK}|[A-Z](?=[${DASHES}]))`);
/** An ending takes the place of the name's own ending of the same sort. */
const ENDING_SORTS = [new RegExp(`(?:${GREEK})$`), /\d+[A-Za-z]?$/, /[IV]+$/, /[A-Z]\d$/, /(?<![a-z])[a-z]$/, /[A-Z]$/];

/** The names that follow `named` with only their endings written, as far as `isKnown` accepts them. */
export function laterNames(text: string, named: SpelledOut, isKnown: (name: string) => boolean): SpelledOut[] {
  const found: SpelledOut[] = [];
  for (let at = named.end; ; ) {
    NEXT_ENDING.lastIndex = at;
    const [, joiner, ending] = NEXT_ENDING.exec(text) ?? [];
    const sort =
      ending && ENDING_SORTS.find((pattern) => pattern.exec(ending)?.[0] === ending && pattern.test(named.name));
    if (!sort) return found;
    const name = named.name.replace(sort, ending);
    if (name === named.name || !isKnown(name)) return found;
    const start = at + joiner.length;
    at = start + ending.length;
    found.push({ start, end: at, name });
  }
}

/** The names before `named` of which only the beginnings are written, in text order. */
export function earlierNames(text: string, named: SpelledOut, isKnown: (name: string) => boolean): SpelledOut[] {
  const found: SpelledOut[] = [];
  for (let at = named.start; BEGINNING.test(named.name); ) {
    PREVIOUS_BEGINNING.lastIndex = at;
    const [, beginning, joiner] = PREVIOUS_BEGINNING.exec(text) ?? [];
    const name = beginning && named.name.replace(BEGINNING, beginning);
    if (!name || !isKnown(name)) break;
    at -= beginning.length + joiner.length;
    found.push({ start: at, end: at + beginning.length, name });
  }
  return found.reverse();
}

/** The name that a bracket interrupts, given the abbreviation inside it: "IFN-γ" in "interferon (IFN)-γ". */
export function interruptedName(
  text: string,
  named: SpelledOut,
  isKnown: (name: string) => boolean,
): SpelledOut | undefined {
  if (text[named.start - 1] !== "(") return undefined;
  AFTER_BRACKET.lastIndex = named.end;
  const ending = AFTER_BRACKET.exec(text)?.[1];
  const name = `${named.name}-${ending}`;
  return ending && isKnown(name) ? { start: named.start, end: AFTER_BRACKET.lastIndex, name } : undefined;
}
