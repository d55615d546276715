import type { ArticleMetadata } from "../model/article.ts";
import type { InteractionStatus } from "../model/interaction.ts";
import { singleLine } from "./plain-text.ts";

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

/** Where people can read the article with its figures, if it has a public identifier. */
export function articleUrl({ doi, pmcid, pmid }: ArticleMetadata): string | undefined {
  const path = (id: string): string => singleLine(id).split("/").map(encodeURIComponent).join("/");
  if (doi) return `https://doi.org/${path(doi)}`;
  if (pmcid) return `https://pmc.ncbi.nlm.nih.gov/articles/${path(pmcid)}/`;
  return pmid && `https://pubmed.ncbi.nlm.nih.gov/${path(pmid)}/`;
}

export const uniprotUrl = (accession: string): string =>
  `https://www.uniprot.org/uniprotkb/${encodeURIComponent(accession)}`;
