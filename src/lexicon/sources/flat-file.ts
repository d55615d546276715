/** The layout that UniProt's and Cellosaurus's text files share: a two-letter code a line, and "//" after an entry. */
import { lineBatches } from "../../assets/file-lines.ts";
import { InputError } from "../../model/errors.ts";

const VALUE_COLUMN = 5;
const MAX_HEADING_LINES = 100;

/** The values of an entry's lines, by their code. */
export type FlatEntry<Code extends string> = Record<Code, string[]>;

/** Visits each entry with the lines that have one of the `codes`. Returns the lines before the first entry. */
export async function forEachFlatEntry<Code extends string>(
  path: string,
  codes: readonly Code[],
  visit: (entry: FlatEntry<Code>) => void,
): Promise<string[]> {
  const heading: string[] = [];
  let started = false;
  let entry: Map<string, string[]> | undefined;
  for await (const lines of lineBatches(path)) {
    for (const line of lines) {
      if (line.startsWith("ID   ")) {
        if (entry) throw new InputError(path, `the entry before "${line.slice(0, 20).trim()}" has no closing "//"`);
        entry = new Map(codes.map((code) => [code, []]));
        started = true;
      }
      if (!entry) {
        if (!started && heading.length < MAX_HEADING_LINES) heading.push(line);
      } else if (line.startsWith("//")) {
        visit(Object.fromEntries(entry) as FlatEntry<Code>);
        entry = undefined;
      } else entry.get(line.slice(0, 2))?.push(line.slice(VALUE_COLUMN).trimEnd());
    }
  }
  if (entry) throw new InputError(path, "is cut short in the middle of an entry");
  return heading;
}

/** The taxids of an entry's OX lines. */
export function taxidsOf(lines: readonly string[]): number[] {
  return lines.flatMap((line) => /NCBI_TaxID=(\d+)/.exec(line)?.[1] ?? []).map(Number);
}
