import { InputError } from "../../model/errors.ts";
import type { TaxonName } from "../taxon-names.ts";
import { forEachFlatEntry, taxidsOf } from "./flat-file.ts";

export interface CellLines {
  names: TaxonName[];
  /** As the file's heading states it. */
  release?: string;
}

/** Reads `cellosaurus.txt`. Hybrids of two species are left out, as is a synonym that lines of two species share. */
export async function readCellosaurus(path: string): Promise<CellLines> {
  const names = new Map<string, number>();
  const synonyms = new Map<string, Set<number>>();
  const heading = await forEachFlatEntry(path, ["ID", "AC", "SY", "OX"], ({ ID, AC, SY, OX }) => {
    const [taxid, secondTaxid] = taxidsOf(OX);
    if (!AC[0]?.startsWith("CVCL_") || taxid === undefined || secondTaxid !== undefined) return;
    // Namesakes are told apart in brackets, "C2 [Human melanoma]", and so are no more telling than synonyms.
    const [name, qualifier] = ID[0].split(" [");
    if (qualifier === undefined) names.set(name, taxid);
    for (const text of [name, ...SY.flatMap((line) => line.split("; "))]) {
      synonyms.set(text, (synonyms.get(text) ?? new Set<number>()).add(taxid));
    }
  });
  if (synonyms.size === 0) throw new InputError(path, "holds no cell line; expected Cellosaurus's cellosaurus.txt");
  for (const [text, taxids] of synonyms) if (taxids.size === 1) names.set(text, [...taxids][0]);
  const stated = (label: string): string | undefined =>
    new RegExp(`^ ?${label}: (.+)`, "m").exec(heading.join("\n"))?.[1].trim();
  return {
    names: Array.from(names, ([text, taxid]) => ({ text, taxid, kind: "cell-line" })),
    release: [stated("Version"), stated("Last update")].filter(Boolean).join(" of ") || undefined,
  };
}
