import { once } from "../assets/resource-table.ts";
import { type Ledger, memoryLedger, type Perform } from "../batch/ledger.ts";
import { runBatch, sourceOfItem, type Tally } from "../batch/run.ts";
import { countAhead, openRunner } from "../batch/runners.ts";
import { parseShard } from "../batch/shard.ts";
import { fileOf } from "../batch/source-file.ts";
import type { Runner } from "../batch/task.ts";
import { UsageError } from "../model/errors.ts";
import type { ExtractOptions, ModelPaths } from "../model/options.ts";
import { createExtractor } from "../pipeline/extractor.ts";
import { resolveSettings, type Settings } from "../pipeline/preset.ts";
import type { InputFormat } from "../read/format-table.ts";
import { expandInputs, type InputItem } from "../read/inputs.ts";
import { settingsOf } from "../store/entry.ts";
import type { Store } from "../store/store.ts";
import { counted } from "../write/plain-text.ts";
import type { Destination, OutputFlags } from "./destination.ts";
import { openReport } from "./extract-report.ts";
import { EXIT_FAILURE, warn } from "./messages.ts";
import { extractOptionsOf, modelPathsOf, type PoolFlags } from "./options.ts";

export interface ExtractFlags extends OutputFlags, PoolFlags {
  from?: InputFormat;
  db?: string;
  shard?: string;
  queue?: string;
}

/** Enough that the other threads keep working while one has an article of many times the usual length. */
const UNITS_PER_THREAD = 24;
/** With a queue, --jobs may tell of more threads than this machine has cores. */
const LEAST_QUEUE_WINDOW = 256;

export async function runExtract(inputs: string[], flags: ExtractFlags): Promise<void> {
  const [options, paths] = [extractOptionsOf(flags), modelPathsOf(flags)];
  refuseIdleFlags({ ...options, ...paths }, resolveSettings(options, paths.models));
  const shard = flags.shard === undefined ? undefined : parseShard(flags.shard);
  const extractor = once(() => createExtractor(paths));
  const settings = once(() => settingsOf(extractor().provenance(options)));
  const standardInput = inputs.includes("-") ? "/dev/stdin" : undefined;
  const report = await openReport(flags, [...inputs, standardInput, flags.db, ...Object.values(paths)]);
  const expanded = protecting(expandInputs(inputs, { from: flags.from }), report.destination);
  const { units, items } = await countAhead(expanded, Math.max(flags.jobs, 2));
  // Only a thread can be stopped, so a time limit that was asked for needs one even for a single article.
  const threads = units > 1 || flags.timeout !== undefined ? Math.max(1, Math.min(flags.jobs, units)) : 0;

  let runner: Promise<Runner> | undefined;
  const plan = { threads, queue: flags.queue, timeoutSeconds: flags.timeout, paths, options, extractor, settings };
  const started = (): Promise<Runner> => (runner ??= openRunner({ ...plan, notify: report.tell }));
  const perform: Perform = async (input, extra) =>
    (await started()).run({ input, options, format: report.format, ...extra });

  let store: Store | undefined;
  try {
    // A run over a finished store needs no threads, so with a store they start at the first article to extract.
    if (flags.db === undefined || flags.queue !== undefined) await started();
    // This also checks the options and model files before anything is written.
    settings();
    store = flags.db === undefined ? undefined : (await import("../store/store.ts")).openStore(flags.db);
    report.destination.protect(flags.db);
    const ledger = store ? await ledgerOver(store, perform, settings(), inputs, flags.shard) : memoryLedger(perform);
    const window = Math.max(UNITS_PER_THREAD * flags.jobs, flags.queue === undefined ? 0 : LEAST_QUEUE_WINDOW);
    const listener = await report.begin(inputs, units > 1);
    const tally = await runBatch(items, { ledger, listener, window, shard });
    const isEmpty = tally.extracted + tally.skipped + tally.repeated === 0 && (!shard || tally.failed > 0);
    // A mistyped input must not replace an earlier output with an empty one.
    await report.end({ keep: !isEmpty });
    if (isEmpty && tally.failed === 0) warn(`${inputs.join(", ")}: no article found`);
    if (store || tally.repeated + tally.notArticles > 0) warn(summaryOf(tally, flags.db));
    if (isEmpty || tally.failed > 0) process.exitCode = EXIT_FAILURE;
  } finally {
    report.close();
    store?.close();
    await runner?.then(
      ({ close }) => close(),
      () => {},
    );
  }
}

/** A pattern file that is silently ignored would look like one that matches nothing. */
function refuseIdleFlags(given: ExtractOptions & ModelPaths, { finders }: Settings): void {
  const { patterns, concepts, simplification, splitClauses } = given;
  const [idle] = Object.entries({ patterns, concepts, simplification, "split-clauses": splitClauses }).filter(
    ([, value]) => value,
  );
  if (idle && !finders.includes("patterns")) {
    throw new UsageError(`--${idle[0]} needs a preset that matches patterns: add --preset s01 or s19`);
  }
}

async function* protecting(items: AsyncIterable<InputItem>, destination: Destination): AsyncGenerator<InputItem> {
  for await (const item of items) {
    if (item.kind !== "skipped") destination.protect(fileOf(sourceOfItem(item)));
    yield item;
  }
}

async function ledgerOver(
  store: Store,
  perform: Perform,
  settings: string,
  inputs: string[],
  shard?: string,
): Promise<Ledger> {
  const { clearFailures } = await import("../store/failures.ts");
  const { storeLedger } = await import("../batch/store-ledger.ts");
  store.transact(() => {
    for (const input of inputs) clearFailures(store, input, shard);
  });
  return storeLedger(perform, store, settings, shard);
}

function summaryOf({ extracted, skipped, repeated, failed, notArticles }: Tally, db: string | undefined): string {
  const parts = [
    `${counted(extracted, "article")} extracted${db === undefined ? "" : ` into ${db}`}`,
    skipped > 0 && `${skipped} already there`,
    repeated > 0 && `${counted(repeated, "repeat")} left out`,
    failed > 0 && `${failed} failed`,
    notArticles > 0 && `${counted(notArticles, "other file")} skipped`,
  ];
  return parts.filter(Boolean).join(", ");
}
