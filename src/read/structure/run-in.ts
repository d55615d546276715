import type { Block } from "../draft.ts";
import { joinRuns, type Run } from "../markup/line-builder.ts";
import { sectionNamedBy } from "./headings.ts";
import { captionStart } from "./labels.ts";

const MIN_LENGTH = 8;
const MAX_LENGTH = 220;
const CLOSING_SIGN = /^\s*[.—–]+\s*/;

/**
 * A paragraph, or a heading and a paragraph where it opens with a run-in heading: words in another type that end in
 * a stop or a dash. `plainFrom` is the first run in the paragraph's own type.
 */
export function withRunInHeading(runs: readonly Run[], plainFrom: number): Block[] {
  const lead = joinRuns(runs.slice(0, Math.max(0, plainFrom)));
  const [first, ...others] = runs.slice(plainFrom);
  const isClosed = /(?:\S\S\.|[—–])$/.test(lead.text) || CLOSING_SIGN.test(first?.text ?? "");
  // The labels of a structured abstract name sections that they do not start.
  if (isClosed && isHeadingLike(lead.text) && !sectionNamedBy(lead.text.replace(/[—–]$/, ""))) {
    const rest = joinRuns([{ ...first, text: first.text.replace(CLOSING_SIGN, "") }, ...others]);
    if (!/^\p{Ll}+[ ,]|^[,;)]/u.test(rest.text)) {
      return [
        { kind: "heading", text: lead.text.replace(/ ?[—–]$/, "") },
        { kind: "paragraph", ...rest },
      ];
    }
  }
  return [{ kind: "paragraph", ...joinRuns(runs) }];
}

export function isHeadingLike(text: string): boolean {
  return text.length >= MIN_LENGTH && text.length <= MAX_LENGTH && /\p{L}{3}/u.test(text) && !captionStart(text);
}
