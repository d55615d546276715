import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { lineBatches } from "../../assets/file-lines.ts";
import { InputError } from "../../model/errors.ts";
import { impliedNames } from "./implied-names.ts";
import type { EntryVisitor } from "./uniprot-entry.ts";
import { readUniProtFasta } from "./uniprot-fasta.ts";
import { readUniProtFlat } from "./uniprot-flat.ts";
import { readUniProtTsv } from "./uniprot-tsv.ts";

/** UniProt publishes this beside its files. */
export const RELEASE_FILE = "reldate.txt";

/** Streams the entries of a text file, FASTA file or table, which may be gzipped. Its first line tells which it is. */
export async function forEachUniProtEntry(path: string, visit: EntryVisitor): Promise<void> {
  const first = await firstLine(path);
  if (first.startsWith("<"))
    throw new InputError(path, "is XML or a web page; use UniProt's text, TSV or FASTA format");
  const read = first.startsWith("ID   ") ? readUniProtFlat : first.startsWith(">") ? readUniProtFasta : readUniProtTsv;
  await read(path, (entry) => {
    const descriptions = entry.names.filter(({ kind }) => kind === "full-name" || kind === "other-name");
    entry.names.push(...descriptions.flatMap(({ text }) => impliedNames(text)));
    visit(entry);
  });
}

/** Such as "2024_02 of 27-Mar-2024", for a file that has UniProt's own name and its release note beside it. */
export function uniProtRelease(path: string): string | undefined {
  const note = join(dirname(path), RELEASE_FILE);
  if (!/^uniprot_(?:sprot|trembl)/.test(basename(path)) || !existsSync(note)) return undefined;
  return /Release (\S+ of \S+)/.exec(readFileSync(note, "utf8"))?.[1];
}

async function firstLine(path: string): Promise<string> {
  for await (const lines of lineBatches(path)) {
    const line = lines.find((text) => text.trim() !== "");
    if (line !== undefined) return line;
  }
  throw new InputError(path, "is empty");
}
