import type { ArticleList } from "../../server/replies.ts";
import { call } from "../api.ts";
import { Watched } from "../state.ts";

interface QueueState {
  finished?: boolean;
  protein: string;
  title: string;
  page: number;
  index: number;
}

export const PAGE_SIZE = 100;

/** Outlives the view, so that coming back from an article finds the list as it was left. */
export const queue = new Watched<QueueState>({ finished: false, protein: "", title: "", page: 0, index: 0 });

export function refine(change: Partial<QueueState>): void {
  queue.set({ ...queue.value, page: 0, index: 0, ...change });
}

export function filterOf({ finished, protein, title }: QueueState): {
  finished?: boolean;
  protein: string;
  title: string;
} {
  return { finished, protein: protein.trim(), title: title.trim() };
}

/** The first unfinished article of the list as it is filtered. */
export async function nextToDo(): Promise<string | undefined> {
  const { articles } = await call<ArticleList>("articles", { ...filterOf(queue.value), finished: false, limit: 1 });
  return articles[0]?.id;
}
