import type { Evidence, Interaction } from "../model/interaction.ts";
import type { Protein, ProteinEntry } from "../model/mention.ts";
import type { Result } from "../model/result.ts";
import { MI } from "./mi-terms.ts";

/** A protein with an accession, under the name that the article uses. */
export interface Partner extends ProteinEntry {
  name: string;
  /** Index into `Result.proteins`. */
  index: number;
}

export interface ReportedPair {
  /** From 1. */
  rank: number;
  a: Partner;
  b: Partner;
  interaction: Interaction;
}

function partnerOf(proteins: readonly Protein[], index: number): Partner {
  const { name, entry } = proteins[index];
  if (!entry) throw new Error(`a reported pair holds "${name}", which has no accession`);
  return { ...entry, name, index };
}

export function reportedPairs({ interactions, proteins }: Result): ReportedPair[] {
  return interactions.map((interaction, position) => ({
    rank: position + 1,
    a: partnerOf(proteins, interaction.a),
    b: partnerOf(proteins, interaction.b),
    interaction,
  }));
}

/** The sentences that affirm a pair, best first. Negated and speculated ones are no support. */
export function supportOf({ evidence }: Interaction): Evidence[] {
  const affirmed = evidence.filter(({ assertion }) => assertion === "affirmed");
  // A curator may accept a pair whose every sentence was taken for negated or speculated.
  return affirmed.length > 0 ? affirmed : evidence;
}

/** The distinct detection methods that the article names for a pair. */
export function methodNames({ experiments }: Interaction): string[] {
  const known = experiments.filter(({ method }) => method.id !== MI.unspecifiedMethod.id);
  return [...new Set(known.map(({ method }) => method.name))];
}

/** Where a sentence stands, as "results, Figure 2A" or "Figure 3 caption". */
export function placeOf({ section, passageKind, figure }: Evidence): string {
  if (passageKind === "figure-caption") return `${figure ?? "figure"} caption`;
  if (passageKind === "table-caption") return `${figure ?? "table"} caption`;
  if (passageKind === "table") return figure ?? "table";
  const name = section === "results-discussion" ? "results and discussion" : section;
  const place = passageKind === "heading" ? `${name} heading` : name;
  return figure ? `${place}, ${figure}` : place;
}

/** "Homo sapiens" as "H. sapiens". Names of other shapes, such as those of viruses, stay whole. */
export function shortSpecies(species: string): string {
  return species.replace(/^([A-Z])[a-z]+ (?![a-z]*(?:virus|phage)$)([a-z]+)$/, "$1. $2");
}

/** Scores are written to four places, which is finer than they are calibrated. */
export function rounded(score: number): number {
  return Number(score.toFixed(4));
}
