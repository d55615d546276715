/** A user's own names for UniProt entries. */
import { readTable, rowError, type TableRow } from "../../assets/user-table.ts";
import { InputError } from "../../model/errors.ts";
import { parseAccession } from "../accession.ts";
import type { NameRecord } from "../records.ts";

export interface SynonymRow {
  line: number;
  accession: string;
  names: NameRecord[];
  /** A taxid or a name. Only an entry that the lexicon lacks needs it. */
  organism?: string;
}

interface Columns {
  accession: number;
  names: number[];
  organism: number;
}

const ACCESSION_HEADING = /^(?:(?:uniprot(?:kb)?)?(?:accession|acc|ac|entry)(?:number)?|uniprot(?:kb)?(?:id)?)$/;
const NAME_HEADING = /^(?:protein|gene)?(?:synonym|name|alias|aliase|symbol)s?$/;
const ORGANISM_HEADING = /^(?:taxid|taxon|taxonid|organism|organismid|species)$/;
const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)";
/** What a spreadsheet makes of "SEPT2", "MARCH1" or "2310009E13". "Oct-4" may be either, and passes. */
const SPREADSHEET_DAMAGE = new RegExp(
  `^(?:\\d\\d?-${MONTH}(?:-\\d+)?|${MONTH}-0\\d|\\d\\d?[/.]\\d\\d?[/.]\\d{4}|\\d{4}-\\d\\d-\\d\\d|\\d[.,]\\d+E\\+\\d+|#NAME\\?)$`,
);

/** Each row has an accession and names, with "|" between several. Without a header there must be just two columns. */
export async function readSynonymTable(path: string): Promise<SynonymRow[]> {
  const { header, rows } = await readTable(path, (cells) => cells.length > 1 && headedColumns(cells).accession >= 0);
  if (rows.length === 0) throw new InputError(path, "holds no synonym");
  const columns = header ? headedColumns(header) : plainColumns(rows);
  if (columns.names.length === 0) throw new InputError(path, 'needs a column headed "synonym" or "name"');
  const width = header?.length ?? 2;
  return rows.map((row) => {
    if (row.cells.length > width) {
      throw rowError(
        path,
        row,
        `has more than ${width} columns; head them ("accession", "synonym"), and put "|" between names`,
      );
    }
    const cell = row.cells[columns.accession] ?? "";
    const accession = parseAccession(cell);
    if (!accession) throw rowError(path, row, `"${cell}" is not a UniProt accession`);
    return {
      line: row.line,
      accession,
      names: namesIn(path, row, columns),
      // A column of numbers with gaps is often saved as decimals.
      organism: row.cells[columns.organism]?.replace(/^(\d+)\.0+$/, "$1") || undefined,
    };
  });
}

function headedColumns(header: readonly string[]): Columns {
  const headings = header.map((heading) => heading.toLowerCase().replace(/[^a-z]/g, ""));
  return {
    accession: headings.findIndex((heading) => ACCESSION_HEADING.test(heading)),
    names: [...headings.keys()].filter((index) => NAME_HEADING.test(headings[index])),
    organism: headings.findIndex((heading) => ORGANISM_HEADING.test(heading)),
  };
}

/** The two columns may come in either order. A name such as "B3GNT2" looks like an accession, so all rows have a say. */
function plainColumns(rows: readonly TableRow[]): Columns {
  const accessionsIn = (column: number): number =>
    rows.filter(({ cells }) => parseAccession(cells[column] ?? "")).length;
  const accession = Number(accessionsIn(1) > accessionsIn(0));
  return { accession, names: [1 - accession], organism: -1 };
}

function namesIn(path: string, row: TableRow, columns: Columns): NameRecord[] {
  const texts = columns.names
    .flatMap((column) => (row.cells[column] ?? "").split(/\||; /))
    .map((text) => text.replace(/\s+/g, " ").trim());
  const names = texts.filter((text) => text !== "");
  if (names.length === 0) throw rowError(path, row, "gives no name");
  return names.map((text) => {
    if (text.includes("\ufffd")) throw rowError(path, row, `"${text}" is not UTF-8; save the table as UTF-8`);
    if (SPREADSHEET_DAMAGE.test(text)) {
      throw rowError(
        path,
        row,
        `a spreadsheet turned a name into "${text}"; format the column as text and type it again`,
      );
    }
    return { text, kind: text.includes(" ") ? "other-name" : "synonym" };
  });
}
