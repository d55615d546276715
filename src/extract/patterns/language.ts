/** The notation of the paper's Fig. 2 and Table 4, read and written. */
import { InputError } from "../../model/errors.ts";
import { termOf } from "../terms.ts";
import { splitWords } from "../words.ts";
import type { Concepts } from "./concepts.ts";
import { contentLines } from "./lines.ts";

export interface Pattern {
  /** Its elements with one space between them, after "NOT " if it is negative. */
  text: string;
  /** How many training snippets gave it. */
  support: number;
  /** The share of its matches in training that were right. */
  precision: number;
}

export interface Element {
  /** `SLOT`, a `{concept}` or a fixed word in lower case. */
  symbol: string;
  optional: boolean;
  repeated: boolean;
}

/** Pairs are undirected, so both interactors are one symbol. */
export const SLOT = "[interactor]";
export const NEGATIVE_PREFIX = "NOT ";
export const PUNCTUATION_NAMES: Readonly<Record<string, string>> = { "-": "DASH", ",": "COMMA" };
/** No match is longer than this many words, which keeps matching linear in the length of a sentence. */
export const MAX_MATCH_WORDS = 30;

const INTERACTORS = ["[interactor1]", "[interactor2]"];
const PUNCTUATION = new Map(Object.entries(PUNCTUATION_NAMES).map(([mark, name]) => [name, mark]));
/** Fig. 2 writes a comma straight after a slot. */
const TOKEN = /[^\s,]+|,[?*]?/g;
const HEADER = "# pattern\tsupport\tprecision\n";
const COLUMN_NAMES = /^[\s"]*pattern"?\s*(?:\t|$|[,;][\s"]*support)/i;
/** Numbers after a comma or space would pass as fixed words, and the pattern would never match. */
const STRAY_COLUMNS = /[ ,;]"?\d+"?(?:[ ,;]+"?[\d.]+"?)?$/;

export function isNegative(pattern: Pattern): boolean {
  return pattern.text.startsWith(NEGATIVE_PREFIX);
}

export function elementsOf(pattern: Pattern): Element[] {
  return tokensOf(pattern.text).map(elementOf);
}

function tokensOf(text: string): string[] {
  return (text.startsWith(NEGATIVE_PREFIX) ? text.slice(NEGATIVE_PREFIX.length) : text).split(" ");
}

function elementOf(token: string): Element {
  const optional = token.length > 1 && (token.endsWith("?") || token.endsWith("*"));
  const name = optional ? token.slice(0, -1) : token;
  const fixed = name.startsWith("{") ? name : (PUNCTUATION.get(name) ?? termOf(name).lower);
  return { symbol: INTERACTORS.includes(name) ? SLOT : fixed, optional, repeated: optional && token.endsWith("*") };
}

/** Reads lines of `pattern [TAB support [TAB precision]]`. Throws an InputError that names the line. */
export function parsePatterns(text: string, source: string, concepts: Concepts): Pattern[] {
  const soundTokens = new Set(INTERACTORS);
  const lines = contentLines(text).filter(({ content }) => !COLUMN_NAMES.test(content));
  return lines.map(({ content, line }) => {
    const [written, support, precision] = content
      .trim()
      .split(/\s*\t\s*/)
      .map(unquoted);
    const pattern = {
      text: (written.match(TOKEN) ?? []).join(" "),
      support: Number(support ?? 1),
      precision: Number(precision?.replace(",", ".") ?? 1),
    };
    const fault = STRAY_COLUMNS.test(written)
      ? "columns must be separated by tabs"
      : faultOf(pattern, concepts, soundTokens);
    if (fault) throw new InputError(source, `line ${line}: ${fault}`);
    return pattern;
  });
}

/** A spreadsheet quotes a cell that holds a comma, or every cell. */
function unquoted(cell: string): string {
  return cell.replace(/^"(.*)"$/, "$1");
}

function faultOf({ text, support, precision }: Pattern, concepts: Concepts, sound: Set<string>): string | undefined {
  const tokens = tokensOf(text);
  for (const token of tokens) {
    const fault = sound.has(token) ? undefined : tokenFault(token, concepts);
    if (fault) return fault;
    sound.add(token);
  }
  if (INTERACTORS.some((slot) => !tokens.includes(slot) || tokens.indexOf(slot) !== tokens.lastIndexOf(slot))) {
    return `a pattern needs ${INTERACTORS.join(" and ")}, once each`;
  }
  if (tokens.length > MAX_MATCH_WORDS) return `a pattern may have at most ${MAX_MATCH_WORDS} elements`;
  if (!(Number.isInteger(support) && support >= 0)) return "the support, after the first tab, must be a whole number";
  if (!(precision >= 0 && precision <= 1))
    return "the precision, after the second tab, must be from 0 to 1, as in 0.75";
  return undefined;
}

function tokenFault(token: string, concepts: Concepts): string | undefined {
  const { symbol, optional } = elementOf(token);
  if (symbol === SLOT) return "an interactor cannot be optional or repeated";
  if (/^\{.*\}$/.test(symbol))
    return concepts.parents.has(symbol.slice(1, -1)) ? undefined : `${symbol} is not a concept`;
  if (/^\[.+\]$/.test(symbol)) return `${symbol} is not a slot: write ${INTERACTORS.join(" or ")}`;
  const word = optional ? token.slice(0, -1) : token;
  if (splitWords(word, { start: 0, end: word.length }, []).length === 1) return undefined;
  return `"${token}" is not one word, slot or concept: put spaces between elements, and write a hyphen as DASH`;
}

export function formatPatterns(patterns: readonly Pattern[]): string {
  return (
    HEADER + patterns.map(({ text, support, precision }) => `${text}\t${support}\t${precision.toFixed(2)}\n`).join("")
  );
}

/** Joins sets as in section 3.2: a pattern that several have gets their total support and mean precision. */
export function mergePatterns(...sets: (readonly Pattern[])[]): Pattern[] {
  const merged = new Map<string, Pattern>();
  for (const pattern of sets.flat()) {
    const known = merged.get(pattern.text);
    const support = pattern.support + (known?.support ?? 0);
    const precision = known?.support
      ? (known.precision * known.support + pattern.precision * pattern.support) / support
      : pattern.precision;
    merged.set(pattern.text, { text: pattern.text, support, precision });
  }
  return [...merged.values()];
}
