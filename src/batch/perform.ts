/** The work on one task, wherever it runs: read, extract, render and pack. */
import type { Article } from "../model/article.ts";
import { InputError, messageOf, UsageError } from "../model/errors.ts";
import type { Extractor } from "../pipeline/extractor.ts";
import { readUnit } from "../read/inputs.ts";
import { entryOf } from "../store/entry.ts";
import { identityOf } from "../store/identity.ts";
import { openWriter } from "../write/index.ts";
import { type Outcome, sourceOf, type Task, type TaskFailure, type TaskInput } from "./task.ts";

/** `onArticle` is told of each article after the first, so that a time limit can apply to each. */
export async function performTask(extractor: Extractor, task: Task, onArticle?: () => void): Promise<Outcome> {
  const writer = task.format && (await openWriter(task.format));
  const { articles, failures }: Outcome = { articles: [], failures: [] };
  try {
    for await (const article of articlesOf(task.input)) {
      if (articles.length + failures.length > 0) onArticle?.();
      try {
        if (article instanceof InputError) throw article;
        const result = extractor.extract(article, task.options);
        const identity = identityOf(article);
        // An id that is only a file's name often has to change, and the entry lets the result be rendered again.
        const needsEntry = task.store || !identity.isIdentified;
        articles.push({
          identity,
          chunk: writer?.render(result),
          entry: needsEntry ? entryOf(result, identity) : undefined,
        });
      } catch (error) {
        failures.push(failureOf(error, article.source));
      }
    }
  } catch (error) {
    failures.push(failureOf(error, sourceOf(task.input)));
  }
  return { articles, failures };
}

function articlesOf(input: TaskInput): AsyncIterable<Article | InputError> | Article[] {
  return "article" in input ? [input.article] : readUnit(input);
}

function failureOf(error: unknown, source: string): TaskFailure {
  if (error instanceof UsageError) throw error;
  if (error instanceof InputError) return { kind: "input", source: error.source, reason: error.reason };
  return { kind: "crash", source, reason: `internal error: ${messageOf(error)}` };
}
