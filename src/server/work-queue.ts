import type { Pool } from "../batch/pool.ts";
import type { Outcome, Task } from "../batch/task.ts";
import { busy } from "./errors.ts";

/** Above this a body is a collection or a long PDF, which holds a thread for seconds and not milliseconds. */
const LARGE_BYTES = 1024 * 1024;

/** Stands between requests and the pool: bounds how many wait, and keeps one thread free of large bodies. */
export class WorkQueue {
  private admitted = 0;
  private freeLanes: number;
  private readonly waitingForLane: (() => void)[] = [];

  constructor(
    private readonly pool: Pick<Pool, "run">,
    jobs: number,
    private readonly capacity: number,
  ) {
    this.freeLanes = Math.max(1, jobs - 1);
  }

  get length(): number {
    return this.admitted;
  }

  /** Takes a place before the body is read, so that waiting bodies cannot fill the memory. Returns its release. */
  admit(): () => void {
    if (this.admitted >= this.capacity) throw busy(`${this.capacity} extractions are already waiting`);
    this.admitted++;
    return () => void this.admitted--;
  }

  /** Stopping a task costs its thread, which is dearer than finishing a small one, so only large ones heed `signal`. */
  async run(task: Task, signal: AbortSignal): Promise<Outcome> {
    if (!("bytes" in task.input && task.input.bytes.length > LARGE_BYTES)) return this.pool.run(task);
    if (this.freeLanes > 0) this.freeLanes--;
    else await new Promise<void>((resolve) => this.waitingForLane.push(resolve));
    try {
      return await this.pool.run(task, signal);
    } finally {
      const next = this.waitingForLane.shift();
      if (next) next();
      else this.freeLanes++;
    }
  }
}
