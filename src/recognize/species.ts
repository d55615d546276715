/**
 * Finds the organisms of an article (Hakenberg et al. 2010, section 2.1.2): names from NCBI Taxonomy, abbreviated
 * genera, the article's own abbreviations, cell lines, and words such as "patients". The longest name at a token wins.
 */
import type { Taxonomy } from "../lexicon/taxonomy.ts";
import type { SpeciesMention } from "../model/mention.ts";
import type { SegmentedArticle } from "../model/segmented.ts";
import { type Candidate, findCandidates } from "./species/candidates.ts";

/** Keeps a checklist of thousands of species linear in time. */
const MAX_GENERA_OF_INITIAL = 20;

/** In text order and disjoint. A strain gets the taxid of its species. */
export function recognizeSpecies(segmented: SegmentedArticle, taxonomy: Taxonomy): SpeciesMention[] {
  const candidates = findCandidates(segmented, taxonomy);
  const named = new Set<number>();
  for (const { readings } of candidates) {
    if (readings[0]?.kind === "name" && !readings[0].doubtful) named.add(readings[0].taxid);
  }
  const expand = binomialExpander(candidates, taxonomy);
  const mentions: SpeciesMention[] = [];
  for (const { start, end, readings, shortBinomial } of candidates) {
    const reading = readings.find(({ doubtful, taxid }) => !doubtful || named.has(taxid));
    const taxid = (shortBinomial && expand(...shortBinomial)) ?? reading?.taxid;
    if (taxid !== undefined) mentions.push({ start, end, taxid, kind: reading?.kind ?? "name" });
  }
  return mentions;
}

/** "T. canis" is Toxocara canis in an article that spells out any Toxocara. */
function binomialExpander(
  candidates: readonly Candidate[],
  taxonomy: Taxonomy,
): (initial: string, epithet: string) => number | undefined {
  const generaByLetter = new Map<string, Set<string>>();
  for (const { readings } of candidates) {
    const genus = readings[0]?.genus;
    if (genus === undefined) continue;
    const genera = generaByLetter.get(genus[0]) ?? new Set();
    if (genera.size < MAX_GENERA_OF_INITIAL) generaByLetter.set(genus[0], genera.add(genus));
  }
  const expansions = new Map<string, number | undefined>();
  return (initial, epithet) => {
    const short = `${initial} ${epithet}`;
    if (!expansions.has(short)) {
      const genera = [...(generaByLetter.get(initial[0]) ?? [])].filter((genus) => genus.startsWith(initial));
      expansions.set(short, genera.flatMap((genus) => taxonomy.namesWithKey(genus.toLowerCase() + epithet))[0]?.taxid);
    }
    return expansions.get(short);
  };
}
