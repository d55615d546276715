import { join } from "node:path";
import { openBundle, writeBundle } from "../../src/assets/bundle.ts";
import { openTaxonomy } from "../../src/lexicon/taxonomy.ts";
import { buildTaxonomy, type TaxonomyRecords } from "../../src/lexicon/taxonomy-builder.ts";

let built = 0;

/** Builds a taxonomy, saves it in `folder` and opens it again. */
export function compileTaxonomy(folder: string, records: TaxonomyRecords, usedTaxids = [9606, 83333]) {
  const path = join(folder, `taxonomy-${++built}.bin`);
  writeBundle(path, "taxonomy", {}, buildTaxonomy(records, new Set(usedTaxids)).sections);
  return openTaxonomy(openBundle(path, "taxonomy"));
}
