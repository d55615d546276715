/**
 * The side of the queue that hands out articles. Their bytes travel through Redis, so workers need no shared disk, and
 * outcomes come back here to be stored. A job may run twice, but its outcome is taken once.
 */
import { randomUUID } from "node:crypto";
import { Queue, QueueEvents } from "bullmq";
import { InputError, messageOf } from "../../model/errors.ts";
import { failedOutcome, type Outcome, type Runner, sourceOf, type Task } from "../task.ts";
import {
  connectionReporter,
  decode,
  encode,
  type JobData,
  MOST_ATTEMPTS,
  QUEUE_NAME,
  reachServer,
} from "./protocol.ts";

interface Pending {
  task: Task;
  addedAt: number;
  resolve(outcome: Outcome): void;
  reject(error: Error): void;
}

const SWEEP_MS = 5000;
const JOB_OPTIONS = {
  attempts: MOST_ATTEMPTS,
  backoff: { type: "exponential", delay: 500 },
  removeOnComplete: true,
  removeOnFail: true,
};
/** Each job makes four events, one of which holds its outcome: this bounds the memory that Redis spends on them. */
const KEPT_EVENTS = 4000;

export async function openQueue(url: string, settings: string, notify: (message: string) => void): Promise<Runner> {
  const server = await reachServer(url);
  const { connection } = server;
  const queue = new Queue<JobData>(QUEUE_NAME, { connection, streams: { events: { maxLen: KEPT_EVENTS } } });
  const events = new QueueEvents<string>(QUEUE_NAME, { connection });
  const report = connectionReporter(server, notify);
  queue.on("error", report);
  events.on("error", report);
  await events.waitUntilReady();

  const pending = new Map<string, Pending>();
  function settle(jobId: string, outcomeOf: (task: Task) => Outcome): void {
    const job = pending.get(jobId);
    pending.delete(jobId);
    job?.resolve(outcomeOf(job.task));
  }
  events.on("completed", ({ jobId, returnvalue }) => settle(jobId, () => decode<Outcome>(returnvalue)));
  events.on("failed", ({ jobId, failedReason }) =>
    settle(jobId, ({ input }) => failedOutcome({ kind: "crash", source: sourceOf(input), reason: failedReason })),
  );

  function add(jobId: string, job: Pending): void {
    job.addedAt = Date.now();
    queue
      .add("extract", { task: encode(job.task), settings }, { ...JOB_OPTIONS, jobId })
      .catch((error) => job.reject(new InputError(server.name, `cannot add to the queue: ${messageOf(error)}`)));
  }

  /** A job is gone without a word if Redis restarted empty, or dropped its event before it was read. */
  async function sweep(): Promise<void> {
    for (const [jobId, job] of [...pending]) {
      if (Date.now() - job.addedAt < SWEEP_MS) continue;
      if ((await queue.getJobState(jobId)) === "unknown" && pending.has(jobId)) add(jobId, job);
    }
    const isUnattended = pending.size > 0 && (await queue.getWorkersCount()) === 0;
    if (isUnattended && !wasUnattended) notify(`waiting for \`interlit worker --queue ${server.name}\``);
    wasUnattended = isUnattended;
  }
  let wasUnattended = false;
  const sweeper: NodeJS.Timeout = setTimeout(async () => {
    await sweep().catch(report);
    sweeper.refresh();
  }, SWEEP_MS).unref();

  return {
    run: (task) =>
      new Promise((resolve, reject) => {
        const [jobId, job] = [randomUUID(), { task, resolve, reject, addedAt: 0 }];
        pending.set(jobId, job);
        add(jobId, job);
      }),
    async close(): Promise<void> {
      clearTimeout(sweeper);
      await Promise.all([events.close(), queue.close()]);
    },
  };
}
