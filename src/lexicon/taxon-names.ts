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

/** Letters and digits in lower case, so that "HEK 293T", "HEK-293T" and "Hek293T" meet. */
export function nameKey(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
}

export function formatNameLine({ text, taxid, kind }: TaxonName): string {
  return `${text}\t${taxid}\t${TAXON_NAME_KINDS.indexOf(kind)}\n`;
}

export function parseNameLine(line: string): TaxonName {
  const [text, taxid, kind] = line.split("\t");
  return { text, taxid: Number(taxid), kind: TAXON_NAME_KINDS[Number(kind)] };
}

/** Hashes a key piece by piece: a name's hash is the same however it is cut into tokens. Start from 0. */
export function extendKeyHash(hash: number, piece: string): number {
  let extended = hash;
  for (let index = 0; index < piece.length; index++) {
    extended = Math.imul(extended ^ piece.charCodeAt(index), 0x01000193) + 1;
  }
  return extended | 0;
}

/** Where a token may end. */
const PIECE = /\p{N}+|\p{L}+/gu;

/** The key hashes of a name's beginnings, the whole name last. */
function prefixHashes(text: string): number[] {
  let hash = 0;
  return (text.match(PIECE) ?? []).map((piece) => {
    hash = extendKeyHash(hash, piece.toLowerCase());
    return hash;
  });
}

/** The two questions that the filter answers about a key. */
export const WHOLE_NAME = 1;
export const NAME_BEGINNING = 2;
export type FilterRole = typeof WHOLE_NAME | typeof NAME_BEGINNING;

/** A Bloom filter that keeps a key's bits in one word, so that a look-up is one memory access. */
export class NameFilter {
  constructor(readonly words: Int32Array) {}

  add(keyHash: number, role: FilterRole): void {
    const hash = mix(keyHash, role);
    this.words[(hash >>> 0) % this.words.length] |= bitsOf(hash);
  }

  mayHold(keyHash: number, role: FilterRole): boolean {
    const hash = mix(keyHash, role);
    const bits = bitsOf(hash);
    return (this.words[(hash >>> 0) % this.words.length] & bits) === bits;
  }
}

function bitsOf(hash: number): number {
  const choice = mix(hash, 0);
  return (1 << choice) | (1 << (choice >> 5)) | (1 << (choice >> 10)) | (1 << (choice >> 15)) | (1 << (choice >> 20));
}

export function nameFilterOf(names: readonly { text: string }[], keysInWord: number): NameFilter {
  const hashes = names.map((name) => prefixHashes(name.text));
  const beginnings = new Set(hashes.flatMap((prefixes) => prefixes.slice(0, -1)));
  const filter = new NameFilter(new Int32Array(Math.ceil((names.length + beginnings.size + 1) / keysInWord)));
  for (const hash of beginnings) filter.add(hash, NAME_BEGINNING);
  for (const prefixes of hashes) filter.add(prefixes[prefixes.length - 1], WHOLE_NAME);
  return filter;
}
