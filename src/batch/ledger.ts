/** A ledger decides, in input order, which articles of a run are new, and under what ids they are written. */
import type { Result } from "../model/result.ts";
import type { WorkUnit } from "../read/unit.ts";
import { unpackResult } from "../store/entry.ts";
import type { Failure } from "../store/failures.ts";
import { createIdRegistry } from "./id-registry.ts";
import type { ArticleOutcome, Outcome, Task } from "./task.ts";

/** Runs a unit with the run's options and format. */
export type Perform = (unit: WorkUnit, extra?: Pick<Task, "store">) => Promise<Outcome>;

export interface Booked {
  /** `skipped`: an earlier run stored it. `repeated`: this run has met it before. */
  status: "extracted" | "skipped" | "repeated";
  /** A worker's chunk, or else a way to get the result to render. Neither for a repeated article. */
  output?: { chunk: unknown } | { load(): Result };
  notice?: string;
}

export interface Booking {
  articles: Booked[];
  failures: Failure[];
}

export interface Ledger {
  /** Begins a unit, and is called in input order. The function that it resolves to must be called in that order too. */
  begin(unit: WorkUnit): Promise<() => Promise<Booking>>;
  recordFailure(failure: Failure): void;
}

/** The ledger of a run without a store. Nothing is lost: a second text of one article is written under another id. */
export function memoryLedger(perform: Perform): Ledger {
  const claimId = createIdRegistry();

  async function book(unit: WorkUnit, outcome: Outcome): Promise<Booking> {
    const ids = outcome.articles.map(({ identity }) => claimId(identity));
    const lacksEntry = ({ identity, entry }: ArticleOutcome, at: number): boolean =>
      !entry && ids[at] !== undefined && ids[at] !== identity.id;
    // Two texts with one PMID are so rare that extracting one again is cheaper than packing every result in case.
    const again = outcome.articles.some(lacksEntry) ? await perform(unit, { store: true }) : outcome;
    const entries = new Map(again.articles.map(({ identity, entry }) => [identity.digest, entry]));
    const booking: Booking = { articles: [], failures: [...outcome.failures] };
    for (const [at, { identity, chunk }] of outcome.articles.entries()) {
      const [id, entry] = [ids[at], entries.get(identity.digest)];
      if (id === undefined) booking.articles.push({ status: "repeated" });
      else if (id === identity.id) booking.articles.push({ status: "extracted", output: { chunk } });
      else if (entry) {
        const notice = identity.isIdentified
          ? `an earlier input has the id ${identity.id}; this one is ${id}`
          : undefined;
        booking.articles.push({ status: "extracted", output: { load: () => unpackResult(entry.packed, id) }, notice });
      } else
        booking.failures.push(again.failures[0] ?? { source: identity.source, reason: "changed while it was read" });
    }
    return booking;
  }

  return {
    async begin(unit: WorkUnit): Promise<() => Promise<Booking>> {
      const outcome = await perform(unit);
      return () => book(unit, outcome);
    },
    recordFailure(): void {},
  };
}
