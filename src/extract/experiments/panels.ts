import type { ProteinSentence } from "../sentences.ts";

/** The sentences of a caption that describe one panel, or, before the first panel, the whole figure. */
export interface Panel {
  /** "Figure 2", if the caption has a label. */
  figure?: string;
  /** The letters that it covers, in upper case; none for the caption's opening. */
  letters: string[];
  sentences: ProteinSentence[];
}

/** "(A)", "(a, b)", "(C–E)", "(A and B)", "B)", "A," and "A." at the start of a sentence. */
const PANEL_MARK =
  /^(?:\(?([A-Za-z](?:(?:, ?| ?[-–] ?|,? and | ?& ?)[A-Za-z]){0,5})\)|([A-La-l](?:(?:[-–]| and )[A-La-l])?)[,.:] (?![a-z]{4}))/;
const LETTER_OR_RANGE = /\b([A-Z])(?: ?[-–] ?([A-Z]))?\b/g;

function panelLetters(sentence: string): string[] {
  const mark = PANEL_MARK.exec(sentence);
  if (!mark) return [];
  return [...(mark[1] ?? mark[2]).toUpperCase().matchAll(LETTER_OR_RANGE)].flatMap(([, first, last = first]) => {
    const from = first.charCodeAt(0);
    return Array.from({ length: last.charCodeAt(0) - from + 1 }, (_, step) => String.fromCharCode(from + step));
  });
}

export function findPanels(sentences: readonly ProteinSentence[]): Panel[] {
  const panels: Panel[] = [];
  let current: Panel | undefined;
  for (const sentence of sentences) {
    const { kind, label } = sentence.passage;
    if (kind !== "figure-caption") {
      current = undefined;
      continue;
    }
    const letters = panelLetters(sentence.text);
    const continues =
      label === undefined ? current?.sentences[0].passage === sentence.passage : current?.figure === label;
    if (!current || !continues || letters.length > 0) {
      current = { figure: label, letters, sentences: [] };
      panels.push(current);
    }
    current.sentences.push(sentence);
  }
  return panels;
}
