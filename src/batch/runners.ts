/** Chooses where a run's articles are extracted, and loads only the code for that. */
import type { ExtractOptions, ModelPaths } from "../model/options.ts";
import type { Extractor } from "../pipeline/extractor.ts";
import { type InputItem, loadUnit } from "../read/unit.ts";
import { tuneEngineForOneArticle } from "./engine-flags.ts";
import type { Runner } from "./task.ts";

export interface RunnerPlan {
  /** 0 extracts in this thread. */
  threads: number;
  queue?: string;
  timeoutSeconds?: number;
  paths: ModelPaths;
  options: ExtractOptions;
  extractor(): Extractor;
  /** The digest of the models and options. */
  settings(): string;
  notify(message: string): void;
}

export async function openRunner(plan: RunnerPlan): Promise<Runner> {
  if (plan.queue !== undefined) {
    const { openQueue } = await import("./queue/submit.ts");
    const queue = await openQueue(plan.queue, plan.settings(), plan.notify);
    return {
      run: async ({ input, ...task }) =>
        queue.run({ ...task, input: "article" in input ? input : await loadUnit(input) }),
      close: queue.close,
    };
  }
  if (plan.threads > 0) return (await import("./pool.ts")).openPool({ ...plan, jobs: plan.threads });
  const { performTask } = await import("./perform.ts");
  tuneEngineForOneArticle();
  return { run: (task) => performTask(plan.extractor(), task), close: async () => {} };
}

/** The most items that are held while looking for units. */
const MOST_AHEAD = 10_000;

/** Counts the units among the first items, up to `wanted`, and gives all the items back. */
export async function countAhead(
  items: AsyncIterable<InputItem>,
  wanted: number,
): Promise<{ units: number; items: AsyncIterable<InputItem> }> {
  const iterator = items[Symbol.asyncIterator]();
  const ahead: InputItem[] = [];
  let units = 0;
  while (units < wanted) {
    const next = await iterator.next();
    if (next.done) break;
    if (next.value.kind === "unit") units++;
    if (ahead.push(next.value) >= MOST_AHEAD) units = wanted;
  }
  async function* all(): AsyncGenerator<InputItem> {
    for (let item = ahead.shift(); item; item = ahead.shift()) yield item;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { units, items: all() };
}
