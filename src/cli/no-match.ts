import { countArticles } from "../store/articles.ts";
import { accessionsOf } from "../store/filter.ts";
import type { Store } from "../store/store.ts";
import type { StoreFlags } from "./store-options.ts";

const CANDIDATES = 20;

/** Why `query` or `export` found nothing, with the stored proteins that a name may mean. */
export async function whyNoMatch(store: Store, { protein, partner, article, lexicon }: StoreFlags): Promise<string> {
  const absent = article?.find((id) => countArticles(store, { ids: [id] }) === 0);
  if (absent !== undefined) return `no stored article has the id "${absent}"`;
  const isStored = (name: string): boolean => accessionsOf(store, name).length > 0;
  const unknown = [protein, partner].find((name) => name !== undefined && !isStored(name));
  if (unknown === undefined) return "nothing in the store matches";
  const { openLexicon } = await import("../lexicon/lexicon.ts");
  const entries = openLexicon(lexicon).search(unknown, { limit: CANDIDATES });
  const meant = entries.find(({ accession }) => isStored(accession));
  return `no stored pair has a protein called "${unknown}"${meant ? `; did you mean ${meant.symbol}?` : ""}`;
}
