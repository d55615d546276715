import type { Finding, PairFindings } from "../extract/finding.ts";
import type { GroundedArticle } from "../extract/grounded.ts";
import type { RankedPair } from "../rank/ranked-pair.ts";
import type { Settings } from "./preset.ts";

/** A stage with its models loaded. A preset names the stages that it uses, and only those are loaded. */
interface Stage {
  /** The content hash of each model that it uses, by name. */
  models: Record<string, string>;
}

export interface Finder extends Stage {
  find(grounded: GroundedArticle, settings: Settings): Finding[];
}

export interface Ranker extends Stage {
  /** May leave pairs out. Their order does not matter. */
  rank(pairs: PairFindings[], grounded: GroundedArticle, settings: Settings): RankedPair[];
}
