/** The first column of gold and result files, which names the article. */
import { rowError, type TableRow } from "../assets/user-table.ts";

const ARTICLE_HEADING = /^(?:(?:pmid|pmcid|pubmed|doi|article|doc|document|paper|publication)s?(?:[ _-]?id)?|id)$/i;
const ANSWER_HEADING = /^(?:accession|uniprot|protein|interactor|bait|class|label|relevant)[a-z _-]*[12]?$/i;

export function isArticleHeader(cells: string[]): boolean {
  if (cells.length < 2) return false;
  return (
    ARTICLE_HEADING.test(cells[0]) ||
    (!/\d/.test(cells[0]) && cells.slice(1, 3).every((cell) => ANSWER_HEADING.test(cell)))
  );
}

/** A PMID loses its prefix, and what a spreadsheet adds to a number. */
export function articleIdOf(path: string, row: TableRow): string {
  const cell = row.cells[0].normalize("NFKC");
  if (row.cells.slice(1).some((other) => ARTICLE_HEADING.test(other))) {
    throw rowError(path, row, "the article's column must come first");
  }
  if (/^(?:|#.*|n\/?a|nan|null)$/i.test(cell)) throw rowError(path, row, "names no article; give its id on every row");
  const [, first, decimals, exponent] = /^(\d)[.,](\d+)E\+(\d+)$/i.exec(cell) ?? [];
  if (decimals !== undefined) {
    if (decimals.length === Number(exponent)) return first + decimals;
    throw rowError(path, row, `a spreadsheet rounded the article id to ${cell}; format the column as text`);
  }
  if (/^\d{1,3}([,.'\s])\d{3}(?:\1\d{3})+$/.test(cell)) return cell.replace(/\D/g, "");
  return /^(?:pmid:? ?|pubmed:|')?(\d+)(?:[.,]00?)?$/i.exec(cell)?.[1] ?? row.cells[0];
}
