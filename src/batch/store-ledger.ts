import { loadUnit, type WorkUnit } from "../read/unit.ts";
import { resultAt } from "../store/articles.ts";
import type { Entry } from "../store/entry.ts";
import { type Failure, recordFailure } from "../store/failures.ts";
import { digestOf } from "../store/identity.ts";
import { finishedArticles, type InputKey, markFinished } from "../store/progress.ts";
import { saveEntry } from "../store/save.ts";
import type { Store } from "../store/store.ts";
import type { Booked, Booking, Ledger, Perform } from "./ledger.ts";
import { originOf } from "./source-file.ts";
import type { ArticleOutcome, Outcome } from "./task.ts";

/** What is known of the file or archive member that is being read, which may be cut into several units. */
interface Source {
  name: string;
  origin: string | undefined;
  units: number;
  /** How often each id has come up in it. */
  ids: Map<string, number>;
}

/**
 * The ledger of a run with a store. A unit's articles and its mark as finished are one transaction, so a run that is
 * killed at any point has neither lost nor doubled anything. `settings` is the digest of the models and options.
 */
export function storeLedger(perform: Perform, store: Store, settings: string, shard?: string): Ledger {
  /** A bit for each row that this run has met. */
  const met: number[] = [];
  let current: Source | undefined;

  function isRepeated(number: number): boolean {
    const [word, bit] = [number >>> 4, 1 << (number & 15)];
    while (met.length <= word) met.push(0);
    const wasMet = (met[word] & bit) !== 0;
    met[word] |= bit;
    return wasMet;
  }

  const fromStore = (number: number): Booked =>
    isRepeated(number)
      ? { status: "repeated" }
      : { status: "skipped", output: { load: () => resultAt(store, number) } };

  function save({ identity, entry, chunk }: ArticleOutcome, source: Source): { number: number; booked: Booked } {
    // Two records of one file that have the same made-up id are not versions of each other.
    const earlier = source.ids.get(identity.id) ?? 0;
    if (!identity.isIdentified) source.ids.set(identity.id, earlier + 1);
    const origin = source.origin && (earlier === 0 ? source.origin : `${source.origin}\n${earlier}`);
    const { number, id, action } = saveEntry(store, entry as Entry, { origin });
    const booked = fromStore(number);
    if (action === "kept") return { number, booked };
    if (booked.status === "repeated")
      return { number, booked: { ...booked, notice: `replaces an earlier input's ${id}` } };
    return { number, booked: { status: "extracted", output: id === identity.id ? { chunk } : booked.output } };
  }

  function book({ articles, failures }: Outcome, key: InputKey, source: Source): Booking {
    return store.transact(() => {
      const saved = articles.map((article) => save(article, source));
      const numbers = saved.map(({ number }) => number);
      if (failures.length === 0) markFinished(store, key, numbers);
      return { articles: saved.map(({ booked }) => booked), failures };
    });
  }

  return {
    async begin(unit: WorkUnit): Promise<() => Promise<Booking>> {
      const isNextRun = unit.from === "records" && current?.name === unit.source;
      if (!current || !isNextRun)
        current = { name: unit.source, origin: originOf(unit.source), units: 0, ids: new Map() };
      const source = current;
      const origin = source.origin && `${source.origin}\n${source.units++}`;
      const loaded = await loadUnit(unit);
      const key = { digest: digestOf(loaded.from ?? "", loaded.bytes), settings, origin };
      const finished = finishedArticles(store, key);
      if (finished) return async () => ({ articles: finished.map(fromStore), failures: [] });
      const outcome = await perform(loaded, { store: true });
      return async () => book(outcome, key, source);
    },
    recordFailure: (failure: Failure): void => store.transact(() => recordFailure(store, failure, shard)),
  };
}
