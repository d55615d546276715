import type { Article } from "../../src/model/article.ts";
import { readInputs } from "../../src/read/all.ts";
import { articleFromText, buildArticle } from "../../src/read/article-builder.ts";
import { smallestFirst, xmlFilesIn } from "./pool-sample.ts";

/** The longest text is looked for in this many of the largest files, since markup and references count in a size. */
const LARGEST_FILES = 20;

async function readAll(paths: string[]): Promise<Article[]> {
  const articles: Article[] = [];
  for await (const article of readInputs(paths)) articles.push(article);
  return articles;
}

function repeated({ text, passages }: Article, id: string, times: number): Article {
  const [title, ...rest] = passages.map(({ kind, section, start, end }) => ({
    kind,
    section,
    text: text.slice(start, end),
  }));
  return buildArticle({ id }, [title, ...Array.from({ length: times }, () => rest).flat()]);
}

export async function longestArticle(pool: string): Promise<Article> {
  const largest = await readAll(smallestFirst(xmlFilesIn(pool)).slice(-LARGEST_FILES));
  return largest.sort((left, right) => right.text.length - left.text.length)[0];
}

/** One sentence, the pool's article of median size, and its longest text `times` over. */
export async function sizedArticles(pool: string, times: number): Promise<Article[]> {
  const paths = smallestFirst(xmlFilesIn(pool));
  const [median] = await readAll([paths[paths.length >> 1]]);
  return [
    articleFromText("sentence", "Human MDM2 binds p53 in a co-immunoprecipitation assay."),
    repeated(median, "article", 1),
    repeated(await longestArticle(pool), "huge", times),
  ];
}
