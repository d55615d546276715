import type { PassageKind } from "../../model/article.ts";

const SUPPLEMENTARY = String.raw`(?:Supp(?:lementa(?:ry|l)|l?\.?|orting)|Extended Data|Appendix) `;
const FLOAT_NUMBER = String.raw`(?:S|EV|E|A)?\d{1,3}|[IVX]{1,6}\b`;
/** Groups: the supplementary prefix, the word, the number. */
const LABEL = String.raw`(${SUPPLEMENTARY})?(Fig(?:ure)?s?|Tab(?:les?)?)\.? ?(${FLOAT_NUMBER})`;
const WHOLE_LABEL = new RegExp(`^${LABEL}[.:|]?$`, "i");
const LEADING_LABEL = new RegExp(`^${LABEL}( ?[.:|—–-](?!\\d) ?| |$)`, "i");
const REFERENCE = new RegExp(`\\b${LABEL}`, "gi");

/** eLife's "Figure 2—figure supplement 1". */
const FIGURE_SUPPLEMENT = /^((?:figure supplement|source data) \d+)\.? ?/;

/** "Figure 2 shows" and "Figure 2 A shows", but not a title that opens with a gene's name: "Figure 2 lat binds". */
const SENTENCE_GOES_ON =
  /^(?:(?:\p{Ll}{2,}(?:s|ed|ly)|is|was|has|are|and|also|further|clearly|above|below|in|of|for|to|can|will|show)\b[ ,]|[A-H][ ,)]\p{Ll}+s |[a-h][ ,)]|[,;)])/u;

export interface Caption {
  kind: "figure-caption" | "table-caption";
  label: string;
  /** Where the caption's own text starts. */
  start: number;
}

function labelOf([, supplementary, word, number]: RegExpMatchArray): string {
  const prefix = supplementary && /^\d/.test(number) ? "S" : "";
  return `${/^t/i.test(word) ? "Table" : "Figure"} ${prefix}${number.toUpperCase()}`;
}

/** "Fig. 2." and a bare "2" become "Figure 2"; an unusual label stays as it is. */
export function floatLabel(text: string, kind: PassageKind): string | undefined {
  const match = WHOLE_LABEL.exec(
    /^S?\d+\.?$/.test(text) ? `${kind.startsWith("table") ? "Table" : "Fig"} ${text}` : text,
  );
  return match ? labelOf(match) : text.replace(/[.:]$/, "") || undefined;
}

/** The label that starts a caption. "Figure 2 shows" starts a sentence instead. */
export function captionStart(text: string): Caption | undefined {
  const match = LEADING_LABEL.exec(text);
  if (!match || /^\p{Ll}/u.test(text)) return undefined;
  const supplement = FIGURE_SUPPLEMENT.exec(text.slice(match[0].length, match[0].length + 40));
  if (supplement) {
    return {
      kind: "figure-caption",
      label: `${labelOf(match)}—${supplement[1]}`,
      start: match[0].length + supplement[0].length,
    };
  }
  const start = match[0].length;
  if (match[4] === " " && SENTENCE_GOES_ON.test(text.slice(start, start + 30))) return undefined;
  return { kind: /^t/i.test(match[2]) ? "table-caption" : "figure-caption", label: labelOf(match), start };
}

/** The labels of the figures and tables that a text mentions. */
export function labelsCitedIn(text: string): string[] {
  return Array.from(text.matchAll(REFERENCE), labelOf);
}
