import { readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { isIPv6 } from "node:net";
import type { FastifyReply } from "fastify";
import { packagePath } from "../assets/paths.ts";
import type { Pool } from "../batch/pool.ts";
import type { Outcome, Task } from "../batch/task.ts";
import { messageOf, UsageError } from "../model/errors.ts";
import type { ExtractOptions } from "../model/options.ts";
import { isLoopback } from "./access.ts";
import { type AppSettings, createApp } from "./app.ts";
import { HttpError } from "./errors.ts";
import { storeAccess } from "./store-access.ts";
import { WorkQueue } from "./work-queue.ts";

export interface ServerSettings extends AppSettings {
  host: string;
  /** Zero takes any free port. */
  port: number;
  db?: string;
  jobs: number;
  maxQueue: number;
  defaults: ExtractOptions;
}

export interface Server {
  url: string;
  /** Where decisions are kept, or why they cannot be. */
  storeNotice: string;
  /** Resolves when every request that had begun is answered. */
  close(): Promise<void>;
}

const LEAST_TOKEN_LENGTH = 16;

function checkExposure({ host, token }: ServerSettings): void {
  if (token === undefined && !isLoopback(host)) {
    throw new UsageError(
      `to listen on "${host}", set a token in INTERLIT_TOKEN (make one with \`openssl rand -hex 16\`)`,
    );
  }
  if (token !== undefined && !(token.length >= LEAST_TOKEN_LENGTH && /^[!-~]+$/.test(token))) {
    throw new UsageError(`the token must be at least ${LEAST_TOKEN_LENGTH} ASCII characters, with no space`);
  }
}

function extractor(queue: WorkQueue): (task: Task, reply: FastifyReply) => Promise<Outcome> {
  return (task, reply) => {
    const stop = new AbortController();
    reply.raw.once("close", () => {
      if (!reply.raw.writableEnded) stop.abort(new HttpError(400, "the client left"));
    });
    return queue.run(task, stop.signal);
  };
}

/** A thread loads its models and compiles its code on its first article, which should not be a user's. */
function warmThreads(pool: Pool, { jobs, defaults: options }: ServerSettings): void {
  const source = packagePath("examples/made-up-full-text.xml");
  const task: Task = { input: { bytes: readFileSync(source), source }, options, format: "json", store: true };
  // Whatever goes wrong here will be reported to the first request that meets it.
  for (let thread = 0; thread < jobs; thread++) pool.run(task).catch(() => {});
}

/** `openPool` is called once the settings are known to be good. The server then owns the pool. */
export async function startServer(settings: ServerSettings, openPool: () => Pool): Promise<Server> {
  checkExposure(settings);
  const { host, port, defaults } = settings;
  const store = storeAccess(settings.db);
  const pool = openPool();
  warmThreads(pool, settings);
  const queue = new WorkQueue(pool, settings.jobs, settings.maxQueue);
  const context = {
    lexicon: pool.extractor.lexicon,
    defaults,
    store: store.open,
    queued: () => queue.length,
    extract: extractor(queue),
  };
  const app = createApp(context, queue, settings);
  const close = async (): Promise<void> => {
    await app.close();
    await pool.close();
    store.close();
  };
  try {
    await app.listen({ host, port });
  } catch (error) {
    await close();
    const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    throw new UsageError(
      isTaken ? `port ${port} is in use; choose another with --port` : `cannot listen: ${messageOf(error)}`,
    );
  }
  const url = `http://${isIPv6(host) ? `[${host}]` : host}:${(app.server.address() as AddressInfo).port}`;
  return { url, storeNotice: store.describe(), close };
}
