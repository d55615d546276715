import type { Span } from "../../model/span.ts";

/** The part of the article that is selected, less the white space at its ends. Every run of text states its offset. */
export function selectedSpan(text: string): Span | undefined {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return undefined;
  const range = selection.getRangeAt(0);
  const runs = [...document.querySelectorAll<HTMLElement>("[data-start]")].filter((run) => range.intersectsNode(run));
  const [first, last] = [runs.at(0), runs.at(-1)];
  if (!first || !last) return undefined;
  const from = Number(first.dataset.start) + (range.startContainer === first.firstChild ? range.startOffset : 0);
  const to =
    Number(last.dataset.start) + (range.endContainer === last.firstChild ? range.endOffset : last.textContent.length);
  const selected = text.slice(from, to);
  const start = to - selected.trimStart().length;
  const end = from + selected.trimEnd().length;
  return start < end ? { start, end } : undefined;
}
