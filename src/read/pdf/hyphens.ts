import type { Run } from "../markup/line-builder.ts";
import type { Line } from "./lines.ts";

const WORD = /[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*/gu;
const MIN_COMPOUND_PART = 3;
const MIN_COMPOUND_END = 5;
/** Second halves of compounds on a protein's name, where the hyphen is no accident of the line's end. */
const COMPOUND_END =
  /^(?:binding|dependent|independent|mediated|induced|specific|associated|tagged|interacting|like|containing|terminal|related|deficient|sensitive|gated|activated|regulated|bound|coupled|linked)$/;

/** The document's words and hyphenated pairs, which tell a broken word from a compound. */
export function vocabularyOf(lines: readonly Line[]): Set<string> {
  const words = new Set<string>();
  let continues = false;
  for (const { text } of lines) {
    const found = text.toLowerCase().match(WORD) ?? [];
    const breaks = /[-‐\u00ad]$/.test(text.slice(-1));
    for (const word of found.slice(continues ? 1 : 0, breaks ? -1 : undefined)) {
      word.split("-").forEach((part, index, parts) => {
        words.add(part);
        if (index > 0) words.add(`${parts[index - 1]}-${part}`).add(`-${part}`);
      });
    }
    continues = breaks;
  }
  return words;
}

/** The runs of a paragraph's lines, with broken words made whole. */
export function unbrokenRuns(lines: readonly Line[], vocabulary: ReadonlySet<string>): Run[] {
  return lines.flatMap(({ text, runs }, index) => {
    const next = lines[index + 1]?.text;
    const end = text.slice(-40);
    if (
      next === undefined ||
      !/\S[-‐\u00ad–—/]$/.test(end) ||
      (/^(?:and|or|to)\b/.test(next) && !isBroken(end, next, vocabulary))
    ) {
      return [...runs, { text: " " }];
    }
    if (!isBroken(end, next, vocabulary)) return runs;
    const last = runs[runs.length - 1];
    return [...runs.slice(0, -1), { ...last, text: last.text.slice(0, -1) }];
  });
}

function isBroken(end: string, next: string, vocabulary: ReadonlySet<string>): boolean {
  const before = /([\p{L}\p{N}]+)[-‐]$/u.exec(end)?.[1];
  const after = /^[\p{L}\p{N}]+/u.exec(next)?.[0];
  if (before === undefined || after === undefined) return false;
  const [first, second] = [before.toLowerCase(), after.toLowerCase()];
  if (vocabulary.has(`${first}-${second}`)) return false;
  if (vocabulary.has(first + second)) return true;
  if (!/^\p{Lu}?[a-z]+$/u.test(before) || !/^[a-z]/.test(after) || COMPOUND_END.test(after)) return false;
  const isWord = (part: string): boolean => part.length >= MIN_COMPOUND_PART && vocabulary.has(part);
  const endsCompounds = second.length >= MIN_COMPOUND_END && vocabulary.has(`-${second}`);
  return !endsCompounds && !(isWord(first) && isWord(second));
}
