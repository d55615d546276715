import { closeSync, createReadStream, type Dirent, openSync, readdirSync, readSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { hasArticleEnding, isHiddenFolder, isHousekeeping, isPmcFullText, isPmcPackage } from "../file-names.ts";
import { type InputFormat, splitterFor } from "../format-table.ts";
import { checkArticleSize } from "../limits.ts";
import { HEAD_BYTES, packingOf } from "../sniff.ts";
import { failure, type InputItem } from "../unit.ts";
import { CHUNK_BYTES, UnpackingMeter } from "./byte-stream.ts";
import { judge, streamItems, WHOLE_FILE_BYTES, zipItems } from "./stream-items.ts";

interface Walk {
  from: InputFormat | undefined;
  /** The folders entered so far, so that a symbolic link leads neither round in a circle nor to the same files twice. */
  visited: Set<string>;
}

/** The items of a file, or of a folder's tree in sorted order. Of an ordinary file only the start is read here. */
export function pathItems(path: string, from: InputFormat | undefined): AsyncIterable<InputItem> {
  return entryItems(path, true, { from, visited: new Set() });
}

// The calls are synchronous: each takes microseconds, far less than a trip through the thread pool.
async function* entryItems(path: string, named: boolean, walk: Walk): AsyncIterable<InputItem> {
  try {
    const stats = statSync(path);
    const origin = { source: path, from: walk.from, named, depth: 0, meter: new UnpackingMeter(stats.size) };
    if (stats.isDirectory()) {
      const identity = `${stats.dev}:${stats.ino}`;
      if (stats.ino !== 0 && walk.visited.has(identity)) return;
      walk.visited.add(identity);
      yield* folderItems(path, walk);
    } else if (stats.isFile()) {
      const head = headOf(path);
      const packing = packingOf(head);
      const format = packing ? undefined : judge(head, origin);
      if (packing === "zip") yield* zipItems(path, origin);
      else if (typeof format === "object") yield format;
      else if (format === undefined || (stats.size > WHOLE_FILE_BYTES && splitterFor(format))) {
        yield* streamItems(createReadStream(path, { highWaterMark: CHUNK_BYTES }), origin);
      } else {
        checkArticleSize(stats.size);
        yield { kind: "unit", unit: { source: path, from: format, path } };
      }
    } else if (named) yield* streamItems(origin.meter.countPacked(createReadStream(path)), origin);
    else yield { kind: "skipped", source: path };
  } catch (error) {
    const isBrokenLink = (error as NodeJS.ErrnoException).code === "ENOENT";
    yield !named && isBrokenLink && !hasArticleEnding(path) ? { kind: "skipped", source: path } : failure(path, error);
  }
}

async function* folderItems(folder: string, walk: Walk): AsyncIterable<InputItem> {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  const onlyFullText = isPmcPackage(basename(folder)) && entries.some(({ name }) => isPmcFullText(name));
  const isPassedOver = (entry: Dirent): boolean =>
    (entry.isDirectory() ? isHiddenFolder(entry.name) : isHousekeeping(entry.name)) ||
    (onlyFullText && !isPmcFullText(entry.name));
  for (const entry of entries) {
    const path = join(folder, entry.name);
    if (isPassedOver(entry)) yield { kind: "skipped", source: path };
    else yield* entryItems(path, false, walk);
  }
}

function headOf(path: string): Uint8Array {
  const descriptor = openSync(path, "r");
  try {
    const head = Buffer.allocUnsafe(HEAD_BYTES);
    return head.subarray(0, readSync(descriptor, head, 0, HEAD_BYTES, 0));
  } finally {
    closeSync(descriptor);
  }
}
