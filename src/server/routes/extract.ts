import { z } from "zod";
import { createIdRegistry } from "../../batch/id-registry.ts";
import type { Outcome, Task } from "../../batch/task.ts";
import { checkOptions } from "../../pipeline/options.ts";
import type { InputFormat } from "../../read/index.ts";
import { unpackResult } from "../../store/entry.ts";
import { saveEntry } from "../../store/save.ts";
import { OUTPUT_FORMAT_NAMES, openWriter } from "../../write/index.ts";
import { mediaTypesOf, setFormat } from "../documents.ts";
import { HttpError } from "../errors.ts";
import type { Upload } from "../replies.ts";
import { type Call, route } from "../route.ts";
import { articleBytes, articleQuery } from "../schemas.ts";

/** Some of a collection's articles failed, and the body holds the others. */
const PARTIAL = 207;
const LONGEST_FAILURE_HEADER = 1000;

/** Throws the cause if no article came through. */
export function checkOutcome(outcome: Outcome): Outcome {
  if (outcome.articles.length > 0) return outcome;
  const [failure] = outcome.failures;
  if (!failure) throw new HttpError(422, "the body holds no article");
  throw new HttpError(failure.kind === "crash" ? 500 : 422, `${failure.source}: ${failure.reason}`);
}

async function extractBody(
  { body: bytes, defaults, extract, reply }: Call<unknown, Uint8Array>,
  { name, from, ...options }: { name: string; from?: InputFormat },
  wanted: Pick<Task, "format" | "store">,
): Promise<Outcome> {
  const task = { input: { bytes, source: name, from }, options: { ...defaults, ...checkOptions(options) }, ...wanted };
  const outcome = checkOutcome(await extract(task, reply));
  if (outcome.failures.length > 0) {
    const causes = outcome.failures.map(({ source, reason }) => `${source}: ${reason}`).join("; ");
    const header = `${outcome.failures.length} failed: ${causes}`.slice(0, LONGEST_FAILURE_HEADER);
    reply.code(PARTIAL).header("interlit-failures", header.replace(/[^ -~]/g, "?"));
  }
  return outcome;
}

export const extractRoutes = [
  route({
    method: "POST",
    path: "/api/extract",
    summary: "The interactions of the article, collection or archive in the body. Nothing is stored",
    query: z.strictObject({ format: z.enum(OUTPUT_FORMAT_NAMES).default("json"), ...articleQuery }),
    body: articleBytes,
    produces: mediaTypesOf(OUTPUT_FORMAT_NAMES),
    extracts: true,
    async handle(call): Promise<string> {
      const { format, ...query } = call.query;
      const { articles } = await extractBody(call, query, { format });
      const writer = await openWriter(format);
      const document = writer.createDocument();
      const idOf = createIdRegistry();
      let text = document.begin();
      for (const { identity, chunk, entry } of articles) {
        const id = idOf(identity);
        if (id === undefined) continue;
        text += document.add(id !== identity.id && entry ? writer.render(unpackResult(entry.packed, id)) : chunk);
      }
      setFormat(call.reply, format);
      return text + document.end();
    },
  }),
  route({
    method: "POST",
    path: "/api/articles",
    summary: "Extracts the articles in the body into the store",
    query: z.strictObject(articleQuery),
    body: articleBytes,
    extracts: true,
    async handle(call): Promise<Upload> {
      const store = call.store();
      const { articles, failures } = await extractBody(call, call.query, { store: true });
      const saved = store.transact(() => articles.flatMap(({ entry }) => (entry ? [saveEntry(store, entry)] : [])));
      return { articles: saved.map(({ id, action }) => ({ id, action })), failures };
    },
  }),
];
