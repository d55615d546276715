import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { sharedSections } from "../assets/bundle.ts";
import { messageOf, UsageError } from "../model/errors.ts";
import type { ExtractOptions, ModelPaths } from "../model/options.ts";
import { createExtractor, type Extractor } from "../pipeline/extractor.ts";
import { tuneEngineForThreads } from "./engine-flags.ts";
import { failedOutcome, type Outcome, type Runner, sourceOf, type Task } from "./task.ts";
import type { ThreadReply, ThreadRequest } from "./thread.ts";

export interface PoolOptions {
  /** How many threads; by default one a core. */
  jobs?: number;
  paths?: ModelPaths;
  /** The options that most tasks will have, whose models are unpacked once for all threads. */
  options?: ExtractOptions;
  /** Gives this thread's extractor for `paths`, if the caller needs one too. */
  extractor?: () => Extractor;
  /** The limit for one article, counted from when a thread takes it up. */
  timeoutSeconds?: number;
  /** A module to run instead of `thread.js`. */
  threadModule?: URL;
}

export interface Pool extends Runner {
  /** This thread's own extractor, which shares the threads' models: for the lexicon and for checking options. */
  extractor: Extractor;
  /** Tasks that are running or waiting. */
  readonly pending: number;
  /** Aborting rejects with the signal's reason, and replaces the thread if the task had begun. */
  run(task: Task, signal?: AbortSignal): Promise<Outcome>;
}

const DEFAULT_TIMEOUT_SECONDS = 120;

/** An article's garbage dies young, and a nursery that holds several articles' worth is seldom collected. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 48, maxOldGenerationSizeMb: 2048 };

export function openPool(settings: PoolOptions = {}): Pool {
  const { jobs = availableParallelism(), paths = {}, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = settings;
  // The threads start first, and load their code while this one unpacks the models.
  const threads = new Piscina<ThreadRequest, ThreadReply>({
    filename: (settings.threadModule ?? new URL("thread.js", import.meta.url)).href,
    minThreads: jobs,
    maxThreads: jobs,
    workerData: paths,
    resourceLimits: RESOURCE_LIMITS,
    recordTiming: false,
    stricterFIFO: true,
  });
  // A thread that dies between tasks is replaced, and no article is to blame.
  threads.on("error", () => {});
  const extractor = settings.extractor?.() ?? createExtractor(paths);
  extractor.warm(settings.options);
  // Only now, because once a flag has changed, a starting thread cannot use Node's precompiled modules.
  tuneEngineForThreads();

  const restartClock = new Map<number, () => void>();
  threads.on("message", (ticket: number) => restartClock.get(ticket)?.());
  let tickets = 0;

  async function run(task: Task, signal?: AbortSignal): Promise<Outcome> {
    const ticket = tickets++;
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    let clock: NodeJS.Timeout | undefined;
    signal?.throwIfAborted();
    signal?.addEventListener("abort", abort);
    restartClock.set(ticket, () => {
      clock = clock?.refresh() ?? setTimeout(abort, 1000 * timeoutSeconds);
    });
    const reply = await threads
      .run({ ticket, task, sections: sharedSections() }, { signal: stop.signal })
      .catch((error): Outcome => {
        const source = sourceOf(task.input);
        return stop.signal.aborted
          ? failedOutcome({ kind: "timeout", source, reason: `timed out after ${timeoutSeconds} s` })
          : failedOutcome({ kind: "crash", source, reason: `its worker crashed: ${messageOf(error)}` });
      });
    clearTimeout(clock);
    restartClock.delete(ticket);
    signal?.removeEventListener("abort", abort);
    signal?.throwIfAborted();
    if ("usageError" in reply) throw new UsageError(reply.usageError);
    return reply;
  }

  return {
    extractor,
    run,
    get pending(): number {
      return restartClock.size;
    },
    close: () => threads.destroy(),
  };
}
