import { createHash, randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";

export function defaultCacheFolder(): string {
  const { INTERLIT_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return INTERLIT_CACHE || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache"), "interlit");
}

function pathOf(folder: string, key: string): string {
  return join(folder, createHash("sha256").update(key).digest("hex"));
}

export async function readCached(
  folder: string,
  key: string,
): Promise<{ bytes: Uint8Array; ageMs: number } | undefined> {
  const path = pathOf(folder, key);
  try {
    return { bytes: await readFile(path), ageMs: Date.now() - (await stat(path)).mtimeMs };
  } catch {
    return undefined;
  }
}

/** An entry appears whole or not at all. A cache that cannot be written costs only a later download. */
export async function writeCached(folder: string, key: string, bytes: Uint8Array): Promise<void> {
  const path = pathOf(folder, key);
  const partial = `${path}.${randomUUID()}`;
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(partial, bytes);
    await rename(partial, path);
  } catch {
    await rm(partial, { force: true }).catch(() => {});
  }
}
