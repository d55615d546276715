/** Gathers a user's files, and what the built-in lexicon can add to them, for the builder. */
import { statSync } from "node:fs";
import { basename } from "node:path";
import { rowError } from "../assets/user-table.ts";
import { InputError, UsageError } from "../model/errors.ts";
import { type BuildSummary, buildLexicon } from "./builder.ts";
import { type Lexicon, openLexicon } from "./lexicon.ts";
import { readFamilyRecords, readProteinRecords } from "./record-files.ts";
import type { ProteinRecord } from "./records.ts";
import { readCellosaurus } from "./sources/cellosaurus.ts";
import { readSynonymTable } from "./sources/synonym-table.ts";
import { readTaxdump } from "./sources/taxdump.ts";
import { forEachUniProtEntry, uniProtRelease } from "./sources/uniprot.ts";
import type { UniProtEntry } from "./sources/uniprot-entry.ts";
import { builtInRecords } from "./stored-records.ts";
import type { TaxonomyRecords } from "./taxonomy-builder.ts";
import { Organisms, taxidOfOption } from "./user-organisms.ts";

export interface UserSources {
  /** UniProt's text files, tables or FASTA files. */
  uniprot?: string[];
  /** JSON Lines of `ProteinRecord`. */
  records?: string[];
  synonyms?: string[];
  /** JSON Lines of `FamilyRecord`, instead of the built-in families. */
  families?: string;
  taxdump?: string;
  cellosaurus?: string;
  /** Keeps only the entries of these species. */
  taxa?: string[];
  /** Keeps unreviewed entries of these species only. */
  trembl?: string[];
  /** Keeps the built-in entries that the files lack. That is the default if no file gives entries. */
  extend?: boolean;
}

type Releases = Record<string, string>;
type Progress = (message: string) => void;

/** More would not fit in memory while they are compiled. */
const MAX_ENTRIES = 2_000_000;

/** Compiles the sources into the lexicon file `path`. */
export async function buildUserLexicon(
  sources: UserSources,
  path: string,
  progress: Progress = () => {},
): Promise<BuildSummary> {
  const { uniprot = [], records = [], synonyms = [], extend = uniprot.length + records.length === 0 } = sources;
  const builtIn = openLexicon();
  const releases: Releases = {};
  // Small files come first, so that a slip in one shows before the long wait.
  const tables = await Promise.all(synonyms.map(readSynonymTable));
  const families = sources.families === undefined ? builtIn.families() : await readFamilyRecords(sources.families);
  const taxonomy = await readTaxonomy(sources, builtIn, releases, progress);
  const organisms = new Organisms(taxonomy, builtIn.taxonomy);
  const wanted = entryFilter(sources, organisms, builtIn);
  const own = await readEntries(sources, organisms, wanted, releases, progress);
  const current = new Set(own.map((record) => record.accession));
  const further = builtInRecords(
    builtIn,
    ({ accession, taxid }) => (extend || current.has(accession)) && wanted({ accession, taxid, names: [] }),
  );
  const proteins = withBuiltIn(own, further);
  const accessions = new Set(
    proteins.flatMap(({ accession, secondaryAccessions = [] }) => [accession, ...secondaryAccessions]),
  );
  tables.forEach((rows, index) => {
    const file = synonyms[index];
    noteRelease(releases, "Synonyms", file);
    for (const { line, accession, names, organism } of rows) {
      const isNew = !accessions.has(accession);
      const taxid =
        isNew && organism !== undefined ? organisms.taxidOf(entryOfOrganism(accession, organism)) : undefined;
      if (isNew && taxid === undefined) {
        throw rowError(
          file,
          { line },
          `${accession} is not in the lexicon; to add it, give its NCBI Taxonomy id in a column "taxid"`,
        );
      }
      proteins.push({ accession, taxid, names });
      accessions.add(accession);
    }
  });
  if (proteins.length === 0) throw new UsageError("no entry is of the chosen species");
  progress("compiling");
  return buildLexicon(
    { proteins, families, taxonomy, releases: { ...builtInReleases(builtIn, releases, extend), ...releases } },
    path,
  );
}

function entryOfOrganism(accession: string, organism: string): UniProtEntry {
  return /^\d+$/.test(organism)
    ? { accession, names: [], taxid: Number(organism) }
    : { accession, names: [], organism };
}

