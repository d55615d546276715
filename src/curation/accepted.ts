import type { Interaction } from "../model/interaction.ts";
import type { Protein } from "../model/mention.ts";
import type { Result } from "../model/result.ts";
import { REVIEWED_OPTION } from "../write/records.ts";
import { acceptedPairs, type Decisions } from "./decisions.ts";
import { withRoles } from "./roles.ts";

/** The formats for accepted pairs. None holds an offset, which a revised article could have made stale. */
export const ACCEPTED_FORMATS = ["sda", "mitab27", "mitab25", "psi-xml", "csv", "tsv"] as const;
export type AcceptedFormat = (typeof ACCEPTED_FORMATS)[number];

/** A result for the writers that reports exactly the accepted pairs, each with a score of 1. */
export function acceptedResult(result: Result, decisions: Decisions): Result {
  const proteins: Protein[] = [];
  const interactions = acceptedPairs(decisions).map(({ members, evidence, experiments }): Interaction => {
    const a = proteins.length;
    proteins.push(...members.map((member): Protein => ({ ...member, kind: "protein", confidence: 1, runnersUp: [] })));
    const b = members[0].entry?.accession === members[1].entry?.accession ? a : a + 1;
    const numbered = experiments.map((experiment) => withRoles(experiment, (member) => (member === 0 ? a : b)));
    return { a, b, status: "reported", score: 1, evidence, experiments: numbered, reasons: [] };
  });
  const provenance = { ...result.provenance, options: { ...result.provenance.options, [REVIEWED_OPTION]: true } };
  return { ...result, interactions, otherInteractions: [], proteins, mentions: [], species: [], provenance };
}
