import type { Result } from "../model/result.ts";
import { firstSpanEndingAfter, type Span } from "../model/span.ts";

/** A protein, family or species mention, as the annotation formats give it. */
export interface Entity extends Span {
  type: "Protein" | "FamilyName" | "Species";
  /** "uniprot:P04637", or a bare NCBI Taxonomy id as PubTator writes species. */
  identifier?: string;
  /** Index into `Result.proteins`. */
  protein?: number;
}

export const proteinIdentifier = (accession: string): string => `uniprot:${accession}`;

/** In order of their starts. A species may lie inside a protein's name. */
export function entitiesOf({ mentions, species, proteins }: Result): Entity[] {
  const entities = [
    ...mentions.map(({ start, end, protein }): Entity => {
      const { kind, entry } = proteins[protein];
      const identifier = entry && proteinIdentifier(entry.accession);
      return { start, end, protein, identifier, type: kind === "family" ? "FamilyName" : "Protein" };
    }),
    ...species.map(({ start, end, taxid }): Entity => ({ start, end, type: "Species", identifier: String(taxid) })),
  ];
  return entities.sort((left, right) => left.start - right.start);
}

export interface Location {
  offset: number;
  length: number;
}

/** Converts spans of `text` from UTF-16 units to code points, which is what Python and most BioC tools count. */
export function codePointLocator(text: string): (span: Span) => Location {
  const pairs = Array.from(text.matchAll(/[\ud800-\udbff][\udc00-\udfff]/g), ({ index }) => ({
    start: index,
    end: index + 2,
  }));
  const convert = (offset: number): number => offset - firstSpanEndingAfter(pairs, offset);
  return ({ start, end }) => ({ offset: convert(start), length: convert(end) - convert(start) });
}
