/** The pool of open-access JATS articles, which has no interaction gold. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { foldOf } from "./folds.ts";

const FOLDER = "articles/oa-pool";

function poolIndex(data: string): Record<string, string>[] {
  return parse(readFileSync(join(data, FOLDER, "index.tsv")), { delimiter: "\t", quote: false, columns: true });
}

/**
 * The paths of articles that no interaction database lists and that name no detection method. The `scored` half is
 * only ever measured; the other serves for development.
 */
export function poolNegatives(data: string, half: "scored" | "development"): string[] {
  return poolIndex(data)
    .filter((row) => row.ppi_curation === "not-listed" && row.method_cue_count === "0")
    .filter(({ file }) => foldOf(file, 2) === Number(half === "scored"))
    .map(({ file }) => join(data, FOLDER, file));
}

/** The PMIDs of the pool's articles, to drop from the training data of whatever is scored on them. */
export function poolPmids(data: string): Set<string> {
  return new Set(poolIndex(data).map((row) => row.pmid));
}

export function poolPath(data: string, jatsFile: string): string {
  return join(data, FOLDER, "jats", jatsFile);
}
