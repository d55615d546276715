import type { Draft, RecordReader } from "./draft.ts";
import { JsonSplitter } from "./records/json-splitter.ts";
import { PubtatorSplitter } from "./records/pubtator-splitter.ts";
import type { Splitter } from "./records/splitter.ts";
import { XmlSplitter } from "./records/xml-splitter.ts";

export const INPUT_FORMATS = [
  "jats",
  "bioc-xml",
  "bioc-json",
  "pubmed",
  "pubtator",
  "elsevier",
  "tei",
  "html",
  "pdf",
  "docx",
  "markdown",
  "text",
] as const;
export type InputFormat = (typeof INPUT_FORMATS)[number];

export interface TextFormat {
  /** For formats whose files may hold many articles. */
  splitter?(): Splitter;
  load(): Promise<RecordReader>;
}

export interface BinaryFormat {
  loadBinary(): Promise<(bytes: Uint8Array) => Promise<Draft>>;
}

/** Readers load on first use, so that a run pays only for the formats that it meets. */
export const FORMATS: Record<InputFormat, TextFormat | BinaryFormat> = {
  jats: {
    splitter: () => new XmlSplitter(["article"]),
    load: async () => (await import("./formats/jats.ts")).readJats,
  },
  "bioc-xml": {
    splitter: () => new XmlSplitter(["document"]),
    load: async () => (await import("./formats/bioc-xml.ts")).readBiocXml,
  },
  "bioc-json": {
    splitter: () => new JsonSplitter(),
    load: async () => (await import("./formats/bioc-json.ts")).readBiocJson,
  },
  pubmed: {
    splitter: () => new XmlSplitter(["PubmedArticle", "PubmedBookArticle"]),
    load: async () => (await import("./formats/pubmed.ts")).readPubmed,
  },
  pubtator: {
    splitter: () => new PubtatorSplitter(),
    load: async () => (await import("./formats/pubtator.ts")).readPubtator,
  },
  elsevier: { load: async () => (await import("./formats/elsevier.ts")).readElsevier },
  tei: {
    splitter: () => new XmlSplitter(["TEI"]),
    load: async () => (await import("./formats/tei.ts")).readTei,
  },
  html: { load: async () => (await import("./formats/html.ts")).readHtml },
  pdf: { loadBinary: async () => (await import("./formats/pdf.ts")).readPdf },
  docx: { loadBinary: async () => (await import("./formats/docx.ts")).readDocx },
  markdown: { load: async () => (await import("./formats/markdown.ts")).readMarkdown },
  text: { load: async () => (await import("./formats/text.ts")).readText },
};

export function splitterFor(format: InputFormat): Splitter | undefined {
  const entry = FORMATS[format];
  return "load" in entry ? entry.splitter?.() : undefined;
}
