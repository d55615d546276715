import { readGoldPairs } from "../corpora/gold-pairs.ts";
import { type GoldArticle, readPpiGold } from "../corpora/ppi-gold.ts";
import { InputError } from "../model/errors.ts";
import { readInputs } from "../read/all.ts";
import type { Job } from "./job.ts";

/** The articles with document-level gold that a job learns from: the user's own, or else the benchmark's. */
export async function goldArticles({ data, own, progress }: Job): Promise<GoldArticle[]> {
  if (!own) return readPpiGold(data);
  const gold = await readGoldPairs(own.gold);
  const articles = new Map<string, GoldArticle>();
  let unlisted = 0;
  for await (const article of readInputs(own.articles)) {
    const { pmid, pmcid, doi } = article.metadata;
    // Files are often named "PMID1234567", where the gold says "1234567".
    const names = [article.id, pmid, pmcid, doi, article.id.replace(/^PMID/i, "")];
    const id = names.find((name) => name !== undefined && gold.has(name));
    if (id === undefined) unlisted++;
    else articles.set(id, { article: { ...article, id }, pairs: gold.get(id) ?? [] });
  }
  if (articles.size === 0) throw new InputError(own.gold, "none of its article ids is among the articles given");
  progress(`${articles.size} articles have gold; ${unlisted} without gold are left out`);
  return [...articles.values()];
}
