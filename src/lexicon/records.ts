/** What the lexicon builder takes. Every source, built in or a user's, is parsed into these. */

/**
 * How a database lists a name, most official first. `symbol` is the main gene name, `synonym` another gene name or a
 * protein's short name, `full-name` the recommended protein name, `other-name` an alternative one, `locus` an ordered
 * locus or ORF name, and `thesaurus` a name from a vocabulary that is not curated gene by gene, such as MeSH.
 */
export const NAME_KINDS = ["symbol", "full-name", "synonym", "other-name", "locus", "thesaurus"] as const;
export type NameKind = (typeof NAME_KINDS)[number];

export interface NameRecord {
  text: string;
  kind: NameKind;
}

/** One UniProt entry. Records that share an accession are merged: names add up, and the first value of a field stays. */
export interface ProteinRecord {
  accession: string;
  /** As the source gives it, a strain's included. Records that only add names to an entry may omit it. */
  taxid?: number;
  /** Such as "P53_HUMAN". Entries whose entry names begin alike are taken for orthologs. */
  entryName?: string;
  /** False for TrEMBL; true if omitted. */
  reviewed?: boolean;
  names: NameRecord[];
  /** Retired accessions that now mean this entry. */
  secondaryAccessions?: string[];
  /** Entrez Gene ids. */
  geneIds?: number[];
  /** How many articles cite the gene or the entry. */
  citations?: number;
  /** Words on what it does and where: GO term names, keywords or a description. */
  context?: string[];
  /** A compiled lexicon's profile, used as it is when there is no `context`. */
  contextSlots?: Uint16Array;
}

/** A family or complex, such as Ras or NF-kappaB. */
export interface FamilyRecord {
  name: string;
  synonyms: string[];
  /** The members' gene symbols. */
  members: string[];
}
