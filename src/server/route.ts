/** A route is declared once. Its checks and its part of the OpenAPI document both come from that. */
import type { FastifyReply } from "fastify";
import type { z } from "zod";
import type { Outcome, Task } from "../batch/task.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { UsageError } from "../model/errors.ts";
import type { ExtractOptions } from "../model/options.ts";
import type { Store } from "../store/store.ts";

export interface Context {
  lexicon: Lexicon;
  /** From the command line. A request's own options override them. */
  defaults: ExtractOptions;
  store(): Store;
  /** How many extractions are waiting or running. */
  queued(): number;
  /** Runs a task in the worker pool on behalf of one request. */
  extract(task: Task, reply: FastifyReply): Promise<Outcome>;
}

export interface Call<Query, Body> extends Context {
  /** The path's `:id`. */
  id: string;
  query: Query;
  body: Body;
  reply: FastifyReply;
}

export interface Route<Query = unknown, Body = unknown> {
  method: "GET" | "POST" | "PUT" | "DELETE";
  path: string;
  summary: string;
  query: z.ZodType<Query>;
  /** An article's bytes, or JSON of this shape. */
  body?: z.ZodType<Body>;
  /** The media types of a reply, if it is not always JSON. */
  produces?: readonly string[];
  /** Takes a place in the work queue. */
  extracts?: boolean;
  /** Needs no token. */
  isPublic?: boolean;
  handle(call: Call<Query, Body>): unknown;
}

/** Infers a route's types from its schemas. */
export function route<Query, Body>(declared: Route<Query, Body>): Route {
  return declared;
}

export function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new UsageError(path.length > 0 ? `${path.join(".")}: ${message}` : message);
}
