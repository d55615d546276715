/** The names of organisms and cell lines that are listed in resources/, whatever the lexicon. */
import { once, resourceRows } from "../assets/resource-table.ts";

/**
 * An `implied` name, such as "patients", points to a species without naming it. A `doubtful` one counts only in an
 * article that also names the species otherwise, and a `doubtful-cell-line` only beside a word such as "cells".
 */
export type ListedUse = "name" | "implied" | "doubtful" | "cell-line" | "doubtful-cell-line";

export interface ListedName {
  text: string;
  taxid: number;
  use: ListedUse;
}

/** Each row is a taxid, then a list of names for each of the `uses`. */
function readListed(resource: string, uses: readonly ListedUse[]): ListedName[] {
  return resourceRows(resource).flatMap(([taxid, ...lists]) =>
    lists.flatMap((list, column) =>
      list === "" ? [] : list.split(", ").map((text) => ({ text, taxid: Number(taxid), use: uses[column] })),
    ),
  );
}

export const listedSpecies = once(() => readListed("species-names.tsv", ["name", "implied", "doubtful"]));
export const listedCellLines = once(() => readListed("cell-lines.tsv", ["cell-line", "doubtful-cell-line"]));
