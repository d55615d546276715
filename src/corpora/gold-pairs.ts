/** A user's curated pairs: BioCreative's IPT gold (article, accession, accession) or any version of MITAB. */
import { rowError, splitAtHeader, type TableRow, tableRowBatches } from "../assets/user-table.ts";
import { parseAccession } from "../lexicon/accession.ts";
import { InputError } from "../model/errors.ts";
import { articleIdOf, isArticleHeader } from "./article-column.ts";

export type AccessionPair = [string, string];

export interface GoldPair {
  line: number;
  /** The PMIDs that a MITAB row cites, else its DOIs; there may be none. */
  articles: string[];
  /** In alphabetical order, without isoform or chain. */
  pair: AccessionPair;
}

/** MITAB's columns: each interactor's id, other ids and aliases; the publications; and 2.6's mark of a negative result. */
const MITAB = { a: [0, 2, 4], b: [1, 3, 5], publications: 8, negative: 35 };
const IPT_COLUMNS = 3;
/** IntAct's name for the database, and BioGRID's. */
const UNIPROT_ID = /(?:^|\|)uniprot(?:kb|\/swiss-prot)?:"?([\w-]+)/gi;
/** An id, none, or the heading of an id column. */
const INTERACTOR_CELL = /:|^-$|interactor|identifier/i;

/**
 * Visits every pair, streaming the file, which may be gzipped. MITAB rows are skipped if they are negative or an
 * interactor has no UniProt accession; `skip` gets their lines.
 */
export async function forEachGoldPair(
  path: string,
  visit: (gold: GoldPair) => void,
  skip?: (line: number) => void,
): Promise<void> {
  let pairs = 0;
  let isMitab = false;
  for await (const batch of tableRowBatches(path)) {
    isMitab ||= pairs === 0 && batch.some(isMitabRow);
    for (const row of pairs === 0 ? splitAtHeader(batch, isArticleHeader).rows : batch) {
      if (isArticleHeader(row.cells) || (isMitab && pairs === 0 && !isMitabRow(row))) continue;
      if (isMitab && !isMitabRow(row)) throw rowError(path, row, "not a row of MITAB, as those before it are");
      const gold = isMitab ? mitabPair(row) : iptPair(path, row);
      pairs += gold ? 1 : 0;
      if (gold) visit(gold);
      else skip?.(row.line);
    }
  }
  if (pairs === 0) throw new InputError(path, "holds no pair of UniProt accessions");
}

/** The distinct pairs of each article, by its id. `notify` hears of the MITAB rows that are left out. */
export async function readGoldPairs(
  path: string,
  notify?: (message: string) => void,
): Promise<Map<string, AccessionPair[]>> {
  const byArticle = new Map<string, Map<string, AccessionPair>>();
  const skipped: number[] = [];
  const add = ({ line, articles, pair }: GoldPair): void => {
    if (articles.length === 0) skipped.push(line);
    for (const id of articles) byArticle.set(id, (byArticle.get(id) ?? new Map()).set(pair.join(), pair));
  };
  await forEachGoldPair(path, add, (line) => skipped.push(line));
  if (byArticle.size === 0) throw new InputError(path, "no row cites a pubmed: or doi: id in MITAB's ninth column");
  if (skipped.length > 0) {
    const why = "negative, or without two UniProt accessions or an article";
    notify?.(`${path}: rows left out as ${why}: ${skipped.length}, the first on line ${skipped[0]}`);
  }
  return new Map([...byArticle].map(([id, pairs]) => [id, [...pairs.values()]]));
}

export function isMitabRow({ cells }: TableRow): boolean {
  return cells.length > MITAB.publications && cells.slice(0, 2).every((cell) => INTERACTOR_CELL.test(cell));
}

/** Gene names are listed as UniProt's too, so the first value that is an accession counts. */
function accessionIn(cells: string[], columns: readonly number[]): string | undefined {
  for (const column of columns) {
    for (const [value, id] of cells[column].matchAll(UNIPROT_ID)) {
      const accession = parseAccession(id);
      if (accession && !cells[column].includes(`${value}(gene name`)) return accession;
    }
  }
  return undefined;
}

function mitabPair({ line, cells }: TableRow): GoldPair | undefined {
  const a = accessionIn(cells, MITAB.a);
  // IntAct writes a protein that binds itself with no second interactor.
  const b = cells[MITAB.b[0]] === "-" && cells[MITAB.b[1]] === "-" ? a : accessionIn(cells, MITAB.b);
  if (!a || !b || cells[MITAB.negative]?.toLowerCase() === "true") return undefined;
  const cited = (pattern: RegExp): string[] =>
    Array.from(cells[MITAB.publications].matchAll(pattern), (match) => match[1]);
  const pmids = cited(/\bpubmed:"?(\d+)/gi);
  return { line, articles: pmids.length > 0 ? pmids : cited(/\bdoi:"?([^|"]+)/gi), pair: ordered(a, b) };
}

function iptPair(path: string, row: TableRow): GoldPair {
  if (row.cells.length < IPT_COLUMNS) {
    throw rowError(path, row, "expected an article id and two UniProt accessions, or MITAB");
  }
  const article = articleIdOf(path, row);
  const [a, b] = row.cells.slice(1, IPT_COLUMNS).map((cell) => {
    const accession = parseAccession(cell);
    if (!accession) throw rowError(path, row, `"${cell}" is not a UniProt accession`);
    return accession;
  });
  return { line: row.line, articles: [article], pair: ordered(a, b) };
}

function ordered(a: string, b: string): AccessionPair {
  return a <= b ? [a, b] : [b, a];
}
