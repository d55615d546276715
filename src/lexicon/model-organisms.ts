import { once, resourceRows } from "../assets/resource-table.ts";

export const HUMAN = 9606;
export const BUDDING_YEAST = 4932;

/** The clade of each species of the lexicon's core, commonest in the literature first. */
export const modelOrganisms = once(
  () => new Map(resourceRows("model-organisms.tsv").map(([taxid, clade]) => [Number(taxid), clade])),
);

/** Whether two model organisms are of one clade, so that their proteins stand in for each other in experiments. */
export function areKin(first: number, second: number): boolean {
  const clade = modelOrganisms().get(first);
  return clade !== undefined && clade === modelOrganisms().get(second);
}
