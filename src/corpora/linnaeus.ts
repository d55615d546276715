import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Article } from "../model/article.ts";
import type { Span } from "../model/span.ts";
import { buildArticle } from "../read/article-builder.ts";
import { readTarball } from "./tarball.ts";

export interface SpeciesDocument {
  article: Article;
  /** The taxid is 0 where the annotators found none. */
  mentions: (Span & { taxid: number })[];
}

/** LINNAEUS's full texts with all their tags, clues such as "patient" included. */
export function readLinnaeus(data: string, split: "train" | "devel" | "test"): SpeciesDocument[] {
  const folder = join(data, "corpora/linnaeus");
  const lines = (name: string): string[] => readFileSync(join(folder, name), "utf8").trim().split(/\r?\n/);
  const texts = readTarball(join(folder, "txt.tar.gz"));
  const tags = lines("tags.tsv").map((line) => line.split("\t"));
  return lines(`split/${split}.txt`).map((id) => ({
    article: buildArticle(
      { id },
      String(texts.get(`txt/${id}.txt`))
        .split("\n")
        .map((text) => ({ kind: "paragraph", section: "body", text })),
    ),
    mentions: tags
      .filter(([, document]) => document === id)
      .map(([taxon, , start, end]) => ({ start: Number(start), end: Number(end), taxid: Number(taxon.split(":")[2]) })),
  }));
}
