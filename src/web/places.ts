/** Where the user is, kept in the address so that Back, reloading and bookmarks work. */
import { queryString } from "./api.ts";
import { Watched } from "./state.ts";

export interface Place {
  view: string;
  parameters: URLSearchParams;
}

function currentPlace(): Place {
  const [view, query] = location.hash.replace(/^#\/?/, "").split("?");
  return { view, parameters: new URLSearchParams(query) };
}

export const place = new Watched(currentPlace());
addEventListener("hashchange", () => place.set(currentPlace()));

export const QUEUE_LINK = "#/";
export const articleLink = (id: string, pair?: string): string => `#/article${queryString({ id, pair })}`;
export const networkLink = (protein?: string): string => `#/network${queryString({ protein })}`;

export function goTo(link: string): void {
  location.hash = link;
}

/** As `goTo`, but at once and with no step in the history: for each letter of a search. */
export function retype(link: string): void {
  history.replaceState(null, "", link);
  place.set(currentPlace());
}
