import type { Evidence } from "../model/interaction.ts";
import type { Span } from "../model/span.ts";

export interface ExcerptPart {
  text: string;
  /** Whether it names one of the pair's proteins. */
  isName: boolean;
}

/** A sentence up to this long is quoted whole. */
const LONGEST_SENTENCE = 700;
/** In a longer one, the text before, between and after the two names is cut to this. */
const LONGEST_STRETCH = 240;

/** Cuts fall between words where there are any, and never inside a surrogate pair. */
const headOf = (text: string, length: number): string => text.slice(0, length).replace(/\s\S*$|\p{Cs}$/u, "");
const tailOf = (text: string, length: number): string => text.slice(-length).replace(/^\S*\s|^\p{Cs}/u, "");

function shorten(text: string, isFirst: boolean, isLast: boolean): string {
  if (text.length <= LONGEST_STRETCH) return text;
  if (isLast) return `${headOf(text, LONGEST_STRETCH)} …`;
  if (isFirst) return `… ${tailOf(text, LONGEST_STRETCH)}`;
  return `${headOf(text, LONGEST_STRETCH / 2)} … ${tailOf(text, LONGEST_STRETCH / 2)}`;
}

/** The pair's names that lie inside the sentence, in text order and disjoint. A table row may name only one. */
function namesWithin({ start, end, a, b }: Evidence): Span[] {
  const inside = [a, b].filter((name) => name.start >= start && name.end <= end);
  inside.sort((left, right) => left.start - right.start);
  return inside.filter((name, index) => index === 0 || name.start >= inside[0].end);
}

/** An evidence sentence for people to read: split at the two names, and of bounded length. */
export function excerptOf(evidence: Evidence): ExcerptPart[] {
  const slice = (start: number, end: number): string =>
    evidence.text.slice(start - evidence.start, end - evidence.start);
  const bounded = evidence.text.length > LONGEST_SENTENCE ? shorten : (text: string): string => text;
  const parts: ExcerptPart[] = [];
  let position = evidence.start;
  for (const name of namesWithin(evidence)) {
    parts.push({ text: bounded(slice(position, name.start), parts.length === 0, false), isName: false });
    parts.push({ text: slice(name.start, name.end), isName: true });
    position = name.end;
  }
  parts.push({ text: bounded(slice(position, evidence.end), false, true), isName: false });
  return parts.filter(({ text }) => text !== "");
}

export function excerptText(evidence: Evidence): string {
  return excerptOf(evidence)
    .map(({ text }) => text)
    .join("");
}