async function readTaxonomy(
  { taxdump, cellosaurus }: UserSources,
  builtIn: Lexicon,
  releases: Releases,
  progress: Progress,
): Promise<TaxonomyRecords> {
  if (taxdump !== undefined) progress(`reading ${taxdump}`);
  const dump = taxdump === undefined ? undefined : await readTaxdump(taxdump);
  if (dump) releases["NCBI Taxonomy"] = dump.release;
  const { rollUp, names } = dump ?? builtIn.taxonomy.records();
  if (cellosaurus === undefined) return { rollUp, names };
  progress(`reading ${cellosaurus}`);
  const lines = await readCellosaurus(cellosaurus);
  releases.Cellosaurus = lines.release ?? fileDate(cellosaurus);
  return { rollUp, names: names.concat(lines.names) };
}

function entryFilter(
  { taxa, trembl }: UserSources,
  organisms: Organisms,
  builtIn: Lexicon,
): (record: ProteinRecord) => boolean {
  const [species, unreviewedSpecies] = [taxa, trembl].map(
    (names) => names && new Set(names.map((name) => organisms.speciesOf(taxidOfOption(name, builtIn.taxonomy)))),
  );
  return ({ taxid, reviewed }) => {
    if (taxid === undefined) return true;
    const own = organisms.speciesOf(taxid);
    return species?.has(own) !== false && (reviewed !== false || unreviewedSpecies?.has(own) !== false);
  };
}

async function readEntries(
  { uniprot = [], records = [] }: UserSources,
  organisms: Organisms,
  wanted: (record: ProteinRecord) => boolean,
  releases: Releases,
  progress: Progress,
): Promise<ProteinRecord[]> {
  const entries: ProteinRecord[] = [];
  function keep(path: string, record: ProteinRecord): void {
    // A copy, since pieces of a line would keep the whole file in memory.
    if (wanted(record)) entries.push(structuredClone(record));
    if (entries.length > MAX_ENTRIES) {
      throw new InputError(path, `more than ${MAX_ENTRIES} entries; choose species with --trembl or --taxa`);
    }
  }
  for (const path of uniprot) {
    progress(`reading ${path}`);
    let count = 0;
    await forEachUniProtEntry(path, (entry) => {
      const { organism: _, ...record } = entry;
      count++;
      keep(path, { ...record, taxid: organisms.taxidOf(entry) });
    });
    if (count === 0) progress(`${path} holds no entry`);
    noteRelease(releases, "UniProtKB", path, uniProtRelease(path));
  }
  for (const path of records) {
    progress(`reading ${path}`);
    for await (const record of readProteinRecords(path)) keep(path, record);
    noteRelease(releases, "Records", path);
  }
  return entries;
}

/** The user's entries gain the built-in names and citation counts of their accessions, which the ranking leans on. */
function withBuiltIn(own: ProteinRecord[], builtIn: ProteinRecord[]): ProteinRecord[] {
  const current = new Set(own.map((record) => record.accession));
  const hasSymbol = new Set(
    own.filter(({ names }) => names.some(({ kind }) => kind === "symbol")).map((record) => record.accession),
  );
  const retired = new Set(own.flatMap((record) => record.secondaryAccessions ?? []));
  const kept = builtIn.filter(({ accession }) => current.has(accession) || !retired.has(accession));
  return own.concat(
    kept.map((record) => ({
      ...record,
      names: record.names.map((name) =>
        name.kind === "symbol" && hasSymbol.has(record.accession) ? { ...name, kind: "synonym" } : name,
      ),
      secondaryAccessions: record.secondaryAccessions?.filter((accession) => !current.has(accession)),
    })),
  );
}

function builtInReleases(builtIn: Lexicon, own: Releases, extend: boolean): Releases {
  const replaced = Object.keys(own).some((name) => name.startsWith("UniProtKB")) && !extend;
  const label = (name: string): string =>
    replaced && name.startsWith("UniProtKB") ? `${name} (further names only)` : name;
  return Object.fromEntries(Object.entries(builtIn.releases).map(([name, release]) => [label(name), release]));
}

function noteRelease(releases: Releases, source: string, path: string, stated?: string): void {
  releases[`${source} (${basename(path)})`] = stated ?? fileDate(path);
}

function fileDate(path: string): string {
  return `file of ${statSync(path).mtime.toISOString().slice(0, "YYYY-MM-DD".length)}`;
}
