import { readFileSync } from "node:fs";
import type { Catalog } from "./catalog.ts";

export function addListedNames(catalog: Catalog): void {
  const lines = readFileSync(new URL("added-names.tsv", import.meta.url), "utf8").split("\n");
  const records = [...catalog.records.values()];
  for (const [stem, endings, names] of lines.filter((line) => /^\w/.test(line)).map((line) => line.split("\t"))) {
    const entryName = new RegExp(`^${stem}_(?:${endings})$`);
    const matching = records.filter((record) => entryName.test(record.entryName ?? ""));
    if (matching.length === 0) throw new Error(`added-names.tsv: no entry is called ${stem}_${endings}`);
    catalog.addNames(matching, "full-name", names.split(", "));
  }
}
