import { messageOf } from "../../model/errors.ts";
import type { Result } from "../../model/result.ts";
import type { Upload } from "../../server/replies.ts";
import { counted } from "../../write/plain-text.ts";
import { ApiError, call } from "../api.ts";
import { articleLink, goTo, QUEUE_LINK } from "../places.ts";
import { Watched } from "../state.ts";
import { complain, tell } from "./notices.tsx";

/** What is being read now, in words. */
export const uploading = new Watched<string | undefined>(undefined);
/** Rises whenever the store's articles change. */
export const storeVersion = new Watched(0);
/** Without a store, the articles of this visit, by id. */
export const unstored = new Map<string, Result>();

const MOST_CAUSES = 5;
let earlier: Promise<void> = Promise.resolve();

async function send(file: File, hasStore: boolean): Promise<Upload> {
  const request = [{ name: file.name }, { method: "POST", body: file }] as const;
  if (file.size === 0) throw new ApiError(422, `${file.name}: it is empty, or a folder`);
  if (hasStore) return call<Upload>("articles", ...request);
  const results = await call<Result[]>("extract", ...request);
  for (const result of results) unstored.set(result.article.id, result);
  return { articles: results.map(({ article }) => ({ id: article.id, action: "added" })), failures: [] };
}

async function sendAll(files: readonly File[], hasStore: boolean): Promise<void> {
  const startedAt = location.hash;
  const articles: Upload["articles"] = [];
  const causes: string[] = [];
  for (const [index, file] of files.entries()) {
    uploading.set(files.length > 1 ? `Reading ${index + 1} of ${files.length}: ${file.name}` : `Reading ${file.name}`);
    try {
      const upload = await send(file, hasStore);
      articles.push(...upload.articles);
      causes.push(...upload.failures.map(({ source, reason }) => `${source}: ${reason}`));
    } catch (error) {
      const cause = messageOf(error);
      causes.push(cause.startsWith(file.name) ? cause : `${file.name}: ${cause}`);
    }
  }
  uploading.set(undefined);
  storeVersion.set(storeVersion.value + 1);
  const more = causes.length > MOST_CAUSES ? [`and ${causes.length - MOST_CAUSES} more`] : [];
  if (causes.length > 0) complain([...causes.slice(0, MOST_CAUSES), ...more].join("\n"));
  if (articles.length === 0) return;
  if (articles.length > 1) tell(`Read ${counted(articles.length, "article")}.`);
  else if (articles[0].action === "kept") tell("The store already had this article.");
  // Someone who has moved on meanwhile is not pulled away.
  if (location.hash === startedAt) goTo(articles.length === 1 ? articleLink(articles[0].id) : QUEUE_LINK);
}

/** One bad file does not stop the others. */
export function upload(files: readonly File[], hasStore: boolean): void {
  earlier = earlier.then(() => sendAll(files, hasStore));
}

export const pastedFile = (text: string): File => new File([text], "pasted.txt");
