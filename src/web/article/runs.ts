import type { Mention, SpeciesMention } from "../../model/mention.ts";
import { type Span, spansWithin } from "../../model/span.ts";

/** A stretch of text that is marked in one way throughout. */
export interface Run extends Span {
  mention?: Mention;
  species?: SpeciesMention;
  /** Which of the quotes it lies in. */
  quotes: number[];
}

export interface Layers {
  mentions: readonly Mention[];
  species: readonly SpeciesMention[];
  /** Few, in any order, and free to overlap. */
  quotes: readonly Span[];
}

/** Cuts `range` wherever a mark of any layer begins or ends. */
export function runsOf(range: Span, layers: Layers): Run[] {
  const mentions = spansWithin(layers.mentions, range);
  const species = spansWithin(layers.species, range);
  const inner = [...mentions, ...species, ...layers.quotes].flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([range.start, ...inner.filter((cut) => cut > range.start && cut < range.end), range.end])];
  cuts.sort((left, right) => left - right);
  return cuts.slice(1).map((end, index) => {
    const span = { start: cuts[index], end };
    return {
      ...span,
      mention: spansWithin(mentions, span)[0],
      species: spansWithin(species, span)[0],
      quotes: layers.quotes.flatMap((quote, position) =>
        quote.start < end && quote.end > span.start ? [position] : [],
      ),
    };
  });
}

/** The pieces of `range` between one separator and the next. */
export function splitSpan(text: string, range: Span, separator: string): Span[] {
  let start = range.start;
  return text
    .slice(range.start, range.end)
    .split(separator)
    .map((piece) => {
      const span = { start, end: start + piece.length };
      start = span.end + separator.length;
      return span;
    });
}
