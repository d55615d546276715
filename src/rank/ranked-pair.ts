import type { PairFindings } from "../extract/finding.ts";
import type { Reason } from "../model/interaction.ts";

/** What a ranker makes of a pair. Its findings are best first, and those that it does not count as evidence are gone. */
export interface RankedPair extends PairFindings {
  /** From 0 to 1. */
  score: number;
  reasons: Reason[];
  /** No sentence states it clearly enough to report it, whatever its score. */
  isUnproven?: boolean;
}
