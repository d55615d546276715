import type { GoldArticle } from "../../corpora/ppi-gold.ts";
import { type Finding, groupByPair } from "../../extract/finding.ts";
import type { GroundedArticle } from "../../extract/grounded.ts";
import type { DenseExample } from "../../learn/dense-logistic.ts";
import { itemKey } from "../../metrics/biocreative.ts";
import type { Article } from "../../model/article.ts";
import { loadGrounder } from "../../pipeline/grounding.ts";
import { learntStages } from "../../pipeline/learnt-stages.ts";
import { resolveSettings } from "../../pipeline/preset.ts";
import { featureValues } from "../../rank/learnt/features.ts";
import { lengthOf, type TextLength } from "../../rank/learnt/scores.ts";
import { cachedTraits, type PairView, viewPairs } from "../../rank/learnt/views.ts";
import { buildArticle } from "../../read/article-builder.ts";
import type { Job } from "../job.ts";

/** An article taken through the default preset up to the ranker, with its labelled candidates. */
export interface RankingCase<Gold extends GoldArticle = GoldArticle> {
  gold: Gold;
  grounded: GroundedArticle;
  findings: Finding[];
  length: TextLength;
  views: PairView[];
  examples: DenseExample[];
}

export type CaseMaker = <Gold extends GoldArticle>(gold: Gold) => RankingCase<Gold>;

export function caseMaker(job: Job): CaseMaker {
  const { ground, lexicon } = loadGrounder(job);
  const stages = learntStages(job);
  const finders = [stages.classifier(), stages["beyond-sentence"]()];
  const settings = resolveSettings({});
  const current = (accession: string): string => lexicon.entry(accession)?.accession ?? accession;
  return (gold) => {
    const grounded = ground(gold.article, settings);
    const findings = finders.flatMap((finder) => finder.find(grounded, settings));
    const goldKeys = new Set(gold.pairs.map((pair) => itemKey(pair.map(current))));
    const pairs = groupByPair(findings, grounded.proteins.length);
    const views = viewPairs(pairs, grounded, cachedTraits(grounded));
    const examples = views.flatMap((view) => {
      const [a, b] = view.sides.map(({ protein }) => protein.entry?.accession);
      // Database exports drop most self-interactions, so their absence from the gold teaches nothing.
      if (a === undefined || b === undefined || a === b) return [];
      return [{ values: featureValues(view), label: goldKeys.has(itemKey([a, b])), weight: 1 }];
    });
    return { gold, grounded, findings, length: lengthOf(grounded), views, examples };
  };
}

/** The same gold with the title and abstract alone, if the article has more than those. */
export function abstractOnly<Gold extends GoldArticle>(gold: Gold): Gold[] {
  const { id, text, passages }: Article = gold.article;
  const kept = passages.filter(({ section }) => section === "title" || section === "abstract");
  if (kept.length === 0 || kept.length === passages.length) return [];
  const drafts = kept.map(({ kind, section, start, end }) => ({ kind, section, text: text.slice(start, end) }));
  return [{ ...gold, article: buildArticle({ id }, drafts) }];
}
