/** Tables that users keep: tab-, comma- or semicolon-separated, perhaps saved from a spreadsheet. */
import { parse } from "csv-parse/sync";
import { InputError } from "../model/errors.ts";
import { lineBatches } from "./file-lines.ts";

export interface TableRow {
  /** Counted from 1, for messages. */
  line: number;
  /** Trimmed, less the empty ones at the end. */
  cells: string[];
}

/** Blank rows, comments (but not a spreadsheet's "#N/A" or "#REF!"), and the line in which Excel names its separator. */
const NO_DATA = /^[\s,;"]*$|^"?#(?!N\/A|[A-Z/0]+[!?])|^"?sep=/;
const SPACES = / +/;

/** The rows in batches, streamed. Rows that hold no data are left out. */
export async function* tableRowBatches(path: string): AsyncGenerator<TableRow[]> {
  let separator: string | undefined;
  let line = 0;
  for await (const lines of lineBatches(path)) {
    const rows: TableRow[] = [];
    for (const text of lines) {
      line++;
      if (NO_DATA.test(text)) continue;
      if (text.includes("\0")) throw new InputError(path, "is not a text file; save the table as CSV or TSV");
      separator ??= separatorOf(lines.filter((other) => !NO_DATA.test(other)));
      const cells = splitCells(text, separator, path, line).map((cell) => cell.trim());
      while (cells.at(-1) === "") cells.pop();
      rows.push({ line, cells });
    }
    yield rows;
  }
}

/**
 * The rows of a small table. If `isHeader` finds a header, that is returned apart, and any title above it is dropped.
 */
export async function readTable(
  path: string,
  isHeader: (cells: string[]) => boolean,
): Promise<{ header?: string[]; rows: TableRow[] }> {
  const batches: TableRow[][] = [];
  for await (const rows of tableRowBatches(path)) batches.push(rows);
  return splitAtHeader(batches.flat(), isHeader);
}

const MAX_TITLE_ROWS = 10;

export function splitAtHeader(
  rows: TableRow[],
  isHeader: (cells: string[]) => boolean,
): { header?: string[]; rows: TableRow[] } {
  const index = rows.slice(0, MAX_TITLE_ROWS + 1).findIndex(({ cells }) => isHeader(cells));
  if (index < 0) return { rows };
  // Pasting tables together repeats their header.
  const header = rows[index].cells;
  return { header, rows: rows.slice(index + 1).filter(({ cells }) => cells.join() !== header.join()) };
}

export function rowError(path: string, row: Pick<TableRow, "line">, reason: string): InputError {
  return new InputError(path, `line ${row.line}: ${reason}`);
}

function separatorOf(lines: string[]): string {
  const linesWith = (separator: string): number => lines.filter((line) => line.trim().includes(separator)).length;
  const [commonest] = ["\t", ";", ","].sort((first, second) => linesWith(second) - linesWith(first));
  return linesWith(commonest) > 0 ? commonest : " ";
}

function splitCells(text: string, separator: string, path: string, line: number): string[] {
  if (separator === " ") return text.trim().split(SPACES);
  if (!text.startsWith('"') && !text.includes(`${separator}"`)) return text.split(separator);
  try {
    return parse(text, { delimiter: separator, relax_quotes: true })[0];
  } catch {
    throw rowError(path, { line }, "a quoted cell is not closed; a cell cannot span lines");
  }
}
