/** Reading articles and their whole results back. */
import type { Result } from "../model/result.ts";
import { type ArticleFacts, unpackResult } from "./entry.ts";
import { allOf, articleConditions, type Condition, type Filter, selectsPairs } from "./filter.ts";
import { partnersWhere } from "./pairs.ts";
import type { Store } from "./store.ts";

export interface ArticleSummary extends ArticleFacts {
  id: string;
  source: string;
  /** How many pairs it reports. */
  pairs: number;
}

export interface Page {
  limit?: number;
  offset?: number;
}

interface ResultRow {
  id: string;
  retraction: string | null;
  packed: Uint8Array;
}

const NO_LIMIT = -1;
const SELECT_RESULT = "SELECT id, retraction, packed FROM articles JOIN results ON article = number";

function articlesWhere(store: Store, filter: Filter): Condition {
  if (!selectsPairs(filter)) return allOf(articleConditions(filter));
  const { sql, values } = partnersWhere(store, filter);
  return { sql: `number IN (SELECT article FROM ${sql})`, values };
}

export function countArticles(store: Store, filter: Filter = {}): number {
  const { sql, values } = articlesWhere(store, filter);
  const row = store.statement(`SELECT count(*) AS count FROM articles WHERE ${sql}`).get(...values);
  return (row as { count: number }).count;
}

/** The articles that are most worth curating first. */
export function listArticles(
  store: Store,
  { limit = NO_LIMIT, offset = 0, ...filter }: Filter & Page = {},
): ArticleSummary[] {
  const { sql, values } = articlesWhere(store, filter);
  return store
    .statement<ArticleSummary>(
      `SELECT id, source, title, year, journal, type, licence, retraction, triage, pair_count AS pairs
       FROM articles WHERE ${sql} ORDER BY triage DESC, id LIMIT ? OFFSET ?`,
    )
    .all(...values, limit, offset);
}

export function loadResult(store: Store, id: string): Result | undefined {
  const row = store.statement<ResultRow>(`${SELECT_RESULT} WHERE id = ?`).get(id);
  return row && resultOf(row);
}

/** The result in a row that is known to exist. */
export function resultAt(store: Store, number: number): Result {
  return resultOf(store.statement(`${SELECT_RESULT} WHERE number = ?`).get(number) as ResultRow);
}

/**
 * The results that pass the filter, in the order in which they were first stored. A filter on pairs selects the
 * articles that report such a pair, and leaves only those pairs in each result.
 */
export function* storedResults(store: Store, filter: Filter = {}): Generator<Result> {
  if (!selectsPairs(filter)) {
    const { sql, values } = allOf(articleConditions(filter));
    const rows = store.database.prepare<unknown[], ResultRow>(`${SELECT_RESULT} WHERE ${sql} ORDER BY number`);
    for (const row of rows.iterate(...values)) yield resultOf(row);
    return;
  }
  const { sql, values } = partnersWhere(store, filter);
  const rows = store.database.prepare<unknown[], { article: number; ranks: string }>(
    `SELECT article, json_group_array(rank) AS ranks FROM ${sql} GROUP BY article ORDER BY article`,
  );
  for (const { article, ranks } of rows.iterate(...values)) {
    const result = resultAt(store, article);
    const kept = new Set<number>(JSON.parse(ranks));
    yield { ...result, interactions: result.interactions.filter((_, index) => kept.has(index + 1)) };
  }
}

function resultOf({ id, retraction, packed }: ResultRow): Result {
  const result = unpackResult(packed, id);
  if (retraction !== null) result.article.metadata.retraction = retraction;
  return result;
}
