import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import type { Article } from "../model/article.ts";
import { readArticleFile } from "../read/index.ts";

/** Folds of every model that is trained and scored on these articles: `foldOf(article.id, GOLD_FOLDS)`. */
export const GOLD_FOLDS = 5;

/** An article with the accession pairs that curators took from it. */
export interface GoldArticle {
  article: Article;
  pairs: [string, string][];
}

export interface PpiGoldArticle extends GoldArticle {
  /** Scored, but never read, so that rules cannot be fitted to its errors. */
  sealed: boolean;
  /** Its accessions are the curators' own, not mapped from gene symbols. */
  curated: boolean;
}

/** The rows of one of the benchmark's tables, by column name. */
export function ppiGoldTable(data: string, name: "articles" | "evidence"): Record<string, string>[] {
  return parse(readFileSync(join(data, `articles/ppi-gold/${name}.tsv`)), {
    delimiter: "\t",
    quote: false,
    columns: true,
  });
}

/** Every PMID of the benchmark, to drop from other training corpora. */
export function ppiGoldPmids(data: string): Set<string> {
  return new Set(ppiGoldTable(data, "articles").map((row) => row.pmid));
}

/** The core articles, each with its PMID as its id. */
export async function readPpiGold(data: string): Promise<PpiGoldArticle[]> {
  const folder = join(data, "articles/ppi-gold");
  const pairRows: string[][] = parse(readFileSync(join(folder, "pairs.tsv")), { delimiter: "\t" });
  const articles: PpiGoldArticle[] = [];
  for (const { pmid, file, tier, id_origin: idOrigin } of ppiGoldTable(data, "articles")) {
    if (tier !== "core") continue;
    for await (const article of readArticleFile(join(folder, file))) {
      articles.push({
        article: { ...article, id: pmid },
        pairs: pairRows.filter(([id]) => id === pmid).map(([, a, b]) => [a, b]),
        sealed: Number(pmid) % 3 === 0,
        curated: idOrigin === "curated",
      });
    }
  }
  return articles;
}
