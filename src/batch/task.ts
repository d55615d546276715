/** What goes to a worker and what comes back. All of it is structured-cloneable. */
import type { Article } from "../model/article.ts";
import type { ExtractOptions } from "../model/options.ts";
import type { WorkUnit } from "../read/unit.ts";
import type { Entry } from "../store/entry.ts";
import type { Failure } from "../store/failures.ts";
import type { Identity } from "../store/identity.ts";
import type { OutputFormat } from "../write/index.ts";

export type TaskInput = WorkUnit | { article: Article };

export interface Task {
  input: TaskInput;
  options?: ExtractOptions;
  /** Render each result as a chunk of this format. */
  format?: OutputFormat;
  /** Make each result's entry for the store. */
  store?: boolean;
}

export interface ArticleOutcome {
  identity: Identity;
  chunk?: unknown;
  entry?: Entry;
}

export interface TaskFailure extends Failure {
  /** `input` is a fault of the file; `crash` is a fault of interlit, or a worker that ran out of memory. */
  kind: "input" | "timeout" | "crash";
}

export interface Outcome {
  articles: ArticleOutcome[];
  failures: TaskFailure[];
}

/** Runs tasks: in this thread, in a pool of threads, or on other machines. */
export interface Runner {
  /** A bad article is a failure in the outcome. Only a bad option, as a UsageError, or a broken runner rejects. */
  run(task: Task): Promise<Outcome>;
  close(): Promise<void>;
}

export function sourceOf(input: TaskInput): string {
  return "article" in input ? input.article.source : input.source;
}

export function failedOutcome(failure: TaskFailure): Outcome {
  return { articles: [], failures: [failure] };
}
