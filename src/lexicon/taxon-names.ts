/** The layout of the taxonomy's name index, shared by its builder and its reader. */
import { mix } from "../learn/hash.ts";

/** Where several taxa share a name, the earlier kind wins. */
export const TAXON_NAME_KINDS = ["scientific", "synonym", "common", "acronym", "abbreviated", "cell-line"] as const;
export type TaxonNameKind = (typeof TAXON_NAME_KINDS)[number];

export interface TaxonName {
  text: string;
  taxid: number;
  kind: TaxonNameKind;
}

/** What is needed at once: the taxa that have proteins, and where the other names are. */
export interface HotTaxonomy {
  taxa: [taxid: number, species: number, name: string][];
  /** The first key of each shard of the sorted names. */
  shardKeys: string[];
}

export const TAXONOMY_SECTIONS = {
  hot: "taxonomy/hot",
  filter: "taxonomy/filter",
  /** Taxids below species rank and retired ones, ascending, each as its step from the one before; then their species. */
  rollUp: "taxonomy/roll-up",
  shard: (index: number): string => `taxonomy/names-${index}`,
};

/** The alphabets, by range: Unicode's own classes take milliseconds to compile. */
const LETTER = "a-z\\u00c0-\\u1fff";
const PIECE = new RegExp(`\\d+|[${LETTER}]+`, "g");
const NOT_IN_KEY = new RegExp(`[^\\d${LETTER}]+`, "g");
const MAX_KEYS_IN_WORD = 1;

/** Letters and digits in lower case, so that "HEK 293T", "HEK-293T" and "Hek293T" meet. */
export function nameKey(text: string): string {
  return text.toLowerCase().replace(NOT_IN_KEY, "");
}

export function formatNameLine({ text, taxid, kind }: TaxonName): string {
  return `${text}\t${taxid}\t${TAXON_NAME_KINDS.indexOf(kind)}\n`;
}

export function parseNameLine(line: string): TaxonName {
  const [text, taxid, kind] = line.split("\t");
  return { text, taxid: Number(taxid), kind: TAXON_NAME_KINDS[Number(kind)] };
}

/** Hashes a key piece by piece: a name's hash is the same however it is cut into tokens. Start from 0. */
export function extendKeyHash(hash: number, piece: string, start = 0, end = piece.length): number {
  let extended = hash;
  for (let index = start; index < end; index++) {
    extended = Math.imul(extended ^ piece.charCodeAt(index), 0x01000193) + 1;
  }
  return extended | 0;
}

/** The questions that the filter answers about a key. */
export const WHOLE_NAME = 1;
export const NAME_BEGINNING = 2;
export const GENUS = 4;
export type FilterRole = typeof WHOLE_NAME | typeof NAME_BEGINNING | typeof GENUS;

/** A Bloom filter that keeps a key's bits in two neighbouring words, so that a look-up is one memory access. */
export class NameFilter {
  /** The length of `words` is a power of two. */
  constructor(readonly words: Int32Array) {}

  static withRoomFor(keys: number): NameFilter {
    return new NameFilter(new Int32Array(2 ** Math.ceil(Math.log2(2 + keys / MAX_KEYS_IN_WORD))));
  }

  /** Enters the name, and each beginning of it that a token may end. */
  addName(text: string): void {
    const pieces = text.toLowerCase().match(PIECE) ?? [];
    let hash = 0;
    for (let index = 0; index < pieces.length; index++) {
      hash = extendKeyHash(hash, pieces[index]);
      this.add(hash, index === pieces.length - 1 ? WHOLE_NAME : NAME_BEGINNING);
    }
  }

  add(keyHash: number, role: FilterRole): void {
    const hash = mix(keyHash, role);
    const slot = (keyHash ^ (keyHash >>> 15)) & (this.words.length - 1);
    this.words[slot] |= bitsOf(hash);
    this.words[slot ^ 1] |= bitsOf(hash >> 12);
  }

  mayHold(keyHash: number, role: FilterRole): boolean {
    const hash = mix(keyHash, role);
    const slot = (keyHash ^ (keyHash >>> 15)) & (this.words.length - 1);
    return (~this.words[slot] & bitsOf(hash)) === 0 && (~this.words[slot ^ 1] & bitsOf(hash >> 12)) === 0;
  }
}

/** A shift uses the low five bits of its count. */
function bitsOf(hash: number): number {
  return (1 << hash) | (1 << (hash >> 5)) | (1 << (hash >> 10)) | (1 << (hash >> 15));
}
