/** Curators' decisions, by article id. Extraction never touches this table, so they survive it. */
import { acceptedPairs, type Decisions, NO_DECISIONS, type SavedDecisions } from "../curation/decisions.ts";
import type { Entry } from "./entry.ts";
import type { Store } from "./store.ts";

export interface Progress {
  finished: boolean;
  /** How many pairs are accepted. */
  accepted: number;
}

interface Row {
  revision: number;
  saved_at: number;
  is_finished: number;
  accepted: number;
  body: string;
}

const rowOf = (store: Store, article: string): Row | undefined =>
  store.statement<Row>("SELECT * FROM decisions WHERE article = ?").get(article);

function write(store: Store, article: string, revision: number, savedAt: number, decisions: Decisions): void {
  store
    .statement("INSERT OR REPLACE INTO decisions VALUES (?, ?, ?, ?, ?, ?)")
    .run(
      article,
      revision,
      savedAt,
      Number(decisions.finished),
      acceptedPairs(decisions).length,
      JSON.stringify(decisions),
    );
}

export function loadDecisions(store: Store, article: string): SavedDecisions {
  const row = rowOf(store, article);
  return row ? { revision: row.revision, decisions: JSON.parse(row.body) } : { revision: 0, decisions: NO_DECISIONS };
}

/**
 * Replaces the decisions that were read as `revision`, and returns the new revision. Returns undefined, and changes
 * nothing, if others were saved meanwhile. Repeating a save whose reply was lost is harmless.
 */
export function saveDecisions(
  store: Store,
  article: string,
  { revision, decisions }: SavedDecisions,
): number | undefined {
  return store.transact(() => {
    const row = rowOf(store, article);
    if (row?.body === JSON.stringify(decisions)) return row.revision;
    if ((row?.revision ?? 0) !== revision) return undefined;
    write(store, article, revision + 1, Date.now(), decisions);
    return revision + 1;
  });
}

/** Undefined for an article that nobody has worked on. */
export function progressOf(store: Store, article: string): Progress | undefined {
  const row = store.statement<Row>("SELECT is_finished, accepted FROM decisions WHERE article = ?").get(article);
  return row && { finished: Boolean(row.is_finished), accepted: row.accepted };
}

/** Whether saving the entry would put another text in place of one that a curator has worked on. */
export function displacesCuratedText(store: Store, { identity, isFullText }: Entry): boolean {
  const curated = store.statement(
    `SELECT 1 FROM articles JOIN decisions ON article = id
     WHERE id = ? AND is_identified AND digest != ? AND is_full_text <= ?`,
  );
  return identity.isIdentified && curated.get(identity.id, identity.digest, Number(isFullText)) !== undefined;
}

/** The ids of the articles that are finished, or of those that have an accepted pair. */
export function curatedArticles(store: Store, which: "finished" | "accepted"): string[] {
  const condition = which === "finished" ? "is_finished" : "accepted > 0";
  const rows = store.statement<{ article: string }>(
    `SELECT article FROM decisions WHERE ${condition} ORDER BY article`,
  );
  return rows.all().map(({ article }) => article);
}

/** Carries an article's decisions into a merged store, where it may have another id. The later ones stand. */
export function copyDecisions(target: Store, targetId: string, source: Store, sourceId: string): void {
  const theirs = rowOf(source, sourceId);
  const ours = theirs && rowOf(target, targetId);
  if (!theirs || (ours && ours.saved_at >= theirs.saved_at)) return;
  write(target, targetId, (ours?.revision ?? 0) + 1, theirs.saved_at, JSON.parse(theirs.body));
}
