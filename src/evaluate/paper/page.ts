/** docs/paper.md: written text above a marker, measured tables and Fig. 3 below it. */
import { writeFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { readTextFile } from "../../extract/patterns/lines.ts";
import { InputError } from "../../model/errors.ts";
import { markdownReport, type ReportTable } from "../report.ts";
import { positionsPicture } from "./positions-picture.ts";

export interface PaperReport {
  tables: ReportTable[];
  /** Fig. 3, which is drawn too. */
  positions: ReportTable;
}

export const MARKER = "<!-- `interlit evaluate paper --update` rewrites everything below this line. -->";

/** Reads the page at once, so that a wrong path fails before minutes of measuring. */
export function pageUpdater(path: string): (report: PaperReport) => void {
  const [written, measured] = readTextFile(path).split(MARKER);
  if (measured === undefined) throw new InputError(path, `has no place for the tables; add the line ${MARKER}`);
  const picture = `${parse(path).name}-positions.svg`;
  return ({ tables, positions }) => {
    writeFileSync(join(dirname(path), picture), positionsPicture(positions));
    const figure = `![${positions.title}](${encodeURIComponent(picture)})`;
    writeFileSync(path, `${written}${MARKER}\n\n${markdownReport([...tables, positions])}\n${figure}\n`);
  };
}
