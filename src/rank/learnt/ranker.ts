import { openBundle } from "../../assets/bundle.ts";
import { modelPath } from "../../assets/model-files.ts";
import { type Finding, MIN_EVIDENCE_SCORE, type PairFindings } from "../../extract/finding.ts";
import type { GroundedArticle } from "../../extract/grounded.ts";
import type { RankedPair } from "../ranked-pair.ts";
import { lengthOf, type RankerModel, scorePairs } from "./scores.ts";
import type { Traits } from "./traits.ts";
import { cachedTraits, viewPairs } from "./views.ts";

export const RANKER_FILE = "ranker.bin";
export const RANKER_KIND = "ranker/1";

const MIN_SCORE = 0.02;

export function loadRanker(folder?: string): RankerModel & { hash: string } {
  const { info, hash } = openBundle<RankerModel>(modelPath(RANKER_FILE, folder), RANKER_KIND);
  return { ...info, hash };
}

/** Scores each pair with the probability that curators would take it from this article, and picks its evidence. */
export function rankPairs(
  pairs: readonly PairFindings[],
  grounded: GroundedArticle,
  ranker: RankerModel,
): RankedPair[] {
  const traits = cachedTraits(grounded);
  const views = viewPairs(pairs, grounded, traits);
  return scorePairs(views, lengthOf(grounded), ranker).flatMap(({ score, reasons }, index) => {
    const { pair, tally } = views[index];
    if (score < MIN_SCORE && Math.max(tally.negated, tally.speculated) < MIN_EVIDENCE_SCORE) return [];
    const ordered = pair.findings.toSorted(
      (first, second) => merit(second, traits(second)) - merit(first, traits(first)),
    );
    const clear = ordered.filter((finding) => finding.score >= MIN_EVIDENCE_SCORE);
    return {
      ...pair,
      findings: clear.length > 0 ? clear : ordered.slice(0, 1),
      isUnproven: clear.length === 0,
      score,
      reasons: reasons().sort((first, second) => second.weight - first.weight),
    };
  });
}

/** How well a finding proves its pair to a reader: a clear statement of the authors' own experiment comes first. */
function merit({ score, assertion }: Finding, { isCited, isOwn, zone, hasFigure, namesMethod }: Traits): number {
  const standing =
    isCited || (zone === "introduction" && !isOwn)
      ? 0.4
      : 1 + 0.2 * (+hasFigure + +namesMethod) + 0.1 * +(zone === "results");
  return score * standing * (assertion === "affirmed" ? 1 : 0.3);
}
