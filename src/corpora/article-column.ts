/** The first column of gold and result files, which names the article. */
import { rowError, type TableRow } from "../assets/user-table.ts";

const ARTICLE_HEADING = /^(?:(?:pmid|pmcid|pubmed|doi|article|doc|document|paper|publication)s?(?:[ _-]?id)?|id)$/i;

export function isArticleHeader(cells: string[]): boolean {
  return cells.length > 1 && ARTICLE_HEADING.test(cells[0]);
}

/** A PMID loses its prefix, and what a spreadsheet adds to a number. */
export function articleIdOf(path: string, row: TableRow): string {
  const [cell] = row.cells;
  if (cell === "") throw rowError(path, row, "names no article; repeat its id on every row");
  if (/^\d[.,]\d+E\+\d+$/i.test(cell)) {
    throw rowError(path, row, `a spreadsheet rounded the article id to ${cell}; format the column as text`);
  }
  if (/^\d{1,3}(?:([,.'\s])\d{3})(?:\1\d{3})+$/.test(cell)) return cell.replace(/\D/g, "");
  return /^(?:pmid:? ?|pubmed:|')?(\d+)(?:[.,]00?)?$/i.exec(cell)?.[1] ?? cell;
}
