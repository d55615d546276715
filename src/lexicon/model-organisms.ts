import { once, resourceRows } from "../assets/resource-table.ts";

export const HUMAN = 9606;

/** The clade of each species of the lexicon's core, commonest in the literature first. */
export const modelOrganisms = once(
  () => new Map(resourceRows("model-organisms.tsv").map(([taxid, clade]) => [Number(taxid), clade])),
);
