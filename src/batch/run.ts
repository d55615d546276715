/** One run over many inputs: streamed with back-pressure, worked on in parallel, and finished in input order. */
import { InputError } from "../model/errors.ts";
import type { InputItem, WorkUnit } from "../read/unit.ts";
import type { Failure } from "../store/failures.ts";
import { type Begun, inOrder } from "./in-order.ts";
import type { Booked, Booking, Ledger } from "./ledger.ts";
import { isInShard, type Shard } from "./shard.ts";
import { fileSize } from "./source-file.ts";

export type Tally = Record<Booked["status"] | "failed" | "notArticles", number>;

export interface Listener {
  /** The run waits for it. */
  write(output: NonNullable<Booked["output"]>): Promise<void>;
  /** A failure or a notice, as one line that starts with its source. */
  tell(line: string): void;
  /** Called as each item is reached, with the tally that the run keeps up to date. */
  advance(source: string, tally: Tally): void;
}

export interface BatchOptions {
  ledger: Ledger;
  listener: Listener;
  /** How many units may be under way, or waiting for an earlier one. */
  window: number;
  shard?: Shard;
}

/** The most bytes of input that are under way, whatever the window. */
const WINDOW_BYTES = 96 * 1024 * 1024;

/** What remains to be done for an item when its turn comes. */
type Step = () => Promise<void> | void;

export async function runBatch(items: AsyncIterable<InputItem>, options: BatchOptions): Promise<Tally> {
  const { ledger, listener, window, shard } = options;
  const tally: Tally = { extracted: 0, skipped: 0, repeated: 0, failed: 0, notArticles: 0 };

  function fail(failure: Failure): void {
    tally.failed++;
    listener.tell(`${failure.source}: ${failure.reason}`);
    ledger.recordFailure(failure);
  }

  async function deliver(source: string, { articles, failures }: Booking): Promise<void> {
    for (const { status, output, notice } of articles) {
      tally[status]++;
      if (notice) listener.tell(`${source}: ${notice}`);
      if (output) await listener.write(output);
    }
    for (const failure of failures) fail(failure);
  }

  async function unitStep(unit: WorkUnit): Promise<Step> {
    const { source } = unit;
    try {
      const book = await ledger.begin(unit);
      return async () => deliver(source, await book());
    } catch (error) {
      // A fault of anything but this unit, such as the lexicon or the queue, ends the run.
      if (error instanceof InputError && error.source === source) return () => fail(error);
      throw error;
    }
  }

  // What needs no work takes no place in the window, or a shard's few units would leave the threads idle.
  async function* steps(): AsyncGenerator<Begun<Step>> {
    for await (const item of items) {
      const source = sourceOfItem(item);
      const size = item.kind === "unit" ? sizeOf(item.unit) : 0;
      listener.advance(source, tally);
      if (shard && !isInShard(shard, source, size)) continue;
      if (item.kind === "skipped") tally.notArticles++;
      else if (item.kind === "unit") yield { value: unitStep(item.unit), weight: size };
      else {
        const step = (): void => (item.kind === "failed" ? fail(item) : listener.tell(`${source}: ${item.message}`));
        yield { value: Promise.resolve(step), weight: 0 };
      }
    }
  }

  for await (const step of inOrder(steps(), { items: window, weight: WINDOW_BYTES })) await step();
  return tally;
}

export function sourceOfItem(item: InputItem): string {
  return item.kind === "unit" ? item.unit.source : item.source;
}

function sizeOf(unit: WorkUnit): number {
  return "bytes" in unit ? unit.bytes.length : (fileSize(unit.path) ?? 0);
}
