import { messageOf } from "../../model/errors.ts";
import type { Result } from "../../model/result.ts";
import type { Upload } from "../../server/replies.ts";
import { counted } from "../../write/plain-text.ts";
import { ApiError, call, send } from "../api.ts";
import { articleLink, goTo, QUEUE_LINK } from "../places.ts";
import { Watched } from "../state.ts";
import { complain, tell } from "./notices.tsx";
import { confirmed } from "./picker.tsx";

/** What is being read now, in words. */
export const uploading = new Watched<string | undefined>(undefined);
/** Rises whenever the store's articles change. */
export const storeVersion = new Watched(0);
/** Without a store, the articles of this visit, by id. */
export const unstored = new Map<string, Result>();

/** Pasted text, which outlives its dialog and a failed upload. */
export const draft = new Watched("");

const PASTED = "pasted.txt";
const MOST_CAUSES = 5;
let earlier: Promise<void> = Promise.resolve();

async function store(file: File, force = false): Promise<Upload> {
  try {
    return await call<Upload>("articles", { name: file.name, force }, { method: "POST", body: file });
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 409)) throw error;
    const answers = { no: "Keep the stored text", yes: "Replace it", detail: "your decisions are kept" };
    const title = `${file.name} holds another text of an article that you have worked on`;
    return (await confirmed(title, answers)) ? store(file, true) : { articles: [], failures: [] };
  }
}

async function keepForThisVisit(file: File): Promise<Upload> {
  const response = await send("extract", { name: file.name }, { method: "POST", body: file });
  const results: Result[] = await response.json();
  const articles = results.map((result): Upload["articles"][number] => {
    const id = unstored.has(result.article.id) ? `${result.article.id}~${unstored.size + 1}` : result.article.id;
    unstored.set(id, { ...result, article: { ...result.article, id } });
    return { id, action: "added" };
  });
  const reason = response.headers.get("interlit-failures");
  return { articles, failures: reason ? [{ source: file.name, reason }] : [] };
}

async function sendAll(files: readonly File[], hasStore: boolean): Promise<void> {
  const startedAt = location.hash;
  const articles: Upload["articles"] = [];
  const causes: string[] = [];
  for (const [index, file] of files.entries()) {
    uploading.set(files.length > 1 ? `Reading ${index + 1} of ${files.length}: ${file.name}` : `Reading ${file.name}`);
    try {
      if (file.size === 0) throw new Error("it is empty, or a folder");
      const upload = await (hasStore ? store(file) : keepForThisVisit(file));
      if (upload.articles.length > 0 && file.name === PASTED && draft.value === (await file.text())) draft.set("");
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
  else if (articles[0].action === "replaced") tell("This replaces the stored version. Any decisions are kept.");
  // Someone who has moved on meanwhile is not pulled away.
  if (location.hash === startedAt) goTo(articles.length === 1 ? articleLink(articles[0].id) : QUEUE_LINK);
}

/** One bad file does not stop the others. */
export function upload(files: readonly File[], hasStore: boolean): void {
  earlier = earlier.then(() => sendAll(files, hasStore));
}

export const pastedFile = (text: string): File => new File([text], PASTED);
