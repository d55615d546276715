import type { NameKind, NameRecord, ProteinRecord } from "../records.ts";

export interface UniProtEntry extends ProteinRecord {
  /** Such as "Escherichia coli (strain K12)". It stands in for a taxid that the file or the taxonomy lacks. */
  organism?: string;
}

export type EntryVisitor = (entry: UniProtEntry) => void;

const NO_NAME = /^(?:|(?:putative )?uncharacterized protein|hypothetical protein|fragments?|EC [\d.n-]+)$/i;

export function namesOfKind(kind: NameKind, texts: readonly string[]): NameRecord[] {
  return texts.map((text) => ({ text: text.trim(), kind })).filter(({ text }) => !NO_NAME.test(text));
}

/** A TrEMBL entry is named after its accession. */
export function isReviewedName(entryName: string, accession: string): boolean {
  return !entryName.startsWith(`${accession}_`);
}
