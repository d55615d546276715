/** Who may use the service. Without a token it is for this machine's user alone, not for pages that they visit. */
import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { isIPv4 } from "node:net";
import { HttpError } from "./errors.ts";

export function isLoopback(host: string): boolean {
  return ["localhost", "::1", "[::1]"].includes(host.toLowerCase()) || (isIPv4(host) && host.startsWith("127."));
}

/**
 * A foreign Host is a page that has pointed its own name at this machine (DNS rebinding). With a token the service
 * goes by names that it cannot know, and the token keeps such a page out.
 */
export function checkHostAndOrigin({ host = "", origin }: IncomingHttpHeaders, hasToken: boolean): void {
  if (!hasToken && !isLoopback(host.replace(/:\d+$/, ""))) {
    throw new HttpError(403, "the Host header is not this machine's; to serve other names, start with a token");
  }
  if (origin !== undefined && origin.toLowerCase().replace(/^https?:\/\//, "") !== host.toLowerCase()) {
    throw new HttpError(403, "requests from another site's pages are refused");
  }
}

const digestOf = (text: string): Buffer => createHash("sha256").update(text).digest();

export function checkCaller(headers: IncomingHttpHeaders, token: string | undefined): void {
  // Another site's images and frames send no Origin, but browsers still say where they come from.
  const site = headers["sec-fetch-site"];
  if (site === "cross-site" || site === "same-site") {
    throw new HttpError(403, "requests from another site's pages are refused");
  }
  if (token === undefined) return;
  const given = /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
  if (!timingSafeEqual(digestOf(given), digestOf(token))) {
    throw new HttpError(401, "send the server's token as `Authorization: Bearer TOKEN`", {
      "www-authenticate": "Bearer",
    });
  }
}

/** The page runs only its own scripts and talks only to its own server. Cytoscape needs the inline styles. */
export const SECURITY_HEADERS = {
  "content-security-policy":
    "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  "cache-control": "no-store",
};
