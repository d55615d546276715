import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import type { Article } from "../model/article.ts";
import { buildArticle } from "./article-builder.ts";
import { decode } from "./decode.ts";
import { readBiocXml } from "./formats/bioc-xml.ts";
import { readJats } from "./formats/jats.ts";
import { readText } from "./formats/text.ts";
import { assignSections } from "./structure/sections.ts";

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
export interface ReadOptions {
  from?: InputFormat;
}

export async function* readArticles(
  bytes: Uint8Array,
  source: string,
  _options: ReadOptions = {},
): AsyncIterable<Article> {
  const text = decode(bytes);
  const drafts = text.includes("<collection")
    ? [...text.matchAll(/<document>[^]*?<\/document>/g)].map(([record]) => readBiocXml(record, text.slice(0, 500)))
    : /^\s*</.test(text)
      ? [readJats(text.slice(text.search(/<article[\s>]/), text.lastIndexOf("</article>") + 10), "")]
      : [readText(text)];
  for (const { metadata, blocks } of drafts) {
    const id =
      metadata.pmid ?? metadata.pmcid ?? metadata.doi ?? basename(source).replace(/(\.(bioc|n?xml|md|txt))+$/, "");
    yield buildArticle({ id, source, metadata }, assignSections(blocks, false));
  }
}

export async function* readArticleFile(path: string, options: ReadOptions = {}): AsyncIterable<Article> {
  yield* readArticles(await readFile(path), path, options);
}
