import { z } from "zod";
import type { Result } from "../../model/result.ts";
import { checkOptions } from "../../pipeline/options.ts";
import { loadResult } from "../../store/articles.ts";
import { progressOf } from "../../store/decisions.ts";
import { deleteArticle } from "../../store/save.ts";
import type { Store } from "../../store/store.ts";
import { HttpError, needsForce } from "../errors.ts";
import { route } from "../route.ts";
import { flag, text } from "../schemas.ts";
import { checkOutcome } from "./extract.ts";

const missing = (id: string): HttpError => new HttpError(404, `the store has no article "${id}"`);

function storedResult(store: Store, id: string): Result {
  const result = loadResult(store, id);
  if (!result) throw missing(id);
  return result;
}

export function checkStored(store: Store, id: string): void {
  if (!store.statement("SELECT 1 FROM articles WHERE id = ?").get(id)) throw missing(id);
}

/** For a stream, which must not hold a query open while it waits. An article removed meanwhile is left out. */
export function* storedResults(store: Store, ids: readonly string[]): Generator<Result> {
  for (const id of ids) {
    const result = loadResult(store, id);
    if (result) yield result;
  }
}

export const articleRoutes = [
  route({
    method: "GET",
    path: "/api/articles/:id",
    summary: "A stored article's Result",
    query: z.strictObject({ species: text("extract it anew for this species; the stored result stays as it is") }),
    extracts: true,
    async handle({ id, query: { species }, store, extract, reply }): Promise<unknown> {
      const result = storedResult(store(), id);
      if (species === undefined) return result;
      const { preset, options } = result.provenance;
      const task = {
        input: { article: result.article },
        options: checkOptions({ preset, ...options, species }),
        format: "json",
      } as const;
      const [{ chunk }] = checkOutcome(await extract(task, reply)).articles;
      reply.type("application/json; charset=utf-8");
      return chunk;
    },
  }),
  route({
    method: "DELETE",
    path: "/api/articles/:id",
    summary: "Removes an article from the store",
    query: z.strictObject({ force: flag("also if it has decisions, which are lost") }),
    handle({ id, store, query: { force } }): object {
      if (!force && progressOf(store(), id)) throw needsForce(`"${id}" has decisions, which would be lost`);
      if (!deleteArticle(store(), id)) throw missing(id);
      return { removed: id };
    },
  }),
];
