/** Runs a preset over the articles, each with patterns, relevance model and thresholds from the other folds. */
import type { GroundedArticle } from "../../extract/grounded.ts";
import type { Item, ItemsByArticle } from "../../metrics/biocreative.ts";
import type { ExtractOptions } from "../../model/options.ts";
import { resolveSettings } from "../../pipeline/preset.ts";
import type { Study } from "../../train/paper/study.ts";
import { bestThresholds, type PaperPreset, reportedPairs } from "../../train/paper/thresholds.ts";

export interface PresetRun {
  /** By article, best first. */
  pairs: ItemsByArticle;
  /** The accession of every protein that the article was found to name. */
  named: ItemsByArticle;
  /** CPU time for an average article, from its text to its ranked pairs. */
  milliseconds: number;
}

export function runPreset(study: Study, preset: PaperPreset, options: ExtractOptions = {}): PresetRun {
  const { articles, folds, trials, grounder } = study;
  const settings = folds.map((_, fold) => {
    const thresholds = bestThresholds(
      preset,
      trials.filter((_, index) => articles[index].fold !== fold),
    );
    return resolveSettings({ preset, ...thresholds, ...options });
  });
  const pairs = new Map<string, Item[]>();
  const named = new Map<string, Item[]>();
  const started = process.cpuUsage();
  for (const { article, fold } of articles) {
    const grounded = grounder.ground(article, settings[fold]);
    pairs.set(
      article.id,
      reportedPairs(grounded, settings[fold], folds[fold].stages).map(({ accessions }) => accessions),
    );
    named.set(article.id, accessionsOf(grounded));
  }
  const { user, system } = process.cpuUsage(started);
  return { pairs, named, milliseconds: (user + system) / 1000 / articles.length };
}

function accessionsOf({ proteins }: GroundedArticle): Item[] {
  return proteins.flatMap(({ entry }) => (entry ? [[entry.accession]] : []));
}
