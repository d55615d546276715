/** What `extract --queue` and `worker` agree on. */
import { deserialize, serialize } from "node:v8";
import { brotliCompressSync, brotliDecompressSync } from "node:zlib";
import type { RedisOptions } from "bullmq";
import { Redis } from "ioredis";
import { InputError, messageOf, UsageError } from "../../model/errors.ts";
import { QUICK_PACKING } from "../../store/entry.ts";
import type { Outcome, Task } from "../task.ts";

export const QUEUE_NAME = "interlit";
export const MOST_ATTEMPTS = 3;

export interface JobData {
  task: string;
  /** Digest of the models and options. A worker whose own differs refuses the job. */
  settings: string;
}

/** BullMQ carries JSON, and tasks and outcomes hold bytes. Packing spares the network and Redis's memory. */
export function encode(message: Task | Outcome): string {
  return brotliCompressSync(serialize(message), QUICK_PACKING).toString("base64");
}

export function decode<Message extends Task | Outcome>(text: string): Message {
  return deserialize(brotliDecompressSync(Buffer.from(text, "base64"), { chunkSize: QUICK_PACKING.chunkSize }));
}

export interface QueueServer {
  /** The URL without its credentials, for messages. */
  name: string;
  connection: RedisOptions;
}

/** Checks the URL, and that the server answers: later faults of the connection are waited out, but not this one. */
export async function reachServer(url: string): Promise<QueueServer> {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  // An unencoded / ? or # in a password ends the host early, so that part of the password would pass for the address.
  const isWhole = parsed && /^(\/\d*)?$/.test(parsed.pathname) && !`${parsed.search}${parsed.hash}`.includes("@");
  if (!parsed || !isWhole || !/^rediss?:$/.test(parsed.protocol) || parsed.hostname === "") {
    throw new UsageError("--queue takes redis://[[user]:password@]host[:port][/db], with the password URL-encoded");
  }
  const name = `${parsed.protocol}//${parsed.host}${parsed.pathname}`;
  // Other users of a machine can read a command line, but not its environment.
  const password = parsed.password === "" ? process.env.INTERLIT_REDIS_PASSWORD : undefined;
  const probe = new Redis(url, { password, lazyConnect: true, retryStrategy: () => null });
  let cause: unknown;
  probe.on("error", (error) => {
    cause ??= error;
  });
  try {
    await probe.connect();
    await probe.ping();
  } catch (error) {
    cause ??= error;
  } finally {
    if (probe.status !== "end") probe.disconnect();
  }
  if (cause)
    throw new InputError(name, `cannot use Redis: ${messageOf(cause) || (cause as NodeJS.ErrnoException).code}`);
  return { name, connection: { url, password, maxRetriesPerRequest: null } };
}

/** Reports a lost connection once a minute, not at every attempt to reconnect. */
export function connectionReporter({ name }: QueueServer, notify: (message: string) => void): (error: Error) => void {
  const QUIET_MS = 60_000;
  let lastReport = 0;
  return (error) => {
    if (Date.now() - lastReport < QUIET_MS) return;
    lastReport = Date.now();
    notify(`${name}: ${error.message || error.name}; trying again`);
  };
}
