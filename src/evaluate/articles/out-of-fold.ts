import { foldOf } from "../../corpora/folds.ts";
import { GOLD_FOLDS, type GoldArticle, type PpiGoldArticle, readPpiGold } from "../../corpora/ppi-gold.ts";
import type { Interaction } from "../../model/interaction.ts";
import { resolveSettings } from "../../pipeline/preset.ts";
import { type Relations, relate } from "../../pipeline/relate.ts";
import { rankPairs } from "../../rank/learnt/ranker.ts";
import type { RankerModel } from "../../rank/learnt/scores.ts";
import type { Job } from "../../train/job.ts";
import { abstractOnly, caseMaker, type RankingCase } from "../../train/ranker/cases.ts";
import { fitRanker, negativeArticles } from "../../train/ranker.ts";

/** An article's result from a ranker that never saw it. */
export interface Outcome extends RankingCase<PpiGoldArticle>, Relations {}

export interface Outcomes {
  fullTexts: Outcome[];
  abstracts: Outcome[];
}

/** Runs the default preset on the benchmark. The ranker is the only one of its models that learns from these articles. */
export async function outOfFold(job: Job): Promise<Outcomes> {
  const articles = await readPpiGold(job.data);
  const negatives = await negativeArticles(job, "development");
  const makeCase = caseMaker(job);
  const fullTexts = articles.map(makeCase);
  const abstracts = articles.flatMap(abstractOnly).map(makeCase);
  const all: RankingCase[] = [
    ...fullTexts,
    ...abstracts,
    ...[...negatives, ...negatives.flatMap(abstractOnly)].map(makeCase),
  ];
  const fold = ({ article }: GoldArticle): number => foldOf(article.id, GOLD_FOLDS);
  const rankers = Array.from({ length: GOLD_FOLDS }, (_, held) => {
    job.progress(`fitting the ranker without fold ${held + 1} of ${GOLD_FOLDS}`);
    return fitRanker(
      all.filter(({ gold }) => fold(gold) !== held),
      job,
    );
  });
  const outcome = (one: RankingCase<PpiGoldArticle>): Outcome => ({
    ...one,
    ...relateWith(one, rankers[fold(one.gold)]),
  });
  return { fullTexts: fullTexts.map(outcome), abstracts: abstracts.map(outcome) };
}

function relateWith({ grounded, findings }: RankingCase, ranker: RankerModel): Relations {
  return relate(grounded, resolveSettings({}), [{ models: {}, find: () => findings }], {
    models: {},
    rank: (pairs) => rankPairs(pairs, grounded, ranker),
  });
}

export function accessionsOf({ a, b }: Pick<Interaction, "a" | "b">, { grounded }: RankingCase): string[] {
  return [a, b].map((protein) => grounded.proteins[protein].entry?.accession ?? "");
}
