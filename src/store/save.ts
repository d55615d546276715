import type { Entry, StoredPair } from "./entry.ts";
import { candidateIds } from "./identity.ts";
import type { Store } from "./store.ts";

export interface Saved {
  /** The article's row, which stays the same when it is replaced. */
  number: number;
  id: string;
  /** `kept` means that the store's own version stands. */
  action: "added" | "replaced" | "kept";
}

export interface SaveOptions {
  /** The absolute path that it was read from. A changed text from there revises an article that has no identifier. */
  origin?: string;
  /** When it was extracted. The later of two versions stands; without a time, this one does. */
  savedAt?: number;
}

interface Version {
  number: number;
  id: string;
  digest: string;
  settings: string;
  saved_at: number;
  is_full_text: number;
}

/** Adds an article, or replaces its older version. Different articles get different ids. */
export function saveEntry(store: Store, entry: Entry, options: SaveOptions = {}): Saved {
  return store.transact(() => {
    const stored = storedVersion(store, entry, options.origin);
    if (stored && outranks(stored, entry, options.savedAt)) {
      // An abstract's record may be the first to tell of a retraction.
      store
        .statement("UPDATE articles SET retraction = coalesce(retraction, ?) WHERE number = ?")
        .run(entry.facts.retraction, stored.number);
      return { number: stored.number, id: stored.id, action: "kept" };
    }
    if (stored) deletePairs(store, stored.number);
    const id = stored?.id ?? freeId(store, entry);
    const number = writeArticle(store, entry, { number: stored?.number ?? null, id }, options);
    store.statement("INSERT OR REPLACE INTO results VALUES (?, ?)").run(number, entry.packed);
    for (const [index, pair] of entry.pairs.entries()) insertPair(store, number, index + 1, pair);
    return { number, id, action: stored ? "replaced" : "added" };
  });
}

/** Removes an article and its decisions. Its number is never used again, so its input no longer counts as finished. */
export function deleteArticle(store: Store, id: string): boolean {
  return store.transact(() => {
    const deleted = store.statement<{ number: number }>("DELETE FROM articles WHERE id = ? RETURNING number").get(id);
    if (!deleted) return false;
    deletePairs(store, deleted.number);
    store.statement("DELETE FROM results WHERE article = ?").run(deleted.number);
    store.statement("DELETE FROM decisions WHERE article = ?").run(id);
    return true;
  });
}

export function storedPairs(store: Store, article: number): StoredPair[] {
  return store
    .statement<{ detail: string }>("SELECT detail FROM pairs WHERE article = ? ORDER BY rank")
    .all(article)
    .map(({ detail }) => JSON.parse(detail));
}

function storedVersion(store: Store, { identity }: Entry, origin: string | undefined): Version | undefined {
  const find = (condition: string, ...values: unknown[]): Version | undefined =>
    store.statement<Version>(`SELECT * FROM articles WHERE ${condition}`).get(...values);
  if (identity.isIdentified) {
    // It has the second form where a file named like this identifier came first.
    return find("id IN (?, ?) AND is_identified", identity.id, displacedId(identity.id));
  }
  return (
    find("origin = ? AND given_id = ? AND NOT is_identified", origin, identity.id) ??
    find("digest = ? AND NOT is_identified", identity.digest)
  );
}

function outranks(stored: Version, entry: Entry, savedAt = Number.POSITIVE_INFINITY): boolean {
  if (stored.digest === entry.identity.digest && stored.settings === entry.settings) return true;
  if (entry.identity.isIdentified && Boolean(stored.is_full_text) !== entry.isFullText) return !entry.isFullText;
  return stored.saved_at > savedAt;
}

const displacedId = (id: string): string => `${id}~article`;

function freeId(store: Store, { identity }: Entry): string {
  const candidates = identity.isIdentified ? [identity.id, displacedId(identity.id)] : candidateIds(identity);
  const taken = store.statement("SELECT 1 FROM articles WHERE id = ?");
  return candidates.find((id) => taken.get(id) === undefined) ?? `${identity.id}~${crypto.randomUUID()}`;
}

function writeArticle(
  store: Store,
  { identity, settings, isFullText, facts, pairs }: Entry,
  key: { number: number | null; id: string },
  { origin, savedAt = Date.now() }: SaveOptions,
): number {
  const { lastInsertRowid } = store
    .statement(
      `INSERT OR REPLACE INTO articles VALUES (:number, :id, :givenId, :isIdentified, :origin, :digest, :settings,
       :savedAt, :source, :isFullText, :title, :year, :journal, :type, :licence, :retraction, :triage, :pairCount)`,
    )
    .run({
      ...key,
      ...facts,
      givenId: identity.id,
      isIdentified: Number(identity.isIdentified),
      origin: identity.isIdentified ? null : origin,
      digest: identity.digest,
      settings,
      savedAt,
      source: identity.source,
      isFullText: Number(isFullText),
      pairCount: pairs.length,
    });
  return Number(lastInsertRowid);
}

function bothWays({ a, b }: StoredPair): [StoredPair["a"], StoredPair["b"]][] {
  return [
    [a, b],
    [b, a],
  ];
}

function insertPair(store: Store, article: number, rank: number, pair: StoredPair): void {
  store.statement("INSERT INTO pairs VALUES (?, ?, ?)").run(article, rank, JSON.stringify(pair));
  const methods = pair.methods.map(({ id }) => id).join(",");
  for (const [{ accession, symbol, taxid, species, name }, partner] of bothWays(pair)) {
    store
      .statement("INSERT OR IGNORE INTO partners VALUES (?, ?, ?, ?, ?, ?, ?, ?)")
      .run(accession, partner.accession, article, rank, pair.score, taxid, partner.taxid, methods);
    store.statement("INSERT OR IGNORE INTO proteins VALUES (?, ?, ?, ?)").run(accession, symbol, taxid, species);
    store.statement("INSERT OR IGNORE INTO names VALUES (?, ?)").run(name, accession);
  }
  for (const { id, name } of pair.methods) store.statement("INSERT OR IGNORE INTO methods VALUES (?, ?)").run(id, name);
}

function deletePairs(store: Store, article: number): void {
  const remove = store.statement("DELETE FROM partners WHERE protein = ? AND partner = ? AND article = ?");
  for (const [protein, partner] of storedPairs(store, article).flatMap(bothWays)) {
    remove.run(protein.accession, partner.accession, article);
  }
  store.statement("DELETE FROM pairs WHERE article = ?").run(article);
}
