import { createHash } from "node:crypto";
import type { Article } from "../model/article.ts";

/** What tells one article from another. */
export interface Identity {
  /** The id that its reader gave it. */
  id: string;
  source: string;
  /** Whether the id is a PMID, PMCID or DOI, which no other article has, rather than a file's name. */
  isIdentified: boolean;
  /** Of its text and metadata. */
  digest: string;
}

const DIGEST_DIGITS = 32;
const SUFFIX_DIGITS = 8;

/** 128 bits of SHA-256, in hexadecimal. */
export function digestOf(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part).update("\0");
  return hash.digest("hex").slice(0, DIGEST_DIGITS);
}

export function identityOf({ id, source, metadata, text }: Article): Identity {
  const isIdentified = id === (metadata.pmid ?? metadata.pmcid ?? metadata.doi);
  return { id, source, isIdentified, digest: digestOf(text, JSON.stringify(metadata)) };
}

/**
 * The ids that an article may take, best first: its own, then with its folder (`b/fulltext`), then with some and
 * with all of its digest (`fulltext~3fa9c1d2`). The last can only be taken by the same article.
 */
export function candidateIds({ id, source, isIdentified, digest }: Identity): string[] {
  const folder = source.split(/[\\/]/).at(-2);
  const byFolder = isIdentified || !folder || /^\.+$/.test(folder) ? [] : [`${folder}/${id}`];
  return [id, ...byFolder, `${id}~${digest.slice(0, SUFFIX_DIGITS)}`, `${id}~${digest}`];
}
