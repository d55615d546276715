import { setTimeout as sleep } from "node:timers/promises";
import { packageVersion } from "../../assets/version.ts";
import { messageOf } from "../../model/errors.ts";
import { collect } from "../containers/byte-stream.ts";

export interface Patience {
  /** For each attempt, reading the reply included. */
  timeoutMs: number;
  /** The wait before the first retry. It doubles, unless the server asks for longer. */
  retryDelayMs: number;
}

const ATTEMPTS = 4;
const MAX_WAIT_MS = 60_000;
/** Europe PMC allows 10 requests a second. */
const REQUEST_GAP_MS = 150;
const PASSING_FAULTS = new Set([408, 429, 500, 502, 503, 504]);

let nextRequestAt = 0;

type Attempt = { body: Uint8Array | undefined } | { fault: string; retryAfterMs?: number; lasting?: boolean };

/** The body at `url`, or undefined if the server has none. */
export async function politeGet(url: URL, { timeoutMs, retryDelayMs }: Patience): Promise<Uint8Array | undefined> {
  for (let count = 1; ; count++) {
    const now = Date.now();
    const startAt = Math.max(now, nextRequestAt);
    nextRequestAt = startAt + REQUEST_GAP_MS;
    await sleep(startAt - now);
    const attempt = await tryGet(url, timeoutMs);
    if ("body" in attempt) return attempt.body;
    const wait = Math.max(attempt.retryAfterMs ?? 0, retryDelayMs * 2 ** (count - 1));
    if (attempt.lasting || count === ATTEMPTS || wait > MAX_WAIT_MS) throw new Error(`${url.host} ${attempt.fault}`);
    await sleep(wait);
  }
}

async function tryGet(url: URL, timeoutMs: number): Promise<Attempt> {
  try {
    const headers = { "user-agent": `interlit/${packageVersion()}` };
    const response = await fetch(url, { headers, signal: AbortSignal.timeout(timeoutMs) });
    if (response.ok && response.body) return { body: await collect(response.body) };
    await response.body?.cancel();
    const { status } = response;
    if (status === 404) return { body: undefined };
    const retryAfterMs = delayOf(response.headers.get("retry-after") ?? "");
    return { fault: `answered with HTTP status ${status}`, retryAfterMs, lasting: !PASSING_FAULTS.has(status) };
  } catch (error) {
    if (error instanceof Error && error.name === "TimeoutError") {
      return { fault: `did not answer within ${timeoutMs / 1000} s` };
    }
    // fetch reports every network fault as a TypeError; any other error is ours, such as the size limit.
    if (!(error instanceof TypeError)) throw error;
    return { fault: `cannot be reached (${messageOf(error.cause ?? error)})` };
  }
}

/** Retry-After holds either seconds or a date. */
function delayOf(retryAfter: string): number {
  return (/^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now()) || 0;
}
