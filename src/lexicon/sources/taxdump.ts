/** NCBI Taxonomy's dump files, as described in taxdump_readme.txt. */
import { existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extract } from "tar";
import { lineBatches } from "../../assets/file-lines.ts";
import { InputError, messageOf } from "../../model/errors.ts";
import type { TaxonName, TaxonNameKind } from "../taxon-names.ts";
import type { TaxonomyRecords } from "../taxonomy-builder.ts";

const DUMP_FILES = ["nodes.dmp", "names.dmp", "merged.dmp"];
/** Deeper than any chain of strains, so that a cycle in a damaged file ends. */
const MAX_DEPTH_BELOW_SPECIES = 20;

/** Other classes (authority, type material, in-part) are not names that text uses for the taxon. */
const KIND_OF_CLASS = new Map<string, TaxonNameKind>([
  ["scientific name", "scientific"],
  ["synonym", "synonym"],
  ["equivalent name", "synonym"],
  ["genbank synonym", "synonym"],
  ["anamorph", "synonym"],
  ["genbank anamorph", "synonym"],
  ["teleomorph", "synonym"],
  ["misspelling", "synonym"],
  ["common name", "common"],
  ["genbank common name", "common"],
  ["acronym", "acronym"],
  ["genbank acronym", "acronym"],
]);
/** A synonym followed by its author and year. */
const CITED_NAME = / \(?[A-Z].*\b(?:1[789]|20)\d\d\b/;

export interface Taxdump extends TaxonomyRecords {
  /** The day on which names.dmp was written: the dump states no release. */
  release: string;
}

/** Reads `taxdump.tar.gz`, or the folder that it was unpacked into. */
export async function readTaxdump(path: string): Promise<Taxdump> {
  if (!existsSync(path)) throw new InputError(path, "no such file or folder");
  if (statSync(path).isDirectory()) return readFolder(path, path);
  const folder = mkdtempSync(join(tmpdir(), "interlit-taxdump-"));
  try {
    const filter = (member: string): boolean => DUMP_FILES.includes(member.replace(/^\.\//, ""));
    await extract({ file: path, cwd: folder, strict: true, filter }).catch((error: unknown) => {
      throw new InputError(path, `not a readable taxdump.tar.gz (${messageOf(error)})`);
    });
    return await readFolder(folder, path);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function readFolder(folder: string, source: string): Promise<Taxdump> {
  const [nodesPath, namesPath, mergedPath] = DUMP_FILES.map((name) => join(folder, name));
  if (!existsSync(nodesPath) || !existsSync(namesPath)) throw new InputError(source, "needs nodes.dmp and names.dmp");
  const { species, rollUp } = await readNodes(nodesPath);
  const names: TaxonName[] = [];
  await forEachRow(namesPath, ([id, text, , nameClass]) => {
    const taxid = Number(id);
    const kind = KIND_OF_CLASS.get(nameClass);
    if (kind === undefined || (kind === "synonym" && CITED_NAME.test(text))) return;
    if (species.has(taxid) || rollUp.has(taxid)) names.push({ text, taxid, kind });
  });
  if (names.length === 0) throw new InputError(source, "names no species");
  if (existsSync(mergedPath)) {
    await forEachRow(mergedPath, ([retired, current]) => {
      const target = rollUp.get(Number(current)) ?? Number(current);
      if (species.has(target)) rollUp.set(Number(retired), target);
    });
  }
  return { rollUp, names, release: statSync(namesPath).mtime.toISOString().slice(0, "YYYY-MM-DD".length) };
}

async function readNodes(path: string): Promise<{ species: Set<number>; rollUp: Map<number, number> }> {
  const species = new Set<number>();
  const parents = new Map<number, number>();
  await forEachRow(path, ([taxid, parent, rank]) => {
    if (rank === "species") species.add(Number(taxid));
    else parents.set(Number(taxid), Number(parent));
  });
  const rollUp = new Map<number, number>();
  for (const [taxid, parent] of parents) {
    let ancestor = parent;
    for (let depth = 0; depth < MAX_DEPTH_BELOW_SPECIES; depth++) ancestor = parents.get(ancestor) ?? ancestor;
    if (species.has(ancestor)) rollUp.set(taxid, ancestor);
  }
  return { species, rollUp };
}

/** Visits the first four fields of each row. */
async function forEachRow(path: string, visit: (fields: string[]) => void): Promise<void> {
  for await (const lines of lineBatches(path)) {
    for (const line of lines) {
      if (line === "") continue;
      if (!line.endsWith("\t|")) throw new InputError(path, `not a row of a taxdump: "${line.slice(0, 40)}"`);
      visit(line.slice(0, -2).split("\t|\t", 4));
    }
  }
}
