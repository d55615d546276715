import { softmax } from "../../learn/choice.ts";
import type { LinearModel } from "../../learn/linear.ts";
import type { NameGroup } from "../name-groups.ts";
import type { ArticleView } from "./article-view.ts";
import { marginOf } from "./feature-names.ts";
import { SpeciesFeatures, weightOf } from "./species-features.ts";

export interface WeightedSpecies {
  taxid: number;
  probability: number;
}

/** Species less likely than this are not searched for entries. */
const MIN_PROBABILITY = 0.02;
/** How strongly the species of the article's other names draw a name to theirs. */
const AGREEMENT = Number(process.env.AG ?? 0.7);
const AGREEMENT_FLOOR = 0.03;

/** Each name's species, likeliest first. Partners mostly share a species, so a second pass lets the names agree. */
export function chooseSpecies(
  view: ArticleView,
  groups: readonly NameGroup[],
  model: LinearModel,
): WeightedSpecies[][] {
  const { taxids, scope } = view;
  if (taxids.length === 1) return groups.map(() => [{ taxid: taxids[0], probability: 1 }]);
  const features = new SpeciesFeatures(view);
  const articleMargins = taxids.map((taxid) => marginOf(model, (scorer) => features.ofArticle(taxid, scorer)));
  const margins = groups.map((group) => {
    const addName = features.ofName(group);
    return taxids.map((taxid, index) =>
      scope.listed && view.options(group, taxid).length === 0
        ? -Number.MAX_VALUE
        : articleMargins[index] + marginOf(model, (scorer) => addName(taxid, scorer)),
    );
  });
  const pull = sharesOf(groups, margins, taxids.length).map((share) => AGREEMENT * Math.log(share + AGREEMENT_FLOOR));
  return margins.map((own) =>
    softmax(own.map((margin, index) => margin + pull[index]))
      .map((probability, index) => ({ taxid: taxids[index], probability }))
      .filter(({ probability }) => probability >= MIN_PROBABILITY)
      .sort((a, b) => b.probability - a.probability),
  );
}

/** Each species' expected share of the article's names. */
function sharesOf(groups: readonly NameGroup[], margins: readonly number[][], speciesCount: number): number[] {
  const shares = new Array<number>(speciesCount).fill(0);
  const total = groups.reduce((sum, group) => sum + weightOf(group), 1);
  groups.forEach((group, at) => {
    softmax(margins[at]).forEach((probability, index) => {
      shares[index] += (probability * weightOf(group)) / total;
    });
  });
  return shares;
}
