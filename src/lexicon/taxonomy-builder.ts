/**
 * Compiles the taxonomy's sections of a lexicon. The names are sorted and cut into small shards behind a Bloom filter,
 * so an article unpacks only the few shards that hold names it uses.
 */
import { resourceRows } from "../assets/resource-table.ts";
import {
  extendKeyHash,
  formatNameLine,
  GENUS,
  type HotTaxonomy,
  NameFilter,
  nameKey,
  TAXON_NAME_KINDS,
  TAXONOMY_SECTIONS,
  type TaxonName,
} from "./taxon-names.ts";

export interface TaxonomyRecords {
  /** The species of each taxid that is below species rank or retired. */
  rollUp: Map<number, number>;
  /** The names of species, of the taxa below them, and of cell lines. */
  names: TaxonName[];
}

export interface BuiltTaxonomy {
  sections: Record<string, NodeJS.ArrayBufferView>;
  speciesOf(taxid: number): number;
}

interface KeyedName extends TaxonName {
  key: string;
}

const MAX_SHARDS = 250;
const MIN_NAMES_IN_SHARD = 2000;
/** Names of samples rather than of species; no article uses them as names. */
const PLACEHOLDER =
  /\b(?:sp|genosp|cf|aff|nr|str|gen)\.|uncultured|unidentified|unclassified|environmental|metagenome|biont|vector|[a-z]bacterium \S*[A-Z\d]|\b(?:bacterium|archaeon|clone|isolate|phytoplasma|Plasmid)\b| x |["[/&]|\d{4}|^[A-Z][a-z]+ [A-Z][a-z]+\d/;
const BINOMIAL = /^([A-Z][a-z]{2,}) ([a-z]{3,})$/;

/** `usedTaxids` are those that have proteins: they win a shared name, and are at hand without unpacking a shard. */
export function buildTaxonomy(records: TaxonomyRecords, usedTaxids: ReadonlySet<number>): BuiltTaxonomy {
  const { rollUp, names } = withNewerTaxa(records);
  const speciesOf = (taxid: number): number => rollUp.get(taxid) ?? taxid;
  const hotTaxids = new Set([...usedTaxids].flatMap((taxid) => [taxid, speciesOf(taxid)]));
  const hotNames = new Map<number, string>();
  for (const { text, taxid, kind } of names) {
    if (kind === "scientific" && hotTaxids.has(taxid)) hotNames.set(taxid, text);
  }
  const shards = cutIntoShards(indexedNames(names, speciesOf, prominence(names, rollUp, hotTaxids)));
  const hot: HotTaxonomy = {
    taxa: [...hotTaxids]
      .sort((first, second) => first - second)
      .map((taxid) => [taxid, speciesOf(taxid), hotNames.get(taxid) ?? ""]),
    shardKeys: shards.map((shard) => shard[0].key),
  };
  const sections: BuiltTaxonomy["sections"] = {
    [TAXONOMY_SECTIONS.hot]: Buffer.from(JSON.stringify(hot)),
    [TAXONOMY_SECTIONS.filter]: filterOf(shards.flat()).words,
    [TAXONOMY_SECTIONS.rollUp]: packRollUp(rollUp),
  };
  shards.forEach((shard, index) => {
    sections[TAXONOMY_SECTIONS.shard(index)] = Buffer.from(shard.map(formatNameLine).join(""));
  });
  return { sections, speciesOf };
}

function withNewerTaxa(records: TaxonomyRecords): TaxonomyRecords {
  const known = new Set(records.names.map((name) => name.taxid));
  const rollUp = new Map(records.rollUp);
  const names = [...records.names];
  for (const [id, text, formerId] of resourceRows("newer-taxa.tsv")) {
    const taxid = Number(id);
    if (known.has(taxid) || rollUp.has(taxid)) continue;
    names.push({ text, taxid, kind: "scientific" });
    if (formerId === undefined) continue;
    for (const [strain, species] of rollUp) if (species === Number(formerId)) rollUp.set(strain, taxid);
    rollUp.set(Number(formerId), taxid);
  }
  return { rollUp, names };
}

/** How much a species is studied, judged by its proteins, strains and common names. Absent for obscure ones. */
function prominence(names: TaxonName[], rollUp: Map<number, number>, hot: Set<number>): Map<number, number> {
  const points = new Map<number, number>();
  const award = (species: number, amount: number): unknown => points.set(species, (points.get(species) ?? 0) + amount);
  for (const { taxid, kind } of names) {
    if (kind === "common" || kind === "abbreviated" || (kind === "scientific" && rollUp.has(taxid)))
      award(rollUp.get(taxid) ?? taxid, 1);
  }
  for (const taxid of hot) award(taxid, names.length);
  return points;
}

/** The names worth looking for in text, at species rank, sorted by key and then with the likeliest taxon first. */
function indexedNames(
  names: TaxonName[],
  speciesOf: (taxid: number) => number,
  points: Map<number, number>,
): KeyedName[] {
  const speciesNames = new Map<number, string>();
  for (const { text, taxid, kind } of names) {
    if (kind === "scientific" && speciesOf(taxid) === taxid) speciesNames.set(taxid, text);
  }
  const keyed: KeyedName[] = [];
  for (const name of names) {
    const taxid = speciesOf(name.taxid);
    const speciesName = speciesNames.get(taxid);
    // "Escherichia coli K-12" is found by its beginning.
    const redundant = name.text.startsWith(`${speciesName} `);
    if (name.kind !== "cell-line" && (redundant || PLACEHOLDER.test(name.text))) continue;
    const kind = name.kind === "scientific" && name.text !== speciesName ? "synonym" : name.kind;
    // Former names of species that nobody studies would be a fifth of the index.
    if (kind === "synonym" && !points.has(taxid) && !name.text.includes("virus")) continue;
    keyed.push({ text: name.text, taxid, kind, key: nameKey(name.text) });
    const binomial = points.has(taxid) && kind === "scientific" ? BINOMIAL.exec(name.text) : null;
    if (!binomial) continue;
    const text = `${binomial[1][0]}. ${binomial[2]}`;
    keyed.push({ text, taxid, kind: "abbreviated", key: nameKey(text) });
  }
  keyed.sort(
    (first, second) =>
      compareText(first.key, second.key) ||
      TAXON_NAME_KINDS.indexOf(first.kind) - TAXON_NAME_KINDS.indexOf(second.kind) ||
      (points.get(second.taxid) ?? 0) - (points.get(first.taxid) ?? 0) ||
      first.taxid - second.taxid ||
      compareText(first.text, second.text),
  );
  return keyed.filter(
    ({ key, text, taxid }, index) =>
      key !== "" && (text !== keyed[index - 1]?.text || taxid !== keyed[index - 1].taxid),
  );
}

function compareText(first: string, second: string): number {
  return Number(first > second) - Number(first < second);
}

/** Names with one key stay in one shard. */
function cutIntoShards(names: KeyedName[]): KeyedName[][] {
  const size = Math.max(MIN_NAMES_IN_SHARD, Math.ceil(names.length / MAX_SHARDS));
  const shards: KeyedName[][] = [];
  for (let start = 0, end = 0; start < names.length; start = end) {
    end = Math.min(start + size, names.length);
    while (end < names.length && names[end].key === names[end - 1].key) end++;
    shards.push(names.slice(start, end));
  }
  return shards;
}

/** Binomials are most names, but only their genera are entered: whatever word follows a genus is looked up. */
function filterOf(names: KeyedName[]): NameFilter {
  const genera = new Set<string>();
  const others: string[] = [];
  for (const { text, kind } of names) {
    const genus = kind === "scientific" && !text.includes("virus") ? BINOMIAL.exec(text)?.[1] : undefined;
    if (genus !== undefined) genera.add(genus);
    else if (kind !== "abbreviated") others.push(text);
  }
  const filter = NameFilter.withRoomFor(genera.size + 2 * others.length);
  for (const genus of genera) filter.add(extendKeyHash(0, nameKey(genus)), GENUS);
  for (const text of others) filter.addName(text);
  return filter;
}

function packRollUp(rollUp: Map<number, number>): Int32Array {
  const taxids = Int32Array.from(rollUp.keys()).sort();
  const packed = new Int32Array(2 * taxids.length);
  taxids.forEach((taxid, index) => {
    packed[index] = taxid - (taxids[index - 1] ?? 0);
    packed[taxids.length + index] = rollUp.get(taxid) ?? taxid;
  });
  return packed;
}
