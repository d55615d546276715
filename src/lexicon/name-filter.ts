/**
 * Tells, without strings, whether a run of tokens is a name of the lexicon: the recogniser asks at every word. It is a
 * hash table of 16-bit cells, each a fingerprint and flags, so about one answer in 500 is a false yes.
 * A name's key is a polynomial hash of its lower-case letters and digits, whatever lies between them.
 */
import { mix } from "../learn/hash.ts";
import { asciiSpelling } from "../text/fold.ts";
import type { NameKind } from "./records.ts";

/** A longer name goes on with a word. Those that go on with a minor part are not listed, which halves the table. */
export const GOES_ON = 1;
const SYMBOL = 2;
const SYNONYM = 4;
const DESCRIPTION = 8;
const WELL_KNOWN = 16;
const FLAG_BITS = 5;
const FLAG_MASK = 2 ** FLAG_BITS - 1;

const FLAGS_OF_KIND: Record<FilterName["kind"], number> = {
  symbol: SYMBOL,
  synonym: SYNONYM,
  locus: SYNONYM,
  "full-name": DESCRIPTION,
  "other-name": DESCRIPTION,
  thesaurus: DESCRIPTION,
  family: DESCRIPTION | WELL_KNOWN,
};
const WELL_KNOWN_CITATIONS = 100;
/** Articles do not spell out longer names. */
const MAX_NAME_LENGTH = 50;
const CELLS_PER_KEY = 1.5;
const KEY_BASE = 0x01000193;

const GREEK = "alpha|beta|gamma|delta|epsilon|zeta|theta|kappa|lambda|sigma";
const PART = new RegExp(`${GREEK}|\\d+|[a-z]+?(?=${GREEK}|[^a-z]|$)`, "g");
const MINOR_PART = new RegExp(`^(?:\\d|[a-z]$|[ivx]+$|${GREEK})`);

export interface FilterName {
  text: string;
  kind: NameKind | "family";
  citations?: number;
}

/** What a token adds to a key: see `extendKey`. */
export interface KeyPart {
  hash: number;
  multiplier: number;
}

export function keyPart(lowerCase: string): KeyPart {
  let hash = 0;
  let multiplier = 1;
  for (let index = 0; index < lowerCase.length; index++) {
    hash = extendKey(hash, lowerCase.charCodeAt(index), KEY_BASE);
    multiplier = Math.imul(multiplier, KEY_BASE);
  }
  return { hash, multiplier };
}

/** The key of nothing is zero. */
export function extendKey(key: number, hash: number, multiplier: number): number {
  return (Math.imul(key, multiplier) + hash) | 0;
}

/** A number, a single letter or a Greek one: any name may go on with it. */
export function isMinorPart(lowerCase: string): boolean {
  return MINOR_PART.test(lowerCase);
}

/** GOES_ON, and other bits if the key is a whole name: they tell what kinds of name it is. */
export function nameFlags(filter: Uint16Array, key: number): number {
  return filter[cellOf(filter, key)] & FLAG_MASK;
}

export function buildNameFilter(names: Iterable<FilterName>): Uint16Array {
  // Key and flags in one number, so that sorting brings a key's flags together.
  const entries: number[] = [];
  const add = (key: number, flags: number): number => entries.push((key >>> 0) * 2 ** FLAG_BITS + flags);
  for (const { text, kind, citations = 0 } of names) {
    if (text.length > MAX_NAME_LENGTH) continue;
    let key = 0;
    for (const part of asciiSpelling(text).toLowerCase().match(PART) ?? []) {
      if (key !== 0 && !isMinorPart(part)) add(key, GOES_ON);
      const { hash, multiplier } = keyPart(part);
      key = extendKey(key, hash, multiplier);
    }
    add(key, FLAGS_OF_KIND[kind] | (citations >= WELL_KNOWN_CITATIONS ? WELL_KNOWN : 0));
  }
  const sorted = Float64Array.from(entries).sort();
  const keys = Int32Array.from(sorted, (entry) => entry / 2 ** FLAG_BITS);
  const distinct = keys.reduce((count, key, index) => count + Number(key !== keys[index - 1]), 0);
  const filter = new Uint16Array(Math.ceil(CELLS_PER_KEY * distinct) + 1);
  keys.forEach((key, index) => {
    filter[cellOf(filter, key)] |= fingerprintOf(key) | (sorted[index] & FLAG_MASK);
  });
  return filter;
}

function fingerprintOf(key: number): number {
  return (Math.imul(key, 0x9e3779b1) >>> 16) & ~FLAG_MASK;
}

/** The key's cell, or the free one where it would be. */
function cellOf(filter: Uint16Array, key: number): number {
  const fingerprint = fingerprintOf(key);
  let cell = (mix(0, key) >>> 1) % filter.length;
  while (filter[cell] !== 0 && (filter[cell] & ~FLAG_MASK) !== fingerprint)
    cell = cell + 1 < filter.length ? cell + 1 : 0;
  return cell;
}
