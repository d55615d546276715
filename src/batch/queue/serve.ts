/** The side of the queue that does the work. */
import { Worker } from "bullmq";
import { settingsOf } from "../../store/entry.ts";
import type { Pool } from "../pool.ts";
import type { Task } from "../task.ts";
import {
  connectionReporter,
  decode,
  encode,
  type JobData,
  MOST_ATTEMPTS,
  QUEUE_NAME,
  type QueueServer,
} from "./protocol.ts";

/** Fetching ahead keeps each thread busy while its last outcome travels. */
const JOBS_PER_THREAD = 3;
/** The locks are renewed by this thread, which does no extraction, so they can be short and a dead worker soon noticed. */
const LOCKS = { lockDuration: 10_000, stalledInterval: 5000, maxStalledCount: MOST_ATTEMPTS };

/** Takes jobs until it is closed. Closing waits for the jobs in hand. */
export function serveQueue(
  server: QueueServer,
  pool: Pool,
  threads: number,
  notify: (message: string) => void,
): { close(): Promise<void> } {
  async function work({ data }: { data: JobData }): Promise<string> {
    const task = decode<Task>(data.task);
    if (settingsOf(pool.extractor.provenance(task.options)) !== data.settings) {
      throw new Error("a worker's version, lexicon or models differ from those of `interlit extract`");
    }
    const outcome = await pool.run(task);
    // A bad file stays bad, but a crash or a time-out may be this machine's doing, and throwing has it tried again.
    const [failure] = outcome.failures;
    if (outcome.articles.length === 0 && outcome.failures.length === 1 && failure.kind !== "input") {
      throw new Error(failure.reason);
    }
    return encode(outcome);
  }

  const worker = new Worker<JobData, string>(QUEUE_NAME, work, {
    connection: server.connection,
    concurrency: JOBS_PER_THREAD * threads,
    ...LOCKS,
  });
  worker.on("error", connectionReporter(server, notify));
  worker.on("failed", (_, error) => notify(`a job failed: ${error.message}`));
  return worker;
}
