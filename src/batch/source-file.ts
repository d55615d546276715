import { statSync } from "node:fs";
import { resolve } from "node:path";

/** The file that a source is or lies in: `a.zip` for `a.zip:b/c.xml`. */
export function fileOf(source: string): string {
  return /^(.*?\.(?:gz|tgz|tar|zip)):/i.exec(source)?.[1] ?? source;
}

/** The size of a regular file; undefined for anything else. */
export function fileSize(path: string): number | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? stats.size : undefined;
  } catch {
    return undefined;
  }
}

/** A source's absolute path, if it can be read from there again: not for a pipe, or an article that was fetched. */
export function originOf(source: string): string | undefined {
  const isLasting = !/^\/(?:dev\/(?:stdin|fd\/)|proc\/)/.test(source) && fileSize(fileOf(source)) !== undefined;
  return isLasting ? resolve(source) : undefined;
}
