/** A table's cell gives the recogniser no context, so it misses symbols there that look like other acronyms. */
import type { NameSpan } from "../model/mention.ts";
import { type Span, spansWithin } from "../model/span.ts";
import { isOfficial, SAME_LETTERS } from "./candidates.ts";
import type { NameIndex } from "./name-index.ts";
import type { Recognized } from "./occurrence.ts";

const ONE_WORD_CELL = /^[A-Z][A-Za-z\d]{2,14}(?=\t|$)/gm;
/** A first column lists proteins if this share of its words, and this many, were recognised. */
const MIN_SHARE = 1 / 3;
const MIN_RECOGNIZED = 2;
const CONFIDENCE = 0.9;

/** The recognised names, and the gene symbols that stand among them in a table's first column. In text order. */
export function withTableNames({ segmented: { article }, names }: Recognized, index: NameIndex): readonly NameSpan[] {
  const isSymbol = ({ start, end }: Span): boolean =>
    index
      .lookUp(article.text.slice(start, end))
      .candidates.some((match) => match.route === "exact" && match.spelling === SAME_LETTERS && isOfficial(match));
  const added = article.passages.flatMap(({ kind, start, end }) => {
    if (kind !== "table") return [];
    const cells = Array.from(article.text.slice(start, end).matchAll(ONE_WORD_CELL), ({ 0: word, index: offset }) => ({
      start: start + offset,
      end: start + offset + word.length,
      confidence: CONFIDENCE,
    }));
    const missed = cells.filter((cell) => spansWithin(names, cell).length === 0);
    const listsProteins = cells.length - missed.length >= Math.max(MIN_RECOGNIZED, MIN_SHARE * cells.length);
    return listsProteins ? missed.filter(isSymbol) : [];
  });
  return added.length === 0 ? names : [...names, ...added].sort((first, second) => first.start - second.start);
}
