import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

/** The rows of a gzipped tab-separated file in the data's `vocabularies` folder, its header included. */
export function vocabularyRows(data: string, name: string): string[][] {
  const text = gunzipSync(readFileSync(join(data, "vocabularies", name))).toString();
  return text
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
}
