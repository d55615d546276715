import { openBundle } from "../../assets/bundle.ts";
import { modelPath } from "../../assets/model-files.ts";
import type { Finding, PairFindings } from "../../extract/finding.ts";
import type { GroundedArticle } from "../../extract/grounded.ts";
import { contributions, type DenseModel, denseProbability } from "../../learn/dense-logistic.ts";
import type { Reason } from "../../model/interaction.ts";
import type { RankedPair } from "../ranked-pair.ts";
import { FEATURES, featureValues } from "./features.ts";
import type { Traits } from "./traits.ts";
import { cachedTraits, viewPairs } from "./views.ts";

export const RANKER_FILE = "ranker.bin";
export const RANKER_KIND = "ranker/1";

/** A full text repeats what it shows, and an abstract says it once, so each has a model of its own. */
export interface RankerModel {
  fullText: DenseModel;
  short: DenseModel;
}

/** An abstract has fewer sentences than this, and a full text more. */
const MIN_FULL_TEXT_SENTENCES = 40;
const MIN_EVIDENCE_SCORE = 0.2;
const MIN_SCORE = 0.02;

export function loadRanker(folder?: string): RankerModel & { hash: string } {
  const { info, hash } = openBundle<RankerModel>(modelPath(RANKER_FILE, folder), RANKER_KIND);
  return { ...info, hash };
}

export function lengthOf({ sentences }: GroundedArticle): keyof RankerModel {
  return sentences.length < MIN_FULL_TEXT_SENTENCES ? "short" : "fullText";
}

/** Scores each pair with the probability that curators would take it from this article. */
export function rankPairs(
  pairs: readonly PairFindings[],
  grounded: GroundedArticle,
  ranker: RankerModel,
): RankedPair[] {
  const model = ranker[lengthOf(grounded)];
  const traits = cachedTraits(grounded);
  return viewPairs(pairs, grounded, traits).flatMap((view) => {
    const values = featureValues(view);
    const score = denseProbability(model, values);
    if (score < MIN_SCORE && view.tally.negated < MIN_EVIDENCE_SCORE) return [];
    const ordered = view.pair.findings.toSorted(
      (first, second) => merit(second, traits(second)) - merit(first, traits(first)),
    );
    const findings = ordered.filter((finding, rank) => rank === 0 || finding.score >= MIN_EVIDENCE_SCORE);
    return [{ ...view.pair, findings, score, reasons: reasonsOf(contributions(model, values)) }];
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

function reasonsOf(byFeature: readonly number[]): Reason[] {
  const weights = new Map<string, number>();
  for (const [index, { reason }] of FEATURES.entries())
    weights.set(reason, (weights.get(reason) ?? 0) + byFeature[index]);
  return Array.from(weights, ([text, weight]) => ({ text, weight })).sort(
    (first, second) => second.weight - first.weight,
  );
}
