import { nameKey } from "./name-key.ts";
import { NAME_KINDS, type NameRecord, type ProteinRecord } from "./records.ts";

/** Longer strings are descriptions, which no article uses as a name. */
const MAX_NAME_LENGTH = 120;

/** One record an accession, in accession order, each with its distinct names and the most official first. */
export async function mergeRecords(
  records: Iterable<ProteinRecord> | AsyncIterable<ProteinRecord>,
): Promise<ProteinRecord[]> {
  const merged = new Map<string, ProteinRecord>();
  for await (const record of records) {
    const known = merged.get(record.accession);
    merged.set(record.accession, known ? combine(known, record) : record);
  }
  foldRetired(merged);
  return [...merged.values()]
    .map((record) => ({ ...record, names: distinctNames(record.names) }))
    .sort((first, second) => (first.accession < second.accession ? -1 : 1));
}

function combine(first: ProteinRecord, second: ProteinRecord): ProteinRecord {
  return {
    accession: first.accession,
    taxid: first.taxid ?? second.taxid,
    entryName: first.entryName ?? second.entryName,
    reviewed: first.reviewed ?? second.reviewed,
    citations: first.citations ?? second.citations,
    names: first.names.concat(second.names),
    secondaryAccessions: union(first.secondaryAccessions, second.secondaryAccessions),
    geneIds: union(first.geneIds, second.geneIds),
    context: union(first.context, second.context),
    contextSlots: first.contextSlots ?? second.contextSlots,
  };
}

/** Names that a synonym table gives to a retired accession go to the entry that replaced it. */
function foldRetired(merged: Map<string, ProteinRecord>): void {
  for (const { accession, secondaryAccessions = [] } of merged.values()) {
    for (const secondary of secondaryAccessions) {
      const [current, retired] = [merged.get(accession), merged.get(secondary)];
      if (!current || !retired || retired.entryName !== undefined || secondary === accession) continue;
      merged.set(accession, combine(current, retired));
      merged.delete(secondary);
    }
  }
}

function union<T>(first: T[] | undefined, second: T[] | undefined): T[] | undefined {
  return first && second ? [...new Set([...first, ...second])] : (first ?? second);
}

function distinctNames(names: readonly NameRecord[]): NameRecord[] {
  const distinct = new Map<string, NameRecord>();
  for (const name of names.toSorted((a, b) => NAME_KINDS.indexOf(a.kind) - NAME_KINDS.indexOf(b.kind))) {
    const text = name.text.replace(/\s+/g, " ").trim();
    // A symbol's case and dashes tell species apart; a description's do not.
    const identity = /[a-z]{4}.* /.test(text) ? nameKey(text) : text;
    if (text !== "" && text.length <= MAX_NAME_LENGTH && !distinct.has(identity))
      distinct.set(identity, { text, kind: name.kind });
  }
  return [...distinct.values()];
}
