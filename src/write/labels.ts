import type { InteractionStatus } from "../model/interaction.ts";

/** Why a pair is, or is not, among the reported ones, in the words that the report and the workbench show. */
export const STATUS_LABELS: Record<InteractionStatus, string> = {
  reported: "reported",
  weak: "weak evidence",
  negated: "negated",
  speculated: "speculated",
  family: "family or complex",
  unidentified: "no accession",
};

/** The outcome of a comparison with a database, or nothing if there was none. */
export function knownLabels(known: boolean | undefined): string[] {
  if (known === undefined) return [];
  return [known ? "known" : "NEW"];
}

export const uniprotUrl = (accession: string): string =>
  `https://www.uniprot.org/uniprotkb/${encodeURIComponent(accession)}`;
