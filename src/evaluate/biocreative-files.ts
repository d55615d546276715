/** BioCreative's gold, result, ortholog and organism files. */
import { readTable, rowError, type TableRow, tableRowBatches } from "../assets/user-table.ts";
import { articleIdOf, isArticleHeader } from "../corpora/article-column.ts";
import { isMitabRow, readGoldPairs } from "../corpora/gold-pairs.ts";
import { parseAccession } from "../lexicon/accession.ts";
import { type Item, itemKey } from "../metrics/biocreative.ts";
import { InputError } from "../model/errors.ts";
import { append } from "../model/maps.ts";
import type { ArticleClass } from "./biocreative-act.ts";

/** How many accessions make an item of each task. */
const ITEM_SIZES = { int: 1, ipt: 2 } as const;
export type ItemTask = keyof typeof ITEM_SIZES;

interface AnswerRow extends TableRow {
  id: string;
  answer: string[];
}

/** Gold may also be MITAB, whose interactors are the gold of INT. */
export async function readGoldItems(path: string, task: ItemTask): Promise<Map<string, Item[]>> {
  if (await isMitab(path)) {
    const pairs = await readGoldPairs(path);
    return task === "ipt" ? pairs : new Map([...pairs].map(([id, own]) => [id, own.flat().map((one) => [one])]));
  }
  const groups = groupBy(await readGoldRows(path, ITEM_SIZES[task]), (row) => row.id);
  return new Map([...groups].map(([id, rows]) => [id, rows.map(itemOf)]));
}

export async function readResultItems(path: string, task: ItemTask): Promise<Map<string, Item[]>> {
  const size = ITEM_SIZES[task];
  const rows = await readAnswerRows(path, size);
  refuseRepeats(path, rows, (row) => `${row.id}\t${itemKey(row.answer)}`, "repeats the result");
  return new Map([...groupBy(rows, (row) => row.id)].map(([id, own]) => [id, ranked(path, own).map(itemOf)]));
}

export async function readGoldClasses(path: string): Promise<Map<string, boolean>> {
  const rows = await readGoldRows(path, 1);
  refuseRepeats(path, rows, (row) => row.id, "repeats the article");
  return new Map(rows.map((row) => [row.id, classOf(path, row)]));
}

export async function readResultClasses(path: string): Promise<ArticleClass[]> {
  const rows = await readAnswerRows(path, 1);
  refuseRepeats(path, rows, (row) => row.id, "repeats the article");
  return [...groupBy(rows, (row) => classOf(path, row))].flatMap(([relevant, own]) =>
    ranked(path, own).map(({ id }) => ({ id, relevant })),
  );
}

/** Each row is a gold accession, then its homonym orthologs with commas between them. */
export async function readOrthologs(path: string): Promise<Map<string, string[]>> {
  const orthologs = new Map<string, string[]>();
  for (const { cells } of (await readTable(path, () => false)).rows) {
    const [gold, ...others] = cells.flatMap((cell) => cell.split(/[\s,]+/)).map(identifier);
    orthologs.set(gold, [...(orthologs.get(gold) ?? []), ...others]);
  }
  return orthologs;
}

/** Each row is an accession and its taxon. */
export async function readOrganisms(path: string): Promise<Map<string, string>> {
  const { rows } = await readTable(path, (cells) => /^tax|organism/i.test(cells[1] ?? ""));
  const incomplete = rows.find(({ cells }) => cells.length < 2);
  if (incomplete) throw rowError(path, incomplete, "expected an accession and its taxon");
  return new Map(rows.map(({ cells }) => [identifier(cells[0]), cells[1]]));
}

async function isMitab(path: string): Promise<boolean> {
  for await (const rows of tableRowBatches(path)) if (rows.length > 0) return rows.some(isMitabRow);
  return false;
}

async function readGoldRows(path: string, size: number): Promise<AnswerRow[]> {
  const rows = await readAnswerRows(path, size);
  if (rows.length === 0) throw new InputError(path, "holds no gold");
  // Ranks give away a result file, and a further accession the gold of another task.
  const foreign = rows.find(({ cells }) => /^\d{1,3}$/.test(cells[size + 1]) || parseAccession(cells[size + 1] ?? ""));
  if (foreign) throw rowError(path, foreign, `gold of this task has ${size + 1} columns; is this another file?`);
  return rows;
}

async function readAnswerRows(path: string, size: number): Promise<AnswerRow[]> {
  return (await readTable(path, isArticleHeader)).rows.map((row) => {
    const answer = row.cells.slice(1, size + 1);
    if (answer.length < size || answer.includes("")) {
      throw rowError(path, row, `expected at least ${size + 1} columns, the article id first`);
    }
    return { ...row, id: articleIdOf(path, row), answer };
  });
}

/** Identifiers that are not UniProt's are compared as they are. */
function identifier(cell: string): string {
  return parseAccession(cell) ?? cell;
}

function itemOf({ answer }: AnswerRow): Item {
  return answer.map(identifier);
}

function classOf(path: string, row: AnswerRow): boolean {
  const [cell] = row.answer;
  if (/^(?:1|t|true|y|yes|\+)$/i.test(cell)) return true;
  if (/^(?:0|f|false|n|no|-)$/i.test(cell)) return false;
  throw rowError(path, row, `"${cell}" is not a class; write 1 or 0`);
}

/** By the rank column; without one, by falling confidence; without that, as listed. */
function ranked(path: string, rows: AnswerRow[]): AnswerRow[] {
  if (rows.every(({ cells, answer }) => cells.length === answer.length + 1)) return rows;
  const valued = rows.map((row) => {
    const cell = row.cells[row.answer.length + 1] ?? "";
    const value = Number(cell.replace(",", "."));
    if (cell === "" || !(value >= 0)) throw rowError(path, row, `"${cell}" is neither a rank nor a confidence`);
    return { ...row, value };
  });
  if (valued.every(({ cells, answer, value }) => cells.length === answer.length + 2 && value <= 1)) {
    const tieOrder = (row: AnswerRow): string => `${row.id}\t${itemKey(row.answer)}`;
    return valued.sort((first, second) => second.value - first.value || (tieOrder(first) < tieOrder(second) ? -1 : 1));
  }
  const unranked = valued.find(({ value }) => !Number.isInteger(value) || value < 1);
  if (unranked) throw rowError(path, unranked, `the rank ${unranked.value} is not a whole number from 1 up`);
  refuseRepeats(path, valued, (row) => row.value, "repeats the rank");
  return valued.sort((first, second) => first.value - second.value);
}

function refuseRepeats<Row extends TableRow>(
  path: string,
  rows: Row[],
  keyOf: (row: Row) => unknown,
  fault: string,
): void {
  for (const [first, second] of groupBy(rows, keyOf).values()) {
    if (second) throw rowError(path, second, `${fault} of line ${first.line}`);
  }
}

function groupBy<Value, Key>(values: readonly Value[], keyOf: (value: Value) => Key): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    append(groups, key, value);
  }
  return groups;
}
