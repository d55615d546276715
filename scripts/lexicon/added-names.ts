import { readFileSync } from "node:fs";
import type { Catalog } from "./catalog.ts";

/** The rows of a table in this folder. */
export function listedRows(file: string): string[][] {
  const lines = readFileSync(new URL(file, import.meta.url), "utf8").split("\n");
  return lines.filter((line) => /^\w/.test(line)).map((line) => line.split("\t"));
}

export function addListedNames(catalog: Catalog): void {
  const records = [...catalog.records.values()];
  for (const [stem, endings, names] of listedRows("added-names.tsv")) {
    const entryName = new RegExp(`^${stem}_(?:${endings})$`);
    const matching = records.filter((record) => entryName.test(record.entryName ?? ""));
    if (matching.length === 0) throw new Error(`added-names.tsv: no entry is called ${stem}_${endings}`);
    catalog.addNames(matching, "full-name", names.split(", "));
  }
}
