import { writeBundle } from "../assets/bundle.ts";
import { contextColumns } from "./context-words.ts";
import {
  CORE_SHARD,
  type Directory,
  indexedText,
  LEXICON_KIND,
  type LexiconInfo,
  outerShardOf,
  SECTIONS,
  SHARD_COUNT,
  type StoredFamily,
  sectionName,
} from "./layout.ts";
import { mergeRecords } from "./merge-records.ts";
import { modelOrganisms } from "./model-organisms.ts";
import { buildNameFilter, type FilterName } from "./name-filter.ts";
import { nameKey } from "./name-key.ts";
import type { FamilyRecord, ProteinRecord } from "./records.ts";
import { buildShard, type Columns, type PlacedRecord } from "./shard-builder.ts";
import { buildTaxonomy, type TaxonomyRecords } from "./taxonomy-builder.ts";

export interface LexiconSources {
  proteins: Iterable<ProteinRecord> | AsyncIterable<ProteinRecord>;
  families: Iterable<FamilyRecord>;
  taxonomy: TaxonomyRecords;
  /** Each source's release, by name. */
  releases: Record<string, string>;
}

export interface BuildSummary {
  entries: number;
  names: number;
  /** Accessions for which no record gave a taxid. */
  skipped: number;
}

type RecordWithTaxid = ProteinRecord & { taxid: number };

/** Compiles a lexicon into the file `path`. The same sources give the same bytes. */
export async function buildLexicon(sources: LexiconSources, path: string): Promise<BuildSummary> {
  const merged = await mergeRecords(sources.proteins);
  const records = merged.filter((record): record is RecordWithTaxid => record.taxid !== undefined);
  const taxonomy = buildTaxonomy(sources.taxonomy, new Set(records.map((record) => record.taxid)));
  const entries = place(records, taxonomy.speciesOf);
  const families = [...sources.families];
  writeBundle<LexiconInfo>(
    path,
    LEXICON_KIND,
    { releases: sources.releases, entries: entries.length },
    {
      ...taxonomy.sections,
      ...shardSections(entries),
      [SECTIONS.nameFilter]: buildNameFilter(filterNames(entries, families)),
      [SECTIONS.directory]: Buffer.from(JSON.stringify(directoryOf(entries))),
      [SECTIONS.families]: Buffer.from(JSON.stringify(families.map(withKeys))),
      [SECTIONS.retired]: retiredAccessions(records),
    },
    isNeededAtStart,
  );
  const names = records.reduce((total, record) => total + record.names.length, 0);
  return { entries: entries.length, names, skipped: merged.length - records.length };
}

function isNeededAtStart(section: string): boolean {
  return section.startsWith(sectionName(CORE_SHARD, "")) || /filter$/.test(section);
}

function place(records: readonly RecordWithTaxid[], speciesOf: (taxid: number) => number): PlacedRecord[] {
  const strains = referenceStrains(records, speciesOf);
  const exemplars = new Map<string, ProteinRecord>();
  for (const record of records) {
    const stem = stemOf(record);
    if (stem !== "" && (record.citations ?? 0) > (exemplars.get(stem)?.citations ?? 0)) exemplars.set(stem, record);
  }
  return records.map((record) => ({
    record,
    species: speciesOf(record.taxid),
    referenceStrain: strains.get(speciesOf(record.taxid)) === record.taxid,
    exemplar: exemplars.get(stemOf(record)) ?? record,
  }));
}

function stemOf({ entryName }: ProteinRecord): string {
  return entryName?.includes("_") ? indexedText(entryName, "entry-name") : "";
}

/** For each species, the taxid with the most reviewed entries. */
function referenceStrains(
  records: readonly RecordWithTaxid[],
  speciesOf: (taxid: number) => number,
): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { taxid, reviewed } of records) counts.set(taxid, (counts.get(taxid) ?? 0) + Number(reviewed !== false));
  const fewestFirst = [...counts].sort((first, second) => first[1] - second[1] || second[0] - first[0]);
  return new Map(fewestFirst.map(([taxid]) => [speciesOf(taxid), taxid]));
}

function shardOf({ record, species, referenceStrain }: PlacedRecord): number {
  return referenceStrain && record.reviewed !== false && modelOrganisms().has(species)
    ? CORE_SHARD
    : outerShardOf(species);
}

function shardSections(entries: readonly PlacedRecord[]): Columns {
  const shards = Array.from({ length: SHARD_COUNT }, (): PlacedRecord[] => []);
  for (const entry of entries) shards[shardOf(entry)].push(entry);
  return Object.fromEntries(
    shards.flatMap((members, shard) =>
      Object.entries({ ...buildShard(members), ...contextColumns(members, shard === CORE_SHARD) }).map(
        ([column, data]) => [sectionName(shard, column), data],
      ),
    ),
  );
}

function* filterNames(entries: readonly PlacedRecord[], families: readonly FamilyRecord[]): Generator<FilterName> {
  for (const { record } of entries) {
    if (record.reviewed !== false) yield* record.names.map((name) => ({ ...name, citations: record.citations }));
  }
  for (const { name, synonyms } of families) for (const text of [name, ...synonyms]) yield { text, kind: "family" };
}

function directoryOf(entries: readonly PlacedRecord[]): Directory {
  const species = new Map<number, [number, number, number]>();
  const endings = new Map<string, number>();
  for (const entry of entries) {
    const counts = species.get(entry.species) ?? [entry.species, 0, 0];
    counts[shardOf(entry) === CORE_SHARD ? 1 : 2]++;
    species.set(entry.species, counts);
    const ending = entry.record.entryName?.split("_")[1];
    if (ending) endings.set(ending, entry.species);
  }
  return { species: [...species.values()], endings: [...endings] };
}

function withKeys({ name, synonyms, members }: FamilyRecord): StoredFamily {
  return { name, synonyms, members, keys: [...new Set([name, ...synonyms].map(nameKey))] };
}

/** An accession that was split stands for several entries, and then has a line for each. */
function retiredAccessions(records: readonly ProteinRecord[]): Buffer {
  const lines = records.flatMap(({ accession, secondaryAccessions = [] }) =>
    secondaryAccessions.map((secondary) => `\n${secondary}\t${accession}`),
  );
  return Buffer.from(`${lines.join("")}\n`);
}
