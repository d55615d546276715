import { z } from "zod";
import { packageVersion } from "../../assets/version.ts";
import type { Species } from "../../curation/decisions.ts";
import { knownMethods } from "../../extract/experiments/methods.ts";
import type { Lexicon } from "../../lexicon/lexicon.ts";
import { modelOrganisms } from "../../lexicon/model-organisms.ts";
import { messageOf, UsageError } from "../../model/errors.ts";
import { MI, REACTIONS } from "../../write/mi-terms.ts";
import type { ProteinHit, WorkbenchInfo } from "../replies.ts";
import { type Context, route } from "../route.ts";
import { count, noQuery, text } from "../schemas.ts";

const TYPES = [
  MI.physicalAssociation,
  MI.directInteraction,
  MI.association,
  MI.colocalization,
  MI.enzymaticReaction,
  ...REACTIONS.map(({ type }) => type),
];

/** A list of one, or an empty one. */
function speciesCalled({ taxonomy }: Lexicon, nameOrId: string): Species[] {
  const taxid = taxonomy.find(nameOrId);
  return taxid === undefined ? [] : [{ taxid, name: taxonomy.nameOf(taxid) ?? `taxid ${taxid}` }];
}

function storeStatus(store: Context["store"]): WorkbenchInfo["store"] {
  try {
    return { path: store().path };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

function methodChoices(): WorkbenchInfo["methods"] {
  const byId = new Map(knownMethods().map(({ term, type }) => [term.id, { method: term, type }]));
  return [...byId.values(), { method: MI.unspecifiedMethod, type: MI.physicalAssociation }];
}

export const lookUpRoutes = [
  route({
    method: "GET",
    path: "/api/proteins",
    summary: "The lexicon's entries for a name, an accession or an entry name, best first",
    query: z.strictObject({
      q: z.string().min(1),
      species: text("only this species, by name or NCBI Taxonomy id"),
      limit: count(200, 20),
    }),
    handle({ lexicon, query: { q, species, limit } }): ProteinHit[] {
      const taxid = species === undefined ? undefined : lexicon.taxonomy.find(species);
      if (species !== undefined && taxid === undefined) throw new UsageError(`unknown species "${species}"`);
      return lexicon.search(q, { taxid, limit });
    },
  }),
  route({
    method: "GET",
    path: "/api/species",
    summary: "The species with these names or NCBI Taxonomy ids",
    query: z.strictObject({ q: z.string().min(1).describe("names or ids, with commas between them") }),
    handle: ({ lexicon, query }): Species[] =>
      query.q.split(",").flatMap((name) => speciesCalled(lexicon, name.trim())),
  }),
  route({
    method: "GET",
    path: "/api/workbench",
    summary: "The store in use, and the methods, interaction types and species that a curator chooses from",
    query: noQuery,
    handle: ({ lexicon, store }): WorkbenchInfo => ({
      version: packageVersion(),
      store: storeStatus(store),
      methods: methodChoices(),
      types: TYPES,
      species: [...modelOrganisms().keys()].flatMap((taxid) => speciesCalled(lexicon, String(taxid))),
    }),
  }),
];
