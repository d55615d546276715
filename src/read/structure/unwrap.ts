import { endsSentence } from "./block-text.ts";
import { sectionNamedBy } from "./headings.ts";
import { captionStart } from "./labels.ts";

/** No editor wraps lines at more than this, so longer lines are whole paragraphs. */
const MAX_WRAP_WIDTH = 200;
const MIN_WRAP_WIDTH = 40;
const DANGLING_WORD = /(?:[,;(/-]|\b(?:the|an?|of|to|with|and|or|in|by|for|that|between|binds?|from|on))$/;

/** Joins hard-wrapped lines, given with no blank line among them, into paragraphs and headings. */
export function unwrapLines(input: readonly string[]): string[] {
  const lines = input.map((line) => line.trim());
  const lengths = lines.map((line) => line.length).sort((a, b) => a - b);
  // A few overlong lines, such as addresses of web pages, do not set the width.
  const width = lengths[Math.ceil((lengths.length - 1) * 0.9)] ?? 0;
  const paragraphs: string[] = [];
  let pieces: string[] = [];
  lines.forEach((line, index) => {
    const next = lines[index + 1];
    if (next !== undefined && continues(line, next, width, index === 0))
      pieces.push(line, /\S-$/.test(line.slice(-2)) ? "" : " ");
    else {
      paragraphs.push(pieces.join("") + line);
      pieces = [];
    }
  });
  return paragraphs;
}

function continues(line: string, next: string, width: number, isFirst: boolean): boolean {
  const end = line.slice(-40);
  const dangles = DANGLING_WORD.test(end);
  if (sectionNamedBy(line) && !/^\p{Ll}.*\.$/u.test(line)) return false;
  if (sectionNamedBy(next) && !/^\p{Ll}/u.test(next) && !dangles) return false;
  if (endsSentence(line) && captionStart(next) && !/\b(?:see|in|e\.g|cf)\.?$/.test(end)) return false;
  if (!endsSentence(line) && (dangles || /^\p{Ll}+[ ,.]/u.test(next))) return true;
  if (width > MAX_WRAP_WIDTH) return false;
  // "The" opens a sentence, so what stands before it with no stop is a heading.
  if (isFirst && !endsSentence(line) && /^(?:The|We|To|In|Here|This|A) /.test(next)) return false;
  if (width < MIN_WRAP_WIDTH) return !endsSentence(line);
  // The line was full if the next word would hardly have fitted on it.
  return line.length + next.split(" ", 1)[0].length >= width * 0.8;
}
