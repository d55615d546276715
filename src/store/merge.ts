import { copyDecisions } from "./decisions.ts";
import type { ArticleFacts, Entry } from "./entry.ts";
import { copyFailures } from "./failures.ts";
import { finishedArticles, markFinished } from "./progress.ts";
import { type Saved, saveEntry, storedPairs } from "./save.ts";
import type { Store } from "./store.ts";

export type MergeCounts = Record<Saved["action"], number>;

interface ArticleRow extends ArticleFacts {
  number: number;
  id: string;
  given_id: string;
  is_identified: number;
  origin: string | null;
  digest: string;
  settings: string;
  saved_at: number;
  source: string;
  is_full_text: number;
  packed: Uint8Array;
}

interface InputRow {
  digest: string;
  origin: string | null;
  settings: string;
}

const ROWS_PER_TRANSACTION = 500;

/** Copies `source` into `target`. Of two versions of an article the later stands, so merging twice changes nothing. */
export function mergeStore(target: Store, source: Store): MergeCounts {
  const counts: MergeCounts = { added: 0, replaced: 0, kept: 0 };
  const targetNumbers = new Map<number, number>();
  const page = source.statement<ArticleRow>(
    "SELECT * FROM articles JOIN results ON article = number WHERE number > ? ORDER BY number LIMIT ?",
  );
  for (let rows = page.all(0, ROWS_PER_TRANSACTION); rows.length > 0; ) {
    target.transact(() => {
      for (const row of rows) {
        const saved = saveEntry(target, entryAt(source, row), {
          origin: row.origin ?? undefined,
          savedAt: row.saved_at,
        });
        targetNumbers.set(row.number, saved.number);
        counts[saved.action]++;
        copyDecisions(target, saved.id, source, row.id);
      }
    });
    rows = page.all(rows[rows.length - 1].number, ROWS_PER_TRANSACTION);
  }
  target.transact(() => {
    copyFailures(target, source);
    copyFinishedInputs(target, source, targetNumbers);
  });
  return counts;
}

function entryAt(store: Store, row: ArticleRow): Entry {
  const { title, year, journal, type, licence, retraction, triage } = row;
  return {
    identity: { id: row.given_id, source: row.source, isIdentified: Boolean(row.is_identified), digest: row.digest },
    settings: row.settings,
    isFullText: Boolean(row.is_full_text),
    facts: { title, year, journal, type, licence, retraction, triage },
    pairs: storedPairs(store, row.number),
    packed: row.packed,
  };
}

/** An input is finished in the merged store if its articles came through as they were. */
function copyFinishedInputs(target: Store, source: Store, targetNumbers: ReadonlyMap<number, number>): void {
  const versionIn = (store: Store, number: number): unknown =>
    store.statement("SELECT digest || settings FROM articles WHERE number = ?").pluck().get(number);
  for (const { digest, origin, settings } of source.statement<InputRow>("SELECT * FROM inputs").iterate()) {
    const numbers = finishedArticles(source, { digest, settings });
    const moved = numbers?.map((number) => targetNumbers.get(number) ?? 0) ?? [];
    if (numbers?.every((number, index) => versionIn(source, number) === versionIn(target, moved[index]))) {
      markFinished(target, { digest, settings, origin: origin ?? undefined }, moved);
    }
  }
}
