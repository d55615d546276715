/** A user's curated pairs: BioCreative's IPT gold (article, accession, accession) or any version of MITAB. */
import { rowError, splitAtHeader, type TableRow, tableRowBatches } from "../assets/user-table.ts";
import { parseAccession } from "../lexicon/accession.ts";
import { InputError } from "../model/errors.ts";
import { articleIdOf, isArticleHeader } from "./article-column.ts";

export type AccessionPair = [string, string];

export interface GoldPair {
  /** The PMIDs that a MITAB row cites, else its DOIs; there may be none. */
  articles: string[];
  /** In alphabetical order, without isoform or chain. */
  pair: AccessionPair;
}

/** Column indexes of MITAB 2.5, and of the one that 2.6 added for negative results. */
const MITAB = { idA: 0, idB: 1, otherIdsA: 2, otherIdsB: 3, publications: 8, negative: 35 };
const IPT_COLUMNS = 3;
/** IntAct's name for the database, and BioGRID's. */
const UNIPROT_ID = /(?:^|\|)uniprot(?:kb|\/swiss-prot)?:"?([\w-]+)/i;

/**
 * Visits every pair, streaming the file, which may be gzipped. MITAB rows are skipped if they are negative or an
 * interactor has no UniProt accession.
 */
export async function forEachGoldPair(path: string, visit: (gold: GoldPair) => void): Promise<void> {
  let pairs = 0;
  for await (const batch of tableRowBatches(path)) {
    for (const row of pairs === 0 ? splitAtHeader(batch, isArticleHeader).rows : batch) {
      if (isArticleHeader(row.cells)) continue;
      const gold = isMitabRow(row) ? mitabPair(row.cells) : iptPair(path, row);
      if (!gold) continue;
      pairs++;
      visit(gold);
    }
  }
  if (pairs === 0) throw new InputError(path, "holds no pair of UniProt accessions");
}

/** The distinct pairs of each article, by its id. */
export async function readGoldPairs(path: string): Promise<Map<string, AccessionPair[]>> {
  const byArticle = new Map<string, Map<string, AccessionPair>>();
  await forEachGoldPair(path, ({ articles, pair }) => {
    for (const id of articles) byArticle.set(id, (byArticle.get(id) ?? new Map()).set(pair.join(), pair));
  });
  return new Map([...byArticle].map(([id, pairs]) => [id, [...pairs.values()]]));
}

export function isMitabRow({ cells }: TableRow): boolean {
  return (
    cells.length > MITAB.publications &&
    /:|^-$|interactor|identifier/i.test(cells[MITAB.idA]) &&
    /:|^-$|interactor|identifier/i.test(cells[MITAB.idB])
  );
}

function mitabPair(cells: string[]): GoldPair | undefined {
  const accessionIn = (column: number): string | undefined => parseAccession(UNIPROT_ID.exec(cells[column])?.[1] ?? "");
  const a = accessionIn(MITAB.idA) ?? accessionIn(MITAB.otherIdsA);
  const b = accessionIn(MITAB.idB) ?? accessionIn(MITAB.otherIdsB);
  if (!a || !b || cells[MITAB.negative]?.toLowerCase() === "true") return undefined;
  const cited = (pattern: RegExp): string[] =>
    Array.from(cells[MITAB.publications].matchAll(pattern), (match) => match[1]);
  const pmids = cited(/\bpubmed:"?(\d+)/gi);
  return { articles: pmids.length > 0 ? pmids : cited(/\bdoi:"?([^|"]+)/gi), pair: ordered(a, b) };
}

function iptPair(path: string, row: TableRow): GoldPair {
  if (row.cells.length < IPT_COLUMNS) {
    throw rowError(path, row, "expected an article id and two UniProt accessions, or a row of MITAB");
  }
  const [a, b] = row.cells.slice(1, IPT_COLUMNS).map((cell) => {
    const accession = parseAccession(cell);
    if (!accession) throw rowError(path, row, `"${cell}" is not a UniProt accession`);
    return accession;
  });
  return { articles: [articleIdOf(path, row)], pair: ordered(a, b) };
}

function ordered(a: string, b: string): AccessionPair {
  return a <= b ? [a, b] : [b, a];
}
