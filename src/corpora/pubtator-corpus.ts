import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Article } from "../model/article.ts";
import type { Span } from "../model/span.ts";
import { buildArticle } from "../read/article-builder.ts";

/** An article with a corpus's annotations, each with its type and identifiers as the corpus writes them. */
export interface AnnotatedArticle {
  article: Article;
  annotations: (Span & { type: string; ids: string })[];
}

export function abstractArticle(pmid: string, title: string, abstract: string): Article {
  return buildArticle({ id: pmid, metadata: { pmid } }, [
    { kind: "title", section: "title", text: title },
    { kind: "paragraph", section: "abstract", text: abstract },
  ]);
}

/** A corpus in PubTator's format; `file` is relative to the corpora's folder. */
export function readPubtatorCorpus(data: string, file: string): AnnotatedArticle[] {
  const records = readFileSync(join(data, "corpora", file), "utf8")
    .trim()
    .split(/(?:\r?\n){2,}/);
  return records.map((record) => {
    const [title, abstract, ...rows] = record.split(/\r?\n/);
    const textOf = (line: string): string => line.replace(/^\d+\|.\|/, "");
    const annotations = rows
      .map((row) => row.split("\t"))
      .filter(([, start]) => /^\d+$/.test(start))
      .map(([, start, end, , type, ids = ""]) => ({ start: Number(start), end: Number(end), type, ids }));
    return { article: abstractArticle(title.split("|")[0], textOf(title), textOf(abstract)), annotations };
  });
}
