import { Watched } from "./state.ts";

type Query = Record<string, string | number | boolean | undefined>;

/** A status of zero means that the server did not answer. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const TOKEN_KEY = "interlit-token";

/** Set when the server asks for a token. */
export const needsToken = new Watched(false);

export function setToken(token: string): void {
  sessionStorage.setItem(TOKEN_KEY, token);
}

export function queryString(query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  return given.length > 0 ? `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}` : "";
}

export async function send(path: string, query: Query, init?: RequestInit): Promise<Response> {
  const token = sessionStorage.getItem(TOKEN_KEY);
  const headers: HeadersInit = token ? { authorization: `Bearer ${token}` } : {};
  const response = await fetch(`api/${path}${queryString(query)}`, { ...init, headers }).catch(() => {
    throw new ApiError(0, "the server does not answer; is `interlit serve` running?");
  });
  if (response.ok) return response;
  if (response.status === 401) needsToken.set(true);
  // A proxy's refusal is not JSON.
  const { error } = await response.json().catch(() => ({ error: `HTTP ${response.status}` }));
  throw new ApiError(response.status, error);
}

export async function call<T>(path: string, query: Query = {}, init?: RequestInit): Promise<T> {
  return (await send(path, query, init)).json();
}

export const articlePath = (id: string): string => `articles/${encodeURIComponent(id)}`;

/** Through a blob, because a plain link could not carry the token. */
export async function download(path: string, query: Query, fileName: string): Promise<void> {
  const href = URL.createObjectURL(await (await send(path, query)).blob());
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}
