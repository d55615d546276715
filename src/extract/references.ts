import type { Passage } from "../model/article.ts";
import { type Span, spansWithin } from "../model/span.ts";

/** What a sentence points to. */
export interface References {
  /** The first figure panel or table that it cites, as "Figure 2A" or "Table 1". */
  label?: string;
  figure: boolean;
  table: boolean;
  citation: boolean;
  supplement: boolean;
}

const DISPLAY_ITEM =
  /\b(?:(fig)(?:ure)?s?|tables?)\.?\s?((?:S|EV)?\d{1,2}|[IVX]{1,4}\b)(?:,? ?([a-z])\b(?! [a-z]{3}))?/gi;
const SUPPLEMENT = /\b[Ss]uppl|\b[Aa]dditional [Ff]ile|\b(?:Fig(?:ure)?s?|Tables?)\.? ?S\d/;
/** "et al.", "[12]", "[3-5]", "(12)", "(4, 7)" and "(Name, 2004)": citations where the format does not mark them. */
const CITATION = /\bet al\b|[[(]\d{1,3}(?:[,–-] ?\d{1,3}){0,9}[\])]|[a-z], (?:19|20)\d\d[a-z]?[;)]|\(refs?\.? ?\d/;

export function findReferences(text: string, range: Span, passage: Passage): References {
  const sentence = text.slice(range.start, range.end);
  const marks = spansWithin(passage.marks, range);
  const isMarked = (kind: string): boolean => marks.some((mark) => mark.kind === kind);
  const references: References = {
    figure: isMarked("figure"),
    table: isMarked("table"),
    citation: isMarked("citation") || CITATION.test(sentence),
    supplement: isMarked("supplement") || SUPPLEMENT.test(sentence),
  };
  for (const [, isFigure, number, panel = ""] of sentence.matchAll(DISPLAY_ITEM)) {
    references[isFigure ? "figure" : "table"] = true;
    references.label ??= `${isFigure ? "Figure" : "Table"} ${number}${panel}`.replace(/[a-z]$/, (letter) =>
      letter.toUpperCase(),
    );
  }
  return references;
}
