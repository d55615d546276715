import { readBioid } from "./bioid.ts";
import type { SpeciesDocument } from "./linnaeus.ts";
import { vocabularyRows } from "./vocabulary.ts";

/** Bio-ID's cell lines, each with its species in Cellosaurus, or 0 if that lacks the line. */
export function readBioidCellLines(data: string): SpeciesDocument[] {
  const taxids = new Map(
    vocabularyRows(data, "cellosaurus/species-to-taxid.tsv.gz").map(([name, id]) => [name, Number(id)]),
  );
  const species = new Map(
    vocabularyRows(data, "cellosaurus/Cellosaurus.tsv.gz").map(([, id, name]) => [id, taxids.get(name)]),
  );
  return readBioid(data).map(({ article, annotations }) => ({
    article,
    mentions: annotations
      .filter(({ type }) => type === "CVCL")
      .map(({ start, end, ids }) => ({ start, end, taxid: species.get(ids.split("|")[0]) ?? 0 })),
  }));
}
