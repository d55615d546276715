/** UniProtKB's text format, as its user manual describes it since 2008. */
import { InputError } from "../../model/errors.ts";
import { parseAccession } from "../accession.ts";
import type { NameKind, NameRecord } from "../records.ts";
import { type FlatEntry, forEachFlatEntry, taxidsOf } from "./flat-file.ts";
import { type EntryVisitor, namesOfKind, type UniProtEntry } from "./uniprot-entry.ts";

const CODES = ["ID", "AC", "DE", "GN", "OS", "OX", "DR", "KW"] as const;
const EVIDENCE = / ?\{(?:ECO:|E[A-Z]\d)[^}]*\}/g;
const GENE_NAME_KINDS = new Map<string, NameKind>([
  ["Name", "symbol"],
  ["Synonyms", "synonym"],
  ["OrderedLocusNames", "locus"],
  ["ORFNames", "locus"],
]);

export async function readUniProtFlat(path: string, visit: EntryVisitor): Promise<void> {
  await forEachFlatEntry(path, CODES, (lines) => visit(entryOf(lines, path)));
}

function entryOf({ ID, AC, DE, GN, OS, OX, DR, KW }: FlatEntry<(typeof CODES)[number]>, path: string): UniProtEntry {
  const [entryName, status] = ID[0].split(/[ ;]+/);
  const [accession, ...secondaryAccessions] = AC.join(" ").match(/\w+/g) ?? [];
  if (accession === undefined || !parseAccession(accession)) {
    throw new InputError(path, `the entry "${entryName}" has no UniProt accession`);
  }
  const references = (pattern: RegExp): string[] => DR.flatMap((line) => pattern.exec(line)?.[1] ?? []);
  const keywords = KW.join(" ")
    .replace(EVIDENCE, "")
    .split(/; |\.$/)
    .filter(Boolean);
  const terms = references(/^GO; GO:\d+; [CFP]:([^;]+)/);
  return {
    accession,
    secondaryAccessions,
    entryName,
    reviewed: !/^(?:Unreviewed|PRELIMINARY)$/.test(status),
    taxid: taxidsOf(OX)[0],
    organism: OS.join(" ").replace(/\.$/, ""),
    names: [...geneNames(GN), ...proteinNames(DE)],
    geneIds: references(/^GeneID; (\d+)/).map(Number),
    context: terms.length > 0 ? terms : keywords,
  };
}

/** The names of chains and domains, which are indented, name the entry too: "Nsp1" is part of a polyprotein. */
function proteinNames(lines: readonly string[]): NameRecord[] {
  return lines.flatMap((line) => {
    const field = /(Full|Short|CD_antigen|Allergen)=(.*);$/.exec(line.replace(EVIDENCE, ""));
    if (!field) return [];
    const fullKind = /^(?:Rec|Sub)Name/.test(line) ? "full-name" : "other-name";
    return namesOfKind(field[1] === "Full" ? fullKind : "synonym", [field[2]]);
  });
}

/** A line that says "and" separates the genes of one protein. */
function geneNames(lines: readonly string[]): NameRecord[] {
  const text = `${lines.filter((line) => line !== "and").join(" ")} `.replace(EVIDENCE, "");
  return [...text.matchAll(/(\w+)=(.*?); /g)].flatMap(([, field, values]) => {
    const kind = GENE_NAME_KINDS.get(field);
    return kind ? namesOfKind(kind, values.split(", ")) : [];
  });
}
