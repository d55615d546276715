/** Rows of a store's answer as text, for people or for programs. */
import { delimitedRow } from "../write/delimited.ts";
import { jsonLine } from "../write/json.ts";
import { singleLine } from "../write/plain-text.ts";

export const LISTING_FORMATS = ["table", "tsv", "csv", "json", "jsonl"] as const;
export type ListingFormat = (typeof LISTING_FORMATS)[number];

type Cell = string | number | undefined;

export interface Listing<Row> {
  /** The columns of `tsv` and `csv`. JSON holds the rows as they are. */
  fields: Record<string, (row: Row) => Cell>;
  /** The columns of `table`. */
  columns: Record<string, (row: Row) => Cell>;
  /** A line beneath the row in a `table`. */
  note?(row: Row): string;
}

const GAP = "  ";
const BYTE_ORDER_MARK = "\ufeff";

export function* listingText<Row>(
  listing: Listing<Row>,
  rows: Iterable<Row>,
  format: ListingFormat,
): Generator<string> {
  if (format === "table") yield* tableText(listing, [...rows]);
  else if (format === "jsonl") for (const row of rows) yield `${jsonLine(row)}\n`;
  else if (format === "json") {
    let count = 0;
    yield "[";
    for (const row of rows) yield `${count++ === 0 ? "" : ","}\n${jsonLine(row)}`;
    yield "\n]\n";
  } else {
    const delimiter = format === "csv" ? "," : "\t";
    yield (format === "csv" ? BYTE_ORDER_MARK : "") + delimitedRow(Object.keys(listing.fields), delimiter);
    for (const row of rows) yield delimitedRow(cellsOf(listing.fields, row), delimiter);
  }
}

function cellsOf<Row>(columns: Listing<Row>["columns"], row: Row): Cell[] {
  return Object.values(columns).map((cellOf) => cellOf(row));
}

function* tableText<Row>({ columns, note }: Listing<Row>, rows: readonly Row[]): Generator<string> {
  if (rows.length === 0) return;
  const header = Object.keys(columns);
  const body = rows.map((row) => cellsOf(columns, row).map((cell) => singleLine(String(cell ?? ""))));
  const widths = header.map((title, at) =>
    body.reduce((widest, cells) => Math.max(widest, cells[at].length), title.length),
  );
  const aligned = (cells: string[]): string =>
    `${cells
      .map((cell, at) => cell.padEnd(widths[at]))
      .join(GAP)
      .trimEnd()}\n`;
  yield aligned(header);
  for (const [index, row] of rows.entries()) {
    yield aligned(body[index]) + (note ? `${GAP}${GAP}${singleLine(note(row))}\n` : "");
  }
}
