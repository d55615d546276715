/** UniProt's pattern for accessions, then the suffix of an isoform or a chain. */
const ACCESSION =
  /^(?:uniprot(?:kb)?:)?([OPQ]\d[A-Z\d]{3}\d|[A-NR-Z]\d(?:[A-Z][A-Z\d]{2}\d){1,2})(?:-\d+|-PRO_\d+|\.\d+)?$/i;

/** The entry's accession in "P04637", "uniprotkb:P04637-2" and the like, or undefined for any other text. */
export function parseAccession(text: string): string | undefined {
  return ACCESSION.exec(text)?.[1].toUpperCase();
}
