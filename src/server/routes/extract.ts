import type { FastifyReply } from "fastify";
import { z } from "zod";
import { memoryLedger } from "../../batch/ledger.ts";
import type { Outcome, Task } from "../../batch/task.ts";
import { checkOptions } from "../../pipeline/options.ts";
import type { InputFormat } from "../../read/index.ts";
import type { WorkUnit } from "../../read/unit.ts";
import { displacesCuratedText } from "../../store/decisions.ts";
import type { Failure } from "../../store/failures.ts";
import { saveEntry } from "../../store/save.ts";
import { OUTPUT_FORMAT_NAMES, openWriter } from "../../write/index.ts";
import { mediaTypesOf, setFormat } from "../documents.ts";
import { HttpError, needsForce } from "../errors.ts";
import type { Upload } from "../replies.ts";
import { type Call, route } from "../route.ts";
import { articleBytes, articleQuery, flag } from "../schemas.ts";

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

function taskOf(
  { body: bytes, defaults }: Call<unknown, Uint8Array>,
  { name, from, ...options }: { name: string; from?: InputFormat },
): Task & { input: WorkUnit } {
  return { input: { bytes, source: name, from }, options: { ...defaults, ...checkOptions(options) } };
}

/** The formats have no place for failures, so the status and a header tell of them. */
function markFailures(reply: FastifyReply, failures: readonly Failure[]): void {
  if (failures.length === 0) return;
  const causes = failures.map(({ source, reason }) => `${source}: ${reason}`).join("; ");
  const header = `${failures.length} failed: ${causes}`.slice(0, LONGEST_FAILURE_HEADER);
  reply.code(PARTIAL).header("interlit-failures", header.replace(/[^ -~]/g, "?"));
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
      const task = { ...taskOf(call, query), format };
      const ledger = memoryLedger(async (_, extra) =>
        checkOutcome(await call.extract({ ...task, ...extra }, call.reply)),
      );
      const book = await ledger.begin(task.input);
      const { articles, failures } = await book();
      const writer = await openWriter(format);
      const document = writer.createDocument();
      let text = document.begin();
      for (const { output } of articles) {
        if (output) text += document.add("chunk" in output ? output.chunk : writer.render(output.load()));
      }
      markFailures(call.reply, failures);
      setFormat(call.reply, format);
      return text + document.end();
    },
  }),
  route({
    method: "POST",
    path: "/api/articles",
    summary: "Extracts the articles in the body into the store",
    query: z.strictObject({ ...articleQuery, force: flag("also replace a text that has decisions; they are kept") }),
    body: articleBytes,
    extracts: true,
    async handle(call): Promise<Upload> {
      const store = call.store();
      const { force, ...query } = call.query;
      const { articles, failures } = checkOutcome(
        await call.extract({ ...taskOf(call, query), store: true }, call.reply),
      );
      const entries = articles.flatMap(({ entry }) => entry ?? []);
      const saved = store.transact(() => {
        const displacing = force ? undefined : entries.find((entry) => displacesCuratedText(store, entry));
        if (displacing) throw needsForce(`the store has another text of "${displacing.identity.id}", with decisions`);
        return entries.map((entry) => saveEntry(store, entry));
      });
      markFailures(call.reply, failures);
      return { articles: saved.map(({ id, action }) => ({ id, action })), failures };
    },
  }),
];
