/**
 * A curator's work on one article. Nothing in it points into a result: pairs are known by their accessions, proteins by
 * the article's spellings, and each decided pair carries its own evidence. So it outlives the models that proposed it.
 */
import type { Evidence, Experiment } from "../model/interaction.ts";
import type { ProteinEntry } from "../model/mention.ts";

export interface Member {
  /** What the article calls it. */
  name: string;
  entry?: ProteinEntry;
}

export type Verdict = "accepted" | "rejected";

export interface CuratedPair {
  members: [Member, Member];
  verdict?: Verdict;
  /** Never empty. */
  evidence: Evidence[];
  /** Never empty. Their baits, preys, enzymes and substrates are indexes into `members`. */
  experiments: Experiment[];
}

/** The protein that the article means by any of these names. */
export interface Correction {
  names: string[];
  entry: ProteinEntry;
}

export interface Species {
  taxid: number;
  name: string;
}

export interface Decisions {
  /** Fixes the organism of every protein that is not corrected. */
  species?: Species;
  corrections: Correction[];
  pairs: CuratedPair[];
  /** The accepted pairs are all that the article shows, so it can serve as gold. */
  finished: boolean;
}

export interface SavedDecisions {
  /** Counts the saves, so that one window cannot overwrite another's work unseen. Zero before the first. */
  revision: number;
  decisions: Decisions;
}

export const NO_DECISIONS: Decisions = { corrections: [], pairs: [], finished: false };

export function memberKey({ name, entry }: Member): string {
  return entry?.accession ?? `"${name.toLowerCase()}"`;
}

export function pairKey({ members }: { members: readonly Member[] }): string {
  return members.map(memberKey).sort().join(" ");
}

export function acceptedPairs({ pairs }: Decisions): CuratedPair[] {
  return pairs.filter(({ verdict }) => verdict === "accepted");
}
