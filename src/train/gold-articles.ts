import { readGoldPairs } from "../corpora/gold-pairs.ts";
import { type GoldArticle, readPpiGold } from "../corpora/ppi-gold.ts";
import { InputError } from "../model/errors.ts";
import { readInputs } from "../read/all.ts";
import { stemOf } from "../read/file-names.ts";
import type { Job } from "./job.ts";

/**
 * The articles with document-level gold that a job learns from: the user's own, or else the benchmark's. An
 * article without a gold line may simply never have been curated, so it is left out unless the user says otherwise.
 */
export async function goldArticles({ data, own, progress }: Job): Promise<GoldArticle[]> {
  if (!own) return readPpiGold(data);
  const gold = await readGoldPairs(own.gold, progress);
  // DOIs ignore case.
  const goldIds = new Map([...gold.keys()].map((id) => [id.toLowerCase(), id]));
  const articles = new Map<string, GoldArticle>();
  for await (const article of readInputs(own.articles)) {
    const { pmid, pmcid, doi } = article.metadata;
    // Files are often named "PMID1234567", where the gold says "1234567".
    const names = [article.id, pmid, pmcid, doi, stemOf(article.source).replace(/^PMID/i, "")];
    const id = names.map((name) => name && goldIds.get(name.toLowerCase())).find(Boolean) ?? article.id;
    articles.set(id, { article: { ...article, id }, pairs: gold.get(id) ?? [] });
  }
  const listed = [...articles.keys()].filter((id) => gold.has(id)).length;
  if (listed === 0) throw new InputError(own.gold, "none of its article ids is among the articles given");
  const fate = own.allCurated ? "count as showing none" : "are left out";
  progress(`${listed} articles have gold pairs; ${articles.size - listed} have no gold line, and ${fate}`);
  if (listed < gold.size) progress(`${gold.size - listed} of the gold's article ids are not among the articles given`);
  return [...articles.values()].filter(({ article }) => own.allCurated || gold.has(article.id));
}
