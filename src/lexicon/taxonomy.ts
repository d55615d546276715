import type { Bundle } from "../assets/bundle.ts";
import { once, resourceRows } from "../assets/resource-table.ts";
import { listedSpecies } from "./listed-taxa.ts";
import {
  formatNameLine,
  type HotTaxonomy,
  NameFilter,
  nameKey,
  parseNameLine,
  TAXONOMY_SECTIONS,
  type TaxonName,
} from "./taxon-names.ts";
import type { TaxonomyRecords } from "./taxonomy-builder.ts";

export interface Taxonomy {
  /** The species of a strain, subspecies or retired taxid. Any other taxid is returned as it is. */
  speciesOf(taxid: number): number;
  /** The scientific name. A strain without proteins gets its species' name. */
  nameOf(taxid: number): string | undefined;
  /** The species that a user means by a taxid, a scientific or common name, or an entry-name ending such as "SCHPO". */
  find(nameOrId: string): number | undefined;
  /** The names with this `nameKey`, likeliest first. */
  namesWithKey(key: string): TaxonName[];
  /** Tells which keys are worth looking up. */
  filter(): NameFilter;
  /** Everything it holds, to build another lexicon from. */
  records(): TaxonomyRecords;
}

const LINE_FEED = 0x0a;

/** The taxid of each ending of a Swiss-Prot entry name, such as "MOUSE". */
export const entryNameEndings = once(
  () => new Map(resourceRows("entry-name-endings.tsv").map(([ending, taxid]) => [ending, Number(taxid)])),
);

export function openTaxonomy(bundle: Pick<Bundle<unknown>, "section">): Taxonomy {
  const hot = once((): HotTaxonomy => JSON.parse(Buffer.from(bundle.section(TAXONOMY_SECTIONS.hot)).toString()));
  const hotTaxa = once(() => new Map(hot().taxa.map(([taxid, species, name]) => [taxid, { species, name }])));
  const rollUp = once(() => unpackRollUp(new Int32Array(bundle.section(TAXONOMY_SECTIONS.rollUp))));
  const shard = (index: number): Buffer => Buffer.from(bundle.section(TAXONOMY_SECTIONS.shard(index)));

  function speciesOf(taxid: number): number {
    const species = hotTaxa().get(taxid)?.species;
    if (species !== undefined) return species;
    const index = lastAtMost(rollUp().taxids, taxid);
    return rollUp().taxids[index] === taxid ? rollUp().species[index] : taxid;
  }

  function nameOf(taxid: number): string | undefined {
    const name = hotTaxa().get(taxid)?.name;
    if (name) return name;
    const species = speciesOf(taxid);
    if (species !== taxid) return nameOf(species);
    // Only a species without proteins gets here, too seldom to pay for an index by taxid.
    const ending = formatNameLine({ text: "", taxid, kind: "scientific" });
    for (const index of hot().shardKeys.keys()) {
      const offset = shard(index).indexOf(ending);
      if (offset >= 0) return nameAround(shard(index), offset).name.text;
    }
    return undefined;
  }

  function namesWithKey(key: string): TaxonName[] {
    const index = lastAtMost(hot().shardKeys, key);
    return index < 0 ? [] : searchShard(shard(index), key);
  }

  function find(nameOrId: string): number | undefined {
    const id = /^(?:(?:ncbi)?tax(?:id|on):)?(\d+)$/i.exec(nameOrId.trim())?.[1];
    if (id !== undefined) return nameOf(Number(id)) === undefined ? undefined : speciesOf(Number(id));
    const key = nameKey(nameOrId);
    const taxid =
      listedSpecies().find((name) => nameKey(name.text) === key)?.taxid ??
      namesWithKey(key)[0]?.taxid ??
      entryNameEndings().get(key.toUpperCase()) ??
      hot().taxa.find(([, , name]) => name !== "" && nameKey(name) === key)?.[0];
    return taxid === undefined ? undefined : speciesOf(taxid);
  }

  function records(): TaxonomyRecords {
    const { taxids, species } = rollUp();
    const indexed = hot().shardKeys.flatMap((_, index) => shard(index).toString().trimEnd().split("\n"));
    const named = hot().taxa.filter(([, , text]) => text !== "");
    return {
      rollUp: new Map(Array.from(taxids, (taxid, index) => [taxid, species[index]])),
      names: [
        ...indexed.map(parseNameLine),
        ...named.map(([taxid, , text]) => ({ text, taxid, kind: "scientific" as const })),
      ],
    };
  }

  const filter = once(() => new NameFilter(new Int32Array(bundle.section(TAXONOMY_SECTIONS.filter))));
  return { speciesOf, nameOf, find, namesWithKey, filter, records };
}

function unpackRollUp(packed: Int32Array): { taxids: Int32Array; species: Int32Array } {
  const taxids = packed.slice(0, packed.length / 2);
  for (let index = 1; index < taxids.length; index++) taxids[index] += taxids[index - 1];
  return { taxids, species: packed.subarray(taxids.length) };
}

/** The index of the last of the `sorted` values that is not above `value`, or -1. */
function lastAtMost<T>(sorted: ArrayLike<T>, value: T): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] > value) high = middle;
    else low = middle + 1;
  }
  return low - 1;
}

/** The line that holds the byte at `offset`. */
function nameAround(lines: Buffer, offset: number): { name: TaxonName; start: number; end: number } {
  const start = offset === 0 ? 0 : lines.lastIndexOf(LINE_FEED, offset - 1) + 1;
  const end = lines.indexOf(LINE_FEED, offset) + 1;
  return { name: parseNameLine(lines.toString("utf8", start, end - 1)), start, end };
}

/** Binary search over the shard's bytes, which are never split into lines. */
function searchShard(lines: Buffer, key: string): TaxonName[] {
  let low = 0;
  let high = lines.length;
  while (low < high) {
    const { name, start, end } = nameAround(lines, (low + high) >>> 1);
    if (nameKey(name.text) < key) low = end;
    else high = start;
  }
  const names: TaxonName[] = [];
  while (low < lines.length) {
    const { name, end } = nameAround(lines, low);
    if (nameKey(name.text) !== key) break;
    names.push(name);
    low = end;
  }
  return names;
}
