import {
  indexedText,
  keyHash,
  POPULARITY_STEPS,
  REFERENCE_STRAIN,
  REVIEWED,
  STORED_KINDS,
  type StoredKind,
  wordSlot,
} from "./layout.ts";
import { isPhrase, nameKey, nameTokens } from "./name-key.ts";
import type { ProteinRecord } from "./records.ts";

/** A merged record, with what the builder has worked out about it. */
export interface PlacedRecord {
  record: ProteinRecord;
  species: number;
  referenceStrain: boolean;
  /** Its best-known ortholog, or itself, whose citations and context stand in where it has none. */
  exemplar: ProteinRecord;
}

export type Columns = Record<string, NodeJS.ArrayBufferView>;

interface PlacedName {
  text: string;
  offset: number;
}

/** The columns of one shard. `entries` are in accession order. */
export function buildShard(entries: readonly PlacedRecord[]): Columns {
  const fields: string[] = [];
  const names: PlacedName[] = [];
  const lineStarts = new Uint32Array(entries.length + 1);
  let offset = 0;
  const write = (field: string): void => {
    fields.push(field, "\t");
    offset += Buffer.byteLength(field) + 1;
  };
  entries.forEach(({ record }, index) => {
    write(record.accession);
    write(record.geneIds?.join(",") ?? "");
    for (const { text, kind } of storedNames(record)) {
      names.push({ text: indexedText(text, kind), offset });
      write(STORED_KINDS.indexOf(kind) + text);
    }
    lineStarts[index + 1] = offset;
  });
  return {
    text: Buffer.from(fields.join("")),
    lineStarts,
    taxids: Uint32Array.from(entries, (entry) => entry.species),
    flags: Uint8Array.from(entries, flagsOf),
    popularity: Uint8Array.from(entries, ({ record, exemplar }) =>
      Math.round(POPULARITY_STEPS * Math.log2(1 + (record.citations ?? exemplar.citations ?? 0))),
    ),
    ...keyColumns(names),
    ...phraseColumns(names),
  };
}

function storedNames({ entryName, names }: ProteinRecord): { text: string; kind: StoredKind }[] {
  return entryName?.includes("_") ? [{ text: entryName, kind: "entry-name" }, ...names] : names;
}

function flagsOf({ record, referenceStrain }: PlacedRecord): number {
  return (record.reviewed === false ? 0 : REVIEWED) | (referenceStrain ? REFERENCE_STRAIN : 0);
}

function keyColumns(names: readonly PlacedName[]): Columns {
  const pairs = BigUint64Array.from(
    names,
    ({ text, offset }) => (BigInt(keyHash(nameKey(text))) << 32n) | BigInt(offset),
  );
  pairs.sort();
  return {
    keyHashes: Uint32Array.from(pairs, (pair) => Number(pair >> 32n)),
    keyNames: Uint32Array.from(pairs, (pair) => Number(pair & 0xffffffffn)),
  };
}

function phraseColumns(names: readonly PlacedName[]): Columns {
  const phrases = names.filter((name) => isPhrase(name.text));
  const words = phrases.map((phrase) => nameTokens(phrase.text).map(wordSlot));
  return {
    phraseNames: Uint32Array.from(phrases, (phrase) => phrase.offset),
    phraseLengths: Uint8Array.from(words, (slots) => slots.length),
    phraseWords: Uint16Array.from(words.flat()),
  };
}
