/** The paper's normalisation (section 2.2): candidates ranked by name alone, then narrowed by species in four ways. */

import { append } from "../model/maps.ts";
import type { SpeciesMention } from "../model/mention.ts";
import type { SpeciesStrategy } from "../model/options.ts";
import { firstSpanEndingAfter } from "../model/span.ts";
import { type Candidate, closestFirst, isDirect } from "./candidates.ts";
import type { Decision } from "./decision.ts";
import type { Lookup } from "./lookup.ts";
import type { NameGroup } from "./name-groups.ts";
import type { Occurrence, Recognized } from "./occurrence.ts";
import type { Scope } from "./scope.ts";

type PaperStrategy = Exclude<SpeciesStrategy, "learnt">;

/** How alike a name and a loose respelling of it, such as "Dvl" and "Dvl1", count as. */
const LOOSE_SIMILARITY = 0.5;
/** The scan for the nearest species gives up after this many mentions on each side, which keeps it linear. */
const MAX_SCANNED_MENTIONS = 50;
const MAX_SPECIES = 20;

export function decideAsPaper(
  groups: readonly NameGroup[],
  recognized: Recognized,
  strategy: PaperStrategy,
  scope: Scope,
): Decision[] {
  const inArticle = byFrequency(recognized.species).slice(0, MAX_SPECIES);
  const preferred =
    strategy === "first"
      ? []
      : strategy === "abstract-frequency"
        ? byFrequency(inTitleOrAbstract(recognized))
        : inArticle;
  return groups.flatMap((group) => {
    const candidates = candidatesOf(group, scope.taxids ?? inArticle).filter(({ entry }) => scope.allows(entry));
    const available = new Set(candidates.map(({ entry }) => entry.taxid));
    // The paper picks at random where no species fits. Here the lowest accession stands in for chance.
    const fallback = preferred.find((taxid) => available.has(taxid)) ?? firstByAccession(candidates)?.entry.taxid;
    const byTaxid = new Map<number | undefined, Occurrence[]>();
    for (const occurrence of group.occurrences) {
      const taxid =
        (strategy === "nearest" ? nearestSpecies(recognized.species, occurrence, available) : undefined) ?? fallback;
      append(byTaxid, taxid, occurrence);
    }
    return [...byTaxid].map(([taxid, occurrences]): Decision => {
      const ranked = candidates
        .map((candidate) => ({ entry: candidate.entry, score: similarityOf(candidate) }))
        .sort((a, b) => Number(b.entry.taxid === taxid) - Number(a.entry.taxid === taxid) || b.score - a.score);
      const kind = ranked.length > 0 ? "protein" : group.lookup.family ? "family" : "unknown";
      return {
        occurrences,
        key: group.lookup.key,
        kind,
        confidence: ranked[0]?.score ?? 0,
        ranked,
        taxid: taxid ?? preferred[0],
      };
    });
  });
}

/** A short form's candidates are those that its long form has too, if there are any; else the long form's own. */
function candidatesOf({ lookup, longForm }: NameGroup, taxids: readonly number[]): Candidate[] {
  const own = namedBy(lookup, taxids);
  const spelledOut = longForm ? namedBy(longForm.lookup, taxids) : [];
  const genes = new Set(spelledOut.map(({ entry }) => entry.gene));
  const agreed = own.filter(({ entry }) => genes.has(entry.gene));
  if (agreed.length > 0) return agreed;
  return spelledOut.some(isDirect) || own.length === 0 ? spelledOut : own;
}

function namedBy(lookup: Lookup, taxids: readonly number[]): Candidate[] {
  const all = [...lookup.candidates, ...taxids.flatMap((taxid) => lookup.candidatesIn(taxid))];
  return closestFirst(all.filter(({ borrowedFrom }) => borrowedFrom === undefined));
}

function similarityOf(candidate: Candidate): number {
  return isDirect(candidate) || candidate.route === "tokens" ? candidate.similarity : LOOSE_SIMILARITY;
}

function firstByAccession(candidates: readonly Candidate[]): Candidate | undefined {
  return candidates.toSorted((a, b) => similarityOf(b) - similarityOf(a) || a.entry.id - b.entry.id)[0];
}

/** The closest species to the left that has a candidate, else the closest to the right. */
function nearestSpecies(
  species: readonly SpeciesMention[],
  { start }: Occurrence,
  available: ReadonlySet<number>,
): number | undefined {
  const at = firstSpanEndingAfter(species, start);
  const fits = ({ taxid }: SpeciesMention): boolean => available.has(taxid);
  const left = species.slice(Math.max(0, at - MAX_SCANNED_MENTIONS), at);
  return (left.findLast(fits) ?? species.slice(at, at + MAX_SCANNED_MENTIONS).find(fits))?.taxid;
}

function inTitleOrAbstract({ segmented: { article }, species }: Recognized): SpeciesMention[] {
  return species.filter(({ start }) => {
    const { section } = article.passages[firstSpanEndingAfter(article.passages, start)];
    return section === "title" || section === "abstract";
  });
}

/** Of equally frequent species, the one mentioned first comes first. */
function byFrequency(species: readonly SpeciesMention[]): number[] {
  const counts = new Map<number, number>();
  for (const { taxid } of species) counts.set(taxid, (counts.get(taxid) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([taxid]) => taxid);
}
