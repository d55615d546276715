/** What `interlit tag` prints. */
import { bc2gmMentionsOf } from "../corpora/bc2gm.ts";
import type { Article } from "../model/article.ts";
import type { NameSpan } from "../model/mention.ts";
import { firstSpanEndingAfter } from "../model/span.ts";
import { jsonLine } from "../write/json.ts";
import { counted, lines, singleLine } from "../write/plain-text.ts";
import { codePointLocator } from "../write/standoff.ts";
import { type Listing, type ListingFormat, listingText } from "./listing.ts";

export type TagFormat = ListingFormat | "bc2gm";

interface TagWriter {
  head?: string;
  render(article: Article, names: readonly NameSpan[]): string;
  /** Stands between two articles. */
  separator?: string;
  tail?: string;
}

interface Row extends NameSpan {
  article: string;
  text: string;
  section: string;
}

const CONFIDENCE_DIGITS = 3;

const LISTING: Listing<Row> = {
  fields: {
    article: ({ article }) => article,
    start: ({ start }) => start,
    end: ({ end }) => end,
    text: ({ text }) => text,
    confidence: ({ confidence }) => confidence,
    section: ({ section }) => section,
  },
  columns: {
    name: ({ text }) => text,
    confidence: ({ confidence }) => confidence.toFixed(2),
    section: ({ section }) => section,
    offsets: ({ start, end }) => `${start}-${end}`,
  },
};

export const TAG_WRITERS: Record<TagFormat, TagWriter> = {
  table: { render: table, separator: "\n" },
  tsv: delimited("tsv"),
  csv: delimited("csv"),
  json: { head: "[\n", render: json, separator: ",\n", tail: "\n]\n" },
  jsonl: { render: (article, names) => `${json(article, names)}\n` },
  bc2gm: { render: geneEval },
};

function rowsOf({ id, text, passages }: Article, names: readonly NameSpan[]): Row[] {
  const locate = codePointLocator(text);
  return names.map((name) => {
    const { offset, length } = locate(name);
    return {
      article: id,
      start: offset,
      end: offset + length,
      text: text.slice(name.start, name.end),
      confidence: Number(name.confidence.toFixed(CONFIDENCE_DIGITS)),
      section: passages[firstSpanEndingAfter(passages, name.start)].section,
    };
  });
}

function table(article: Article, names: readonly NameSpan[]): string {
  const title = `${singleLine(article.id)}: ${counted(names.length, "mention")}\n`;
  return [title, ...listingText(LISTING, rowsOf(article, names), "table")].join("");
}

function delimited(format: "tsv" | "csv"): TagWriter {
  const [head] = listingText(LISTING, [], format);
  return { head, render: (...tagged) => [...listingText(LISTING, rowsOf(...tagged), format)].slice(1).join("") };
}

/** It holds the text, since the offsets refer to that and not to the file. */
function json(article: Article, names: readonly NameSpan[]): string {
  const mentions = rowsOf(article, names).map(({ article: _, ...mention }) => mention);
  return jsonLine({ article: { id: article.id, source: article.source, text: article.text }, mentions });
}

function geneEval(article: Article, names: readonly NameSpan[]): string {
  const id = singleLine(article.id).replace(/[\s|]/g, "_");
  const texts = names.map(({ start, end }) => singleLine(article.text.slice(start, end)));
  return lines(bc2gmMentionsOf(article, names).map(({ start, end }, at) => `${id}|${start} ${end - 1}|${texts[at]}`));
}
