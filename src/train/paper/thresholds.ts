/** The paper gives its thresholds only as "low" and "high" (3.1). Within those ranges, a grid search fits them. */
import type { GoldArticle } from "../../corpora/ppi-gold.ts";
import type { GroundedArticle } from "../../extract/grounded.ts";
import { type Item, scoreArticle } from "../../metrics/biocreative.ts";
import { mean, type Scores } from "../../metrics/measures.ts";
import { PRESET_NAMES, type PresetName } from "../../model/options.ts";
import type { Grounder } from "../../pipeline/grounding.ts";
import type { PaperStages } from "../../pipeline/paper-stages.ts";
import { type PaperFinderName, resolveSettings, type Settings, type Thresholds } from "../../pipeline/preset.ts";
import { relate } from "../../pipeline/relate.ts";

export type PaperPreset = Exclude<PresetName, "default">;
export const PAPER_PRESETS = PRESET_NAMES.filter((name) => name !== "default");

const LOW = { mention: [0.1, 0.3], identification: [0, 0.3] };
const RANGES = {
  lowest: { ...LOW, relevance: [0, 0.02], pair: [0, 0.005, 0.01, 0.02, 0.05] },
  low: { ...LOW, relevance: [0, 0.05, 0.1, 0.2], pair: [0, 0.05, 0.1, 0.15, 0.2, 0.3] },
  high: { mention: [0.6, 0.8], identification: [0.5, 0.7], relevance: [0.1, 0.2, 0.3], pair: [0.3, 0.4, 0.5, 0.6] },
};
/** The high-recall preset takes the best F among the thresholds that keep this share of the best recall. */
const KEPT_RECALL = 0.97;

/** How one article fares under one set of thresholds. */
export interface Trial {
  thresholds: Thresholds;
  scores: Scores;
}

export interface ReportedPair {
  accessions: Item;
  score: number;
}

export function reportedPairs(grounded: GroundedArticle, settings: Settings, stages: PaperStages): ReportedPair[] {
  const finders = settings.finders.map((name) => stages[name as PaperFinderName]());
  return relate(grounded, settings, finders, stages.product()).interactions.map(({ a, b, score }) => ({
    accessions: [a, b].map((protein) => grounded.proteins[protein].entry?.accession ?? ""),
    score,
  }));
}

/** Every preset's trials on one article, in the same order for all articles. */
export function tryThresholds(
  { article, pairs }: GoldArticle,
  grounder: Grounder,
  stages: PaperStages,
): Map<PaperPreset, Trial[]> {
  const groundings = new Map<string, GroundedArticle>();

  function trialsOf(settings: Settings, pairThresholds: number[]): Trial[] {
    const { mentionThreshold, identificationThreshold, relevanceThreshold } = settings;
    const key = `${mentionThreshold} ${identificationThreshold}`;
    const grounded = groundings.get(key) ?? grounder.ground(article, settings);
    groundings.set(key, grounded);
    const reported = reportedPairs(grounded, { ...settings, threshold: pairThresholds[0] }, stages);
    return pairThresholds.map((threshold) => {
      const kept = reported.filter(({ score }) => score >= threshold).map(({ accessions }) => accessions);
      const { precision, recall, f } = scoreArticle(article.id, pairs, kept);
      return {
        thresholds: { mentionThreshold, identificationThreshold, relevanceThreshold, threshold },
        scores: { precision, recall, f },
      };
    });
  }

  function presetTrials(preset: PaperPreset): Trial[] {
    const settings = resolveSettings({ preset });
    const { mention, identification, relevance, pair } = RANGES[settings.confidence ?? "low"];
    return mention.flatMap((mentionThreshold) =>
      identification.flatMap((identificationThreshold) =>
        (settings.rankSentences ? relevance : [0]).flatMap((relevanceThreshold) =>
          trialsOf({ ...settings, mentionThreshold, identificationThreshold, relevanceThreshold }, pair),
        ),
      ),
    );
  }

  return new Map(PAPER_PRESETS.map((preset) => [preset, presetTrials(preset)]));
}

/** The thresholds with the best macro-averaged pair F over `articles`, which holds each article's trials. */
export function bestThresholds(preset: PaperPreset, articles: readonly Map<PaperPreset, Trial[]>[]): Thresholds {
  const trials = articles.map((byPreset) => byPreset.get(preset) ?? []);
  const summaries = trials[0].map(({ thresholds }, index) => {
    const [f, recall] = (["f", "recall"] as const).map((measure) =>
      mean(trials.map((own) => own[index].scores[measure])),
    );
    return { thresholds, f, recall };
  });
  const wantsRecall = resolveSettings({ preset }).confidence === "lowest";
  const leastRecall = wantsRecall ? KEPT_RECALL * Math.max(...summaries.map(({ recall }) => recall)) : 0;
  return summaries
    .filter(({ recall }) => recall >= leastRecall)
    .reduce((best, other) => (other.f > best.f ? other : best)).thresholds;
}
