/** The actions of `interlit lexicon`. */
import { accessSync, constants, existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { openBundle } from "../assets/bundle.ts";
import { packagePath } from "../assets/paths.ts";
import type { DownloadAddresses } from "../lexicon/download.ts";
import { LEXICON_KIND } from "../lexicon/layout.ts";
import { type Lexicon, openLexicon } from "../lexicon/lexicon.ts";
import type { UserSources } from "../lexicon/user-lexicon.ts";
import { taxidOfOption } from "../lexicon/user-organisms.ts";
import { InputError, messageOf, UsageError } from "../model/errors.ts";
import { singleLine } from "../write/plain-text.ts";
import { isSameFile } from "./destination.ts";
import { type ListingFormat, listingText } from "./listing.ts";
import { warn } from "./messages.ts";

type BuildFlags = UserSources & { out: string };
type Match = ReturnType<Lexicon["search"]>[number];

export async function build({ out, ...sources }: BuildFlags): Promise<void> {
  if (Object.keys(sources).length === 0) throw new UsageError("name a source, such as --uniprot or --synonyms");
  const { uniprot = [], records = [], synonyms = [], taxdump, cellosaurus, families } = sources;
  checkFiles(out, [...uniprot, ...records, ...synonyms, taxdump, cellosaurus, families]);
  const { buildUserLexicon } = await import("../lexicon/user-lexicon.ts");
  const { entries, names, skipped } = await buildUserLexicon(sources, out, warn);
  if (skipped > 0) warn(`left out ${skipped} entries whose organism is unknown; include their taxids in the file`);
  process.stdout.write(`${singleLine(out)}: ${entries} entries, ${names} names\n`);
}

export async function download(flags: BuildFlags & DownloadAddresses & { keep?: string }): Promise<void> {
  const { out, synonyms = [], taxa, trembl = [], keep } = flags;
  checkFiles(out, synonyms);
  const { taxonomy } = openLexicon();
  for (const name of taxa ?? []) taxidOfOption(name, taxonomy);
  const tremblTaxids = trembl.map((name) => taxidOfOption(name, taxonomy));
  const { readSynonymTable } = await import("../lexicon/sources/synonym-table.ts");
  await Promise.all(synonyms.map(readSynonymTable));
  const { downloadSources } = await import("../lexicon/download.ts");
  if (keep !== undefined) prepareFolder(keep);
  const folder = keep ?? mkdtempSync(join(tmpdir(), "interlit-download-"));
  try {
    await build({ out, synonyms, taxa, ...(await downloadSources(folder, flags, tremblTaxids, warn)) });
  } finally {
    if (keep === undefined) rmSync(folder, { recursive: true });
  }
}

export function info(flags: { lexicon?: string }): void {
  const lexicon = openLexicon(flags.lexicon);
  const taxids = [...lexicon.allShards()].flatMap((shard) => [...shard.taxids]);
  const facts = { hash: lexicon.hash, entries: taxids.length, species: new Set(taxids).size, ...lexicon.releases };
  for (const [name, value] of Object.entries(facts)) process.stdout.write(`${singleLine(`${name}: ${value}`)}\n`);
}

export function search(
  query: string,
  flags: { lexicon?: string; species?: string; limit: number; format: ListingFormat },
): void {
  const lexicon = openLexicon(flags.lexicon);
  const taxid = flags.species === undefined ? undefined : taxidOfOption(flags.species, lexicon.taxonomy);
  const matches = lexicon.search(query, { taxid, limit: flags.limit });
  if (matches.length === 0) warn(`no entry has a name like "${query}"`);
  const columns = {
    accession: (match: Match): string => match.accession,
    symbol: (match: Match): string => match.symbol,
    species: (match: Match): string => match.species,
    taxid: (match: Match): number => match.taxid,
    name: (match: Match): string => match.matchedName,
    score: (match: Match): string => match.score.toFixed(2),
  };
  process.stdout.write([...listingText({ columns, fields: columns }, matches, flags.format)].join(""));
}

/** Finds, before minutes of work, what would make them vain or destroy a file. */
function checkFiles(out: string, inputs: readonly (string | undefined)[]): void {
  const missing = inputs.find((path) => path !== undefined && !existsSync(path));
  if (missing !== undefined) throw new InputError(missing, "no such file");
  if (isSameFile(out, packagePath("models/lexicon.bin")))
    throw new UsageError("--out would replace the built-in lexicon; name another file");
  if (existsSync(out) && !isLexicon(out))
    throw new UsageError(`--out ${out} exists and is no lexicon; name another file or remove it`);
  prepareFolder(dirname(out));
}

function isLexicon(path: string): boolean {
  try {
    openBundle(path, LEXICON_KIND);
    return true;
  } catch {
    return false;
  }
}

function prepareFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new InputError(folder, `cannot write: ${messageOf(error)}`);
  }
}
