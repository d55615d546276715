/** The taxonomy's names and the listed ones as one index, which is asked by token type. */
import { once } from "../../assets/resource-table.ts";
import { type ListedName, listedCellLines, listedSpecies } from "../../lexicon/listed-taxa.ts";
import {
  extendKeyHash,
  type FilterRole,
  GENUS,
  NAME_BEGINNING,
  NameFilter,
  nameKey,
  WHOLE_NAME,
} from "../../lexicon/taxon-names.ts";
import type { Taxonomy } from "../../lexicon/taxonomy.ts";
import { indexedReading, listedReading, type Reading } from "./readings.ts";

/** What a token may be, as bits beside the filter's roles. */
export const PLURAL_NAME = 64;
export const GENUS_INITIAL = 8;
export const HOLDS_CELL_LINE = 16;
/** Punctuation that may stand inside a name. */
export const JOINER = 32;

const JOINERS = "-‐‑–−./'’_;";
/** These are a quarter of the tokens that would need a look at the next one, for the sake of a few freak names. */
const BEGINS_NOTHING = /^(?:[a-z]{1,2}|[Tt]he)$/;
const MAX_CACHED_TEXTS = 20_000;
/** "HeLa" and "LNCaP" are part of no other word. */
const MIXED_CASE_NAME = /^(?=.{4})(?=.+[A-Z])(?=.*[a-z])[A-Za-z]+$/;

const listed = once(() => {
  const names = [...listedSpecies(), ...listedCellLines()];
  const byKey = new Map<string, ListedName[]>();
  const filter = NameFilter.withRoomFor(2 * names.length);
  for (const name of names) {
    filter.addName(name.text);
    const key = nameKey(name.text);
    byKey.set(key, [...(byKey.get(key) ?? []), name]);
  }
  const mixedCase = names.filter(({ text, use }) => use === "cell-line" && MIXED_CASE_NAME.test(text));
  return {
    byKey,
    filter,
    mixedCaseCellLine: new RegExp(mixedCase.map(({ text }) => text).join("|")),
  };
});

export class NameIndex {
  /** By token type: its part of a key, empty for punctuation. */
  readonly keys: string[] = [];
  /** By token type: the hash of its key. */
  hashes = new Int32Array(0);
  /** By token type: what it may be or begin. */
  roles = new Uint8Array(0);
  private readonly cache = new Map<string, Reading[]>();
  private readonly listed = listed();
  private readonly taxonomyFilter: NameFilter;

  constructor(
    private readonly taxonomy: Taxonomy,
    readonly spellings: readonly string[],
  ) {
    this.taxonomyFilter = taxonomy.filter();
  }

  /** Takes in the token types that are new since the last call. */
  update(): void {
    const { keys, spellings } = this;
    if (this.roles.length < spellings.length) {
      const { roles, hashes } = this;
      this.roles = new Uint8Array(2 * spellings.length);
      this.hashes = new Int32Array(2 * spellings.length);
      this.roles.set(roles);
      this.hashes.set(hashes);
    }
    for (let type = keys.length; type < spellings.length; type++) {
      const spelling = spellings[type];
      const key = nameKey(spelling);
      keys.push(key);
      this.hashes[type] = extendKeyHash(0, key);
      this.roles[type] = this.rolesOfToken(spelling, key);
    }
  }

  /** What the key with the hash `before`, extended by `piece`, may be. */
  rolesOf(before: number, piece: string): number {
    const stem = extendKeyHash(before, piece, 0, piece.length - 1);
    const hash = extendKeyHash(stem, piece, piece.length - 1);
    return (
      (this.mayHold(hash, WHOLE_NAME) ? WHOLE_NAME : 0) |
      (this.mayHold(hash, NAME_BEGINNING) ? NAME_BEGINNING : 0) |
      (piece.length > 1 && piece[piece.length - 1] === "s" && this.mayHold(stem, WHOLE_NAME) ? PLURAL_NAME : 0)
    );
  }

  /** Remembers that a token is no name by itself, which spares later look-ups. */
  ruleOut(type: number): void {
    this.roles[type] &= ~(WHOLE_NAME | PLURAL_NAME);
  }

  /** What the text may mean, given the `roles` of its key. */
  readingsOf(written: string, roles: number): Reading[] {
    let readings = this.cache.get(written);
    if (readings) return readings;
    if (this.cache.size >= MAX_CACHED_TEXTS) this.cache.clear();
    readings = roles & WHOLE_NAME ? this.lookUp(written, false) : [];
    // The taxonomy's short "rats" is doubtful, but the plural of the listed "rat" is not.
    if (readings.every(({ doubtful }) => doubtful) && roles & PLURAL_NAME && written.endsWith("s")) {
      const plurals = this.lookUp(written.slice(0, -1), true);
      if (plurals.length > 0) readings = plurals;
    }
    this.cache.set(written, readings);
    return readings;
  }

  cellLineInside(spelling: string): RegExpExecArray | null {
    return this.listed.mixedCaseCellLine.exec(spelling);
  }

  private rolesOfToken(spelling: string, key: string): number {
    if (key === "") return JOINERS.includes(spelling) ? JOINER : 0;
    const roles = this.rolesOf(0, key);
    if (BEGINS_NOTHING.test(spelling)) return roles & ~NAME_BEGINNING;
    if (spelling === key) return roles;
    if (/^[A-Z][a-z]?$/.test(spelling)) return roles | GENUS_INITIAL;
    const genus = this.taxonomyFilter.mayHold(extendKeyHash(0, key), GENUS) ? GENUS : 0;
    return roles | genus | (this.cellLineInside(spelling) ? HOLDS_CELL_LINE : 0);
  }

  /** Listed names hide the taxonomy's. */
  private lookUp(written: string, plural: boolean): Reading[] {
    const key = nameKey(written);
    const names = this.listed.byKey.get(key);
    if (names) return names.flatMap((name) => listedReading(written, plural, name, this.taxonomy) ?? []);
    return this.taxonomy.namesWithKey(key).flatMap((name) => indexedReading(written, plural, name) ?? []);
  }

  private mayHold(hash: number, role: FilterRole): boolean {
    return this.listed.filter.mayHold(hash, role) || this.taxonomyFilter.mayHold(hash, role);
  }
}

const indexes = new WeakMap<Taxonomy, NameIndex>();

export function nameIndexFor(taxonomy: Taxonomy, spellings: readonly string[]): NameIndex {
  let index = indexes.get(taxonomy);
  if (index?.spellings !== spellings) {
    index = new NameIndex(taxonomy, spellings);
    indexes.set(taxonomy, index);
  }
  index.update();
  return index;
}
