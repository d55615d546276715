/** The taxonomy's names and the listed ones as one index, which is asked by token type. */
import { once } from "../../assets/resource-table.ts";
import { type ListedName, listedCellLines, listedSpecies } from "../../lexicon/listed-taxa.ts";
import {
  extendKeyHash,
  type FilterRole,
  NAME_BEGINNING,
  nameFilterOf,
  nameKey,
  WHOLE_NAME,
} from "../../lexicon/taxon-names.ts";
import type { Taxonomy } from "../../lexicon/taxonomy.ts";
import { indexedReading, listedReading, type Reading } from "./readings.ts";

/** What a key may be, as bits beside `WHOLE_NAME` and `NAME_BEGINNING`: the plural of a name. */
export const PLURAL_NAME = 4;
const MAX_CACHED_TEXTS = 20_000;
/** Few names are listed, so their filter can afford to be nearly exact. */
const LISTED_KEYS_IN_FILTER_WORD = 0.25;

const listed = once(() => {
  const names = [...listedSpecies(), ...listedCellLines()];
  const byKey = new Map<string, ListedName[]>();
  for (const name of names) {
    const key = nameKey(name.text);
    byKey.set(key, [...(byKey.get(key) ?? []), name]);
  }
  return { byKey, filter: nameFilterOf(names, LISTED_KEYS_IN_FILTER_WORD) };
});

export class NameIndex {
  /** By token type: its part of a key, empty for punctuation. */
  readonly keys: string[] = [];
  /** By token type: what a key that begins with it may be. */
  roles = new Uint8Array(0);
  private readonly cache = new Map<string, Reading[]>();
  private readonly listedFilter = listed().filter;
  private readonly taxonomyFilter;

  constructor(
    readonly taxonomy: Taxonomy,
    readonly spellings: readonly string[],
  ) {
    this.taxonomyFilter = taxonomy.filter();
  }

  /** Takes in the token types that are new since the last call. */
  update(): void {
    const { keys, spellings } = this;
    if (this.roles.length < spellings.length) {
      const grown = new Uint8Array(2 * spellings.length);
      grown.set(this.roles);
      this.roles = grown;
    }
    for (let type = keys.length; type < spellings.length; type++) {
      const key = nameKey(spellings[type]);
      keys.push(key);
      this.roles[type] = key === "" ? 0 : this.rolesOf(0, key);
    }
  }

  /** What the key with the hash `before`, extended by `piece`, may be. */
  rolesOf(before: number, piece: string): number {
    const hash = extendKeyHash(before, piece);
    const plural = piece.endsWith("s") && this.mayHold(extendKeyHash(before, piece.slice(0, -1)), WHOLE_NAME);
    return (
      (this.mayHold(hash, WHOLE_NAME) ? WHOLE_NAME : 0) |
      (this.mayHold(hash, NAME_BEGINNING) ? NAME_BEGINNING : 0) |
      (plural ? PLURAL_NAME : 0)
    );
  }

  /** What the text may mean, given the `roles` of its key. */
  readingsOf(written: string, roles: number): Reading[] {
    let readings = this.cache.get(written);
    if (readings) return readings;
    if (this.cache.size >= MAX_CACHED_TEXTS) this.cache.clear();
    readings = roles & WHOLE_NAME ? this.lookUp(written, false) : [];
    if (readings.length === 0 && roles & PLURAL_NAME && /\Ss$/.test(written))
      readings = this.lookUp(written.slice(0, -1), true);
    this.cache.set(written, readings);
    return readings;
  }

  /** Listed names hide the taxonomy's. */
  private lookUp(written: string, plural: boolean): Reading[] {
    const key = nameKey(written);
    const names = listed().byKey.get(key);
    if (names) return names.flatMap((name) => listedReading(written, plural, name, this.taxonomy) ?? []);
    return this.taxonomy.namesWithKey(key).flatMap((name) => indexedReading(written, plural, name) ?? []);
  }

  private mayHold(hash: number, role: FilterRole): boolean {
    return this.listedFilter.mayHold(hash, role) || this.taxonomyFilter.mayHold(hash, role);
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
