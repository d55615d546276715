/** Tables from UniProt's web site and REST API, with the column headings of today or of before 2022. */
import { rowError, splitAtHeader, type TableRow, tableRowBatches } from "../../assets/user-table.ts";
import { InputError } from "../../model/errors.ts";
import { parseAccession } from "../accession.ts";
import type { NameKind, NameRecord } from "../records.ts";
import { type EntryVisitor, isReviewedName, namesOfKind, type UniProtEntry } from "./uniprot-entry.ts";

/** Each column's headings, in lower case and without punctuation or spaces. */
const HEADINGS = {
  accession: ["entry", "accession"],
  entryName: ["entryname"],
  status: ["reviewed", "status"],
  proteinNames: ["proteinnames"],
  geneNames: ["genenames"],
  primary: ["genenamesprimary"],
  synonyms: ["genenamessynonym"],
  orderedLoci: ["genenamesorderedlocus"],
  orfs: ["genenamesorf"],
  organism: ["organism"],
  taxid: ["organismid"],
  geneIds: ["geneid", "crossreferencegeneid"],
  terms: ["geneontologygo"],
};
type Columns = Record<keyof typeof HEADINGS, number>;

/** What the `download` command asks the API for. */
export const TSV_FIELDS =
  "accession,id,reviewed,protein_name,gene_primary,gene_synonym,gene_oln,gene_orf,organism_name,organism_id,xref_geneid";

const OBSOLETE = /^(?:deleted|merged into|demerged into)\b/i;

export async function readUniProtTsv(path: string, visit: EntryVisitor): Promise<void> {
  let columns: Columns | undefined;
  for await (let rows of tableRowBatches(path)) {
    if (!columns && rows.length > 0) {
      const table = splitAtHeader(rows, (cells) => columnsOf(cells).accession >= 0);
      columns = checkedColumns(path, table.header);
      rows = table.rows;
    }
    for (const row of rows) {
      const entry = columns && entryOf(path, row, columns);
      if (entry) visit(entry);
    }
  }
}

function columnsOf(header: readonly string[]): Columns {
  const headings = header.map((heading) => heading.toLowerCase().replace(/[^a-z]/g, ""));
  return Object.fromEntries(
    Object.entries(HEADINGS).map(([column, own]) => [column, headings.findIndex((heading) => own.includes(heading))]),
  ) as Columns;
}

function checkedColumns(path: string, header: readonly string[] | undefined): Columns {
  if (!header) throw new InputError(path, 'not a UniProt text file, FASTA file, or table with an "Entry" column');
  const columns = columnsOf(header);
  if (Math.max(columns.proteinNames, columns.geneNames, columns.primary) < 0) {
    throw new InputError(path, 'needs a column "Protein names" or "Gene Names"');
  }
  if (Math.max(columns.taxid, columns.organism, columns.entryName) < 0) {
    throw new InputError(path, 'needs a column "Organism (ID)", "Organism" or "Entry Name"');
  }
  return columns;
}

function entryOf(path: string, row: TableRow, columns: Columns): UniProtEntry | undefined {
  const cell = (column: keyof Columns): string => row.cells[columns[column]] ?? "";
  if (HEADINGS.accession.includes(cell("accession").toLowerCase()) || OBSOLETE.test(cell("proteinNames")))
    return undefined;
  const accession = parseAccession(cell("accession"));
  if (!accession) throw rowError(path, row, `"${cell("accession")}" is not a UniProt accession`);
  const words = (kind: NameKind, column: keyof Columns): NameRecord[] =>
    namesOfKind(kind, cell(column).split(/;? |;$/));
  const symbols = cell("primary").split("; ");
  const others = columns.synonyms < 0 ? words("synonym", "geneNames") : words("synonym", "synonyms");
  const loci = [...words("locus", "orderedLoci"), ...words("locus", "orfs")];
  return {
    accession,
    entryName: cell("entryName") || undefined,
    reviewed: columns.status < 0 ? isReviewedName(cell("entryName"), accession) : /^reviewed/i.test(cell("status")),
    taxid: Number(cell("taxid")) || undefined,
    organism: cell("organism") || undefined,
    names: [
      ...namesOfKind("symbol", columns.primary < 0 ? [cell("geneNames").split(/;? /)[0]] : symbols),
      ...others.filter(({ text }) => !loci.some((locus) => locus.text === text)),
      ...loci,
      ...proteinNames(cell("proteinNames")),
    ],
    geneIds: (cell("geneIds").match(/\d+/g) ?? []).map(Number),
    context: cell("terms")
      .split(/ \[GO:\d+\](?:; )?/)
      .filter(Boolean),
  };
}

/** "Name (other) (other) [Cleaved into: chain (other); chain] [Includes: domain]" */
function proteinNames(text: string): NameRecord[] {
  const [whole, ...parts] = text.split(/ \[(?:Cleaved into|Includes): /);
  const [recommended, ...others] = splitBracketed(whole);
  const ofParts = parts.flatMap((part) => part.replace(/\]$/, "").split("; ")).flatMap(splitBracketed);
  return [
    ...namesOfKind("full-name", [recommended]),
    ...[...others, ...ofParts].flatMap((name) =>
      namesOfKind(name.includes(" ") ? "other-name" : "synonym", [name.replace(/^CD antigen /, "")]),
    ),
  ];
}

/** Takes bracketed names off the end, since brackets inside a name, as in "Na(+)/H(+) exchanger", belong to it. */
function splitBracketed(text: string): string[] {
  const names: string[] = [];
  let end = text.length;
  while (text[end - 1] === ")") {
    let open = end - 1;
    for (let depth = 1; depth > 0 && open > 0; ) depth += Number(text[--open] === ")") - Number(text[open] === "(");
    if (text[open - 1] !== " ") break;
    names.push(text.slice(open + 1, end - 1));
    end = open - 1;
  }
  return [text.slice(0, end), ...names.reverse()];
}
