/** How well each species has a name: the evidence that the names themselves give about an article's organism. */
import { hashText } from "../../learn/hash.ts";
import type { Lexicon } from "../../lexicon/lexicon.ts";
import { modelOrganisms } from "../../lexicon/model-organisms.ts";
import { type Candidate, isDirect, isOfficial, isSure } from "../candidates.ts";
import type { Lookup } from "../lookup.ts";
import { bucket } from "./feature-names.ts";

export const NO_MATCH = 0;
export const LOOSE_MATCH = 1;
const BORROWED_MATCH = 2;
export const SYNONYM_MATCH = 3;
export const OFFICIAL_MATCH = 4;

function matchOf(candidate: Candidate): number {
  if (isDirect(candidate)) return isOfficial(candidate) ? OFFICIAL_MATCH : SYNONYM_MATCH;
  return isSure(candidate) ? BORROWED_MATCH : LOOSE_MATCH;
}

export function matchIn(lookup: Lookup, taxid: number): number {
  let best = NO_MATCH;
  for (const candidate of lookup.candidatesIn(taxid)) best = Math.max(best, matchOf(candidate));
  return best;
}

/** The entries that have the name themselves, in the model organisms and in the `others`. */
export function ownCandidates(lookup: Lookup, others: readonly number[]): Candidate[] {
  return others.length === 0
    ? lookup.candidates
    : lookup.candidates.concat(...others.map((taxid) => lookup.candidatesIn(taxid)));
}

const ENTRY_LIMITS = [1, 300, 1000];

/** Human, mouse and rat have weights of their own; other species share them by clade, or by their number of entries. */
export function sortOf(lexicon: Lexicon, taxid: number): number {
  const clade = modelOrganisms().get(taxid);
  if (clade === undefined) return bucket(lexicon.entryCount(taxid), ENTRY_LIMITS);
  return clade === "mammal" ? taxid : hashText(clade);
}
