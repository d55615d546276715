/** The entry point of each of the pool's threads. */
import { parentPort, workerData } from "node:worker_threads";
import type { SharedSections } from "../assets/bundle.ts";
import { UsageError } from "../model/errors.ts";
import type { ModelPaths } from "../model/options.ts";
import { createExtractor, type Extractor } from "../pipeline/extractor.ts";
import { performTask } from "./perform.ts";
import { openSectionExchange } from "./section-exchange.ts";
import type { Outcome, Task } from "./task.ts";

export interface ThreadRequest {
  /** The thread posts it whenever it begins an article. */
  ticket: number;
  task: Task;
  sections: SharedSections;
}

/** An error's class does not survive the way back, so a UsageError travels as its message. */
export type ThreadReply = Outcome | { usageError: string };

const exchange = openSectionExchange();
let extractor: Extractor | undefined;

export default async function handle({ ticket, task, sections }: ThreadRequest): Promise<ThreadReply> {
  const announce = (): void => parentPort?.postMessage(ticket);
  try {
    exchange.take(sections);
    if (!extractor) {
      extractor = createExtractor(workerData as ModelPaths);
      // Loading the models does not count against the first article's time.
      extractor.warm(task.options);
    }
    announce();
    return await performTask(extractor, task, announce);
  } catch (error) {
    if (error instanceof UsageError) return { usageError: error.message };
    throw error;
  } finally {
    exchange.offer();
  }
}
