/** One article in each input format, so that the readers can be timed on the same text. */
import { escapeUTF8 } from "entities";
import type { Result } from "../../src/model/result.ts";
import type { InputFormat } from "../../src/read/index.ts";
import { openWriter, writeDocument } from "../../src/write/index.ts";
import { docxOf, type PdfText, pdfOf } from "../../test/support/documents.ts";

interface Prose {
  title: string;
  paragraphs: string[];
}

type Maker = (prose: Prose, result: Result) => string | Uint8Array | Promise<string | Uint8Array>;

const tag = (name: string, text: string): string => `<${name}>${escapeUTF8(text)}</${name}>`;
const each = (name: string, texts: string[]): string => texts.map((text) => tag(name, text)).join("\n");
const written =
  (format: string): Maker =>
  async (_, result) =>
    writeDocument(await openWriter(format), [result]);

const wordParagraph = (text: string): string => `<w:p><w:r>${tag("w:t", text)}</w:r></w:p>`;

const PDF_LINE = /\S.{0,77}(?=\s|$)|\S+/g;
const PDF_PAGE = { lines: 54, margin: 72, leading: 12 };

/** One column. The font has no Greek, so all but ASCII becomes an "x". */
function pagesOf(paragraphs: string[]): PdfText[][] {
  const { lines: perPage, margin, leading } = PDF_PAGE;
  const lines = paragraphs.flatMap((text) => [...(text.replace(/[^ -~]/g, "x").match(PDF_LINE) ?? []), ""]);
  return Array.from({ length: Math.ceil(lines.length / perPage) }, (_, page) =>
    lines
      .slice(page * perPage, (page + 1) * perPage)
      .map((text, row) => ({ text, x: margin, y: margin + leading * row })),
  );
}

const MAKERS: Record<InputFormat, [ending: string, make: Maker]> = {
  jats: [
    "xml",
    ({ title, paragraphs }) =>
      `<article><front><article-meta><title-group>${tag("article-title", title)}</title-group></article-meta></front>
     <body>${each("p", paragraphs)}</body></article>`,
  ],
  "bioc-xml": ["xml", written("bioc-xml")],
  "bioc-json": ["json", written("bioc-json")],
  pubmed: [
    "xml",
    ({ title, paragraphs }) =>
      `<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>1</PMID><Article>${tag("ArticleTitle", title)}
     <Abstract>${each("AbstractText", paragraphs)}</Abstract></Article></MedlineCitation></PubmedArticle></PubmedArticleSet>`,
  ],
  pubtator: ["pubtator", written("pubtator")],
  elsevier: [
    "xml",
    ({ title, paragraphs }) =>
      `<article xmlns:ce="http://www.elsevier.com/xml/common/dtd"><head>${tag("ce:title", title)}</head>
     <body><ce:sections>${each("ce:para", paragraphs)}</ce:sections></body></article>`,
  ],
  tei: [
    "xml",
    ({ title, paragraphs }) =>
      `<TEI><teiHeader><fileDesc><titleStmt>${tag("title", title)}</titleStmt></fileDesc></teiHeader>
     <text><body><div>${each("p", paragraphs)}</div></body></text></TEI>`,
  ],
  html: [
    "html",
    ({ title, paragraphs }) =>
      `<!doctype html><meta charset="utf-8"><article>${tag("h1", title)}${each("p", paragraphs)}</article>`,
  ],
  pdf: ["pdf", ({ title, paragraphs }) => pdfOf(pagesOf([title, ...paragraphs]))],
  docx: ["docx", ({ title, paragraphs }) => docxOf([title, ...paragraphs].map(wordParagraph).join(""))],
  markdown: ["md", ({ title, paragraphs }) => [`# ${title}`, ...paragraphs].join("\n\n")],
  text: ["txt", ({ title, paragraphs }) => [title, ...paragraphs].join("\n\n")],
};

export async function inFormat(format: InputFormat, result: Result): Promise<{ ending: string; bytes: Buffer }> {
  const { text, passages } = result.article;
  const [title, ...paragraphs] = passages.map(({ start, end }) => text.slice(start, end).replace(/\s/g, " "));
  const [ending, make] = MAKERS[format];
  return { ending, bytes: Buffer.from(await make({ title, paragraphs }, result)) };
}
