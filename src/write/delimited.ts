import type { Result } from "../model/result.ts";
import { excerptText } from "./excerpt.ts";
import { singleLine } from "./plain-text.ts";
import { methodNames, type ReportedPair, reportedPairs, rounded, supportOf } from "./reported.ts";
import { streamingWriter, type Writer } from "./writer.ts";

type Cell = string | number | undefined;

const COLUMNS: Record<string, (pair: ReportedPair, result: Result) => Cell> = {
  article: (_, { article }) => article.id,
  rank: ({ rank }) => rank,
  score: ({ interaction }) => rounded(interaction.score),
  accession_a: ({ a }) => a.accession,
  accession_b: ({ b }) => b.accession,
  name_a: ({ a }) => a.name,
  name_b: ({ b }) => b.name,
  symbol_a: ({ a }) => a.symbol,
  symbol_b: ({ b }) => b.symbol,
  taxid_a: ({ a }) => a.taxid,
  taxid_b: ({ b }) => b.taxid,
  species_a: ({ a }) => a.species,
  species_b: ({ b }) => b.species,
  types: ({ interaction }) => [...new Set(interaction.experiments.map(({ type }) => type.name))].join("; "),
  methods: ({ interaction }) => methodNames(interaction).join("; "),
  sentences: ({ interaction }) => supportOf(interaction).length,
  section: ({ interaction }) => supportOf(interaction)[0].section,
  figure: ({ interaction }) => supportOf(interaction)[0].figure,
  evidence: ({ interaction }) => excerptText(supportOf(interaction)[0]),
  known: ({ interaction }) => interaction.known?.toString(),
  retraction: (_, { article }) => article.metadata.retraction,
};

const FORMULA_START = /^\s*[=+\-@]/;

/** Without it, Excel reads a CSV file in the system's legacy encoding and garbles Greek letters. */
const BYTE_ORDER_MARK = "\ufeff";

/** One row that a spreadsheet shows as it is: a cell that it would run as a formula gets a leading apostrophe. */
export function delimitedRow(cells: readonly Cell[], delimiter: "\t" | ","): string {
  // Spreadsheets in many locales split CSV at semicolons, which would start a new cell in mid-sentence.
  const needsQuotes = delimiter === "," ? /[",;]/ : /"/;
  const fields = cells.map((cell) => {
    if (typeof cell !== "string") return cell ?? "";
    const line = singleLine(cell);
    const text = FORMULA_START.test(line) ? `'${line}` : line;
    return needsQuotes.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  });
  return fields.join(delimiter) + (delimiter === "," ? "\r\n" : "\n");
}

function delimitedWriter(delimiter: "\t" | ",", prefix: string): Writer<string> {
  const columns = Object.values(COLUMNS);
  const render = (result: Result): string =>
    reportedPairs(result)
      .map((pair) => columns.map((column) => column(pair, result)))
      .map((cells) => delimitedRow(cells, delimiter))
      .join("");
  return streamingWriter(render, { head: prefix + delimitedRow(Object.keys(COLUMNS), delimiter) });
}

export const tsvWriter = delimitedWriter("\t", "");
export const csvWriter = delimitedWriter(",", BYTE_ORDER_MARK);
