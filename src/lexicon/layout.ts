/**
 * What the builder and the reader agree on. Entries are split into shards: the core holds the model organisms, and
 * every other entry is in a shard chosen by its species, which is unpacked only for articles that name that species.
 *
 * A shard's `text` has one line an entry, in accession order: the accession, the Entrez ids, then each name after a
 * digit for its kind, every field ended by a tab. Indexes point at a name by the byte offset of that digit.
 */
import { hashText } from "../learn/hash.ts";
import { type FamilyRecord, NAME_KINDS } from "./records.ts";

export const LEXICON_KIND = "lexicon/1";
export const CORE_SHARD = 0;
export const SHARD_COUNT = 32;

/** An `entry-name` such as P53_HUMAN is indexed by its first half, which orthologs share. */
export const STORED_KINDS = [...NAME_KINDS, "entry-name"] as const;
export type StoredKind = (typeof STORED_KINDS)[number];

export const REVIEWED = 1;
/** The entry is of the strain that has the most entries in its species, such as K-12. */
export const REFERENCE_STRAIN = 2;

/** Popularity is stored in a byte, as this many steps to each doubling of the citations. */
export const POPULARITY_STEPS = 8;

/** Words are stored as hashes below this. */
export const WORD_SLOTS = 2 ** 16;

export interface LexiconInfo {
  releases: Record<string, string>;
  entries: number;
}

export function outerShardOf(taxid: number): number {
  return 1 + (taxid % (SHARD_COUNT - 1));
}

export function sectionName(shard: number, column: string): string {
  return `proteins.${shard}.${column}`;
}

export function keyHash(key: string): number {
  return hashText(key) >>> 0;
}

export function wordSlot(word: string): number {
  const hash = hashText(word);
  return (hash ^ (hash >>> 16)) & (WORD_SLOTS - 1);
}

/** The part of a stored name that articles use. */
export function indexedText(text: string, kind: StoredKind): string {
  return kind === "entry-name" ? text.slice(0, text.lastIndexOf("_")) : text;
}

/** The index of the first of the ascending `values` that is not below `value`. */
export function lowerBound(values: Uint32Array, value: number, from = 0, to = values.length): number {
  let low = from;
  let high = to;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** As `lowerBound`. Hashes are spread evenly, so it starts where this one should be, and touches little memory. */
export function hashLowerBound(hashes: Uint32Array, hash: number): number {
  const indexOf = (value: number): number => Math.floor((value / 2 ** 32) * hashes.length);
  const first = indexOf(hash);
  const guess = hashes.length === 0 ? 0 : first + indexOf(hash - hashes[first]);
  for (let reach = 16; ; reach *= 8) {
    const from = Math.max(0, Math.min(guess, hashes.length) - reach);
    const to = Math.min(hashes.length, Math.max(guess, 0) + reach);
    const isInside = (from === 0 || hashes[from - 1] < hash) && (to === hashes.length || hashes[to] >= hash);
    if (isInside) return lowerBound(hashes, hash, from, to);
  }
}

export const SECTIONS = {
  nameFilter: "proteins.name-filter",
  /** JSON: `Directory`. */
  directory: "proteins.directory",
  /** JSON: `StoredFamily[]`. */
  families: "proteins.families",
  /** Lines of a retired accession, a tab and the current one, with a line feed before each. */
  retired: "proteins.retired",
};

export interface Directory {
  /** Each species' taxid, and its number of entries in the core and outside it. */
  species: [number, number, number][];
  /** The species of each ending of an entry name. */
  endings: [string, number][];
}

export interface StoredFamily extends FamilyRecord {
  keys: string[];
}
