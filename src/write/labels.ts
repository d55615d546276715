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

export const uniprotUrl = (accession: string): string =>
  `https://www.uniprot.org/uniprotkb/${encodeURIComponent(accession)}`;
