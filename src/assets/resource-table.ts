import { readFileSync } from "node:fs";
import { packagePath } from "./paths.ts";

/** The rows of a tab-separated file in `resources/`, less blank lines and `#` comments. */
export function resourceRows(name: string): string[][] {
  return readFileSync(packagePath(`resources/${name}`), "utf8")
    .split(/\r?\n/)
    .filter((line) => line !== "" && !line.startsWith("#"))
    .map((line) => line.split("\t"));
}

/** Every white-space-separated word of a list in `resources/`. */
export function resourceWords(name: string): Set<string> {
  return new Set(resourceRows(name).flatMap((row) => row.join(" ").trim().split(/\s+/)));
}

/** Defers `compute` to the first call, which keeps unused resources out of start-up. */
export function once<T>(compute: () => T): () => T {
  let computed: { value: T } | undefined;
  return () => {
    computed ??= { value: compute() };
    return computed.value;
  };
}
