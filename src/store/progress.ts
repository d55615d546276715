/** Which inputs are done, so that a run can be resumed. */
import type { Store } from "./store.ts";

/** An input as it was extracted. */
export interface InputKey {
  /** Of its bytes. */
  digest: string;
  /** Of the models and options. */
  settings: string;
  origin?: string;
}

/** An article's row, and its state when the input was done. */
type Product = [number: number, state: string];

/** The rows of the articles that this input gave, or undefined if it has to be extracted. */
export function finishedArticles(store: Store, { digest, settings }: InputKey): number[] | undefined {
  const row = store
    .statement<{ articles: string }>("SELECT articles FROM inputs WHERE digest = ? AND settings = ?")
    .get(digest, settings);
  if (!row) return undefined;
  const products: Product[] = JSON.parse(row.articles);
  const isCurrent = products.every(([number, state]) => stateOf(store, number) === state);
  return isCurrent ? products.map(([number]) => number) : undefined;
}

/** Call it in the transaction that saves the articles, so that neither is kept without the other. */
export function markFinished(store: Store, { digest, settings, origin }: InputKey, articles: number[]): void {
  // The file's earlier content is no longer what the store holds: if it comes back, it must be extracted again.
  store.statement("DELETE FROM inputs WHERE origin = ?").run(origin);
  const products = articles.map((number) => [number, stateOf(store, number)]);
  store
    .statement("INSERT OR REPLACE INTO inputs VALUES (?, ?, ?, ?)")
    .run(digest, origin, settings, JSON.stringify(products));
}

/** A revision of an identified article leaves its state alone, so that the older file does not bring itself back. */
function stateOf(store: Store, number: number): unknown {
  const sql = "SELECT settings || iif(is_identified, '', digest) FROM articles WHERE number = ?";
  return store.statement(sql).pluck().get(number);
}
