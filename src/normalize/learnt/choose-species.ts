/**
 * Partners mostly share a species. So the article's main species is chosen first, and a name leaves it only on
 * evidence of its own.
 */
import { softmax } from "../../learn/choice.ts";
import type { LinearModel } from "../../learn/linear.ts";
import { areKin, HUMAN, modelOrganisms } from "../../lexicon/model-organisms.ts";
import type { NameGroup } from "../name-groups.ts";
import type { ArticleView } from "./article-view.ts";
import { marginOf } from "./feature-names.ts";
import { mainSpeciesFeatures } from "./main-species.ts";
import { matchIn, SYNONYM_MATCH } from "./name-matches.ts";
import { NameSpecies } from "./name-species.ts";

export interface WeightedSpecies {
  taxid: number;
  probability: number;
}

/** Species less likely than this are not searched for entries. */
const MIN_PROBABILITY = 0.05;
/**
 * Databases curate the species of the construct, and many pairs of a virus's protein with its host's. The training
 * texts have no methods sections and few viruses, so these two weights are set by judgement.
 */
const CLONED_LOG_ODDS = 3.5;
const VIRAL_LOG_ODDS = 4;
/** Where a text names no species, curators take the human entry more often than the corpora's annotators did. */
const UNSTATED_LOG_ODDS = 1.25;
/** The share of probability that moves to the likeliest main species, lest a near tie split the names between two. */
const COMMITMENT = 0.4;

/** Returns what gives a name's species, likeliest first. */
export function speciesChooser(view: ArticleView, model: LinearModel): (group: NameGroup) => WeightedSpecies[] {
  const { taxids, scope } = view;
  if (taxids.length === 1) return () => [{ taxid: taxids[0], probability: 1 }];
  const mains = mainSpecies(view, model);
  return (group) => {
    const name = new NameSpecies(view, group);
    const cloned = view.clonedFrom(group);
    const totals = new Map<number, number>();
    for (const main of mains) {
      const choices = scope.listed
        ? taxids.filter((taxid) => view.options(group, taxid).length > 0)
        : name.choices(main.taxid);
      const marginIn = (taxid: number): number => {
        // A mouse cDNA may be the protein of an article on human cells. A worm's is a second protein beside it.
        const standsIn = areKin(taxid, main.taxid) || !modelOrganisms().has(main.taxid);
        const isCloned = cloned.has(taxid) && standsIn && !name.stated.has(main.taxid);
        const judged = (isCloned ? CLONED_LOG_ODDS : 0) + (name.isViralIn(taxid) ? VIRAL_LOG_ODDS : 0);
        return judged + marginOf(model, (scorer) => name.addFeatures(taxid, main.taxid, scorer));
      };
      const margins = choices.length === 1 ? [0] : choices.map(marginIn);
      softmax(margins).forEach((probability, index) => {
        totals.set(choices[index], (totals.get(choices[index]) ?? 0) + main.probability * probability);
      });
    }
    return likeliest([...totals.keys()], [...totals.values()]);
  };
}

function mainSpecies(view: ArticleView, model: LinearModel): WeightedSpecies[] {
  const addFeatures = mainSpeciesFeatures(view);
  const isAllHuman = view.groups.every(({ lookup }) => lookup.isGroup || matchIn(lookup, HUMAN) >= SYNONYM_MATCH);
  const unstated = view.evidence.mentions.length > 0 ? 0 : UNSTATED_LOG_ODDS * (isAllHuman ? 2 : 1);
  const margins = view.taxids.map(
    (taxid) => marginOf(model, (scorer) => addFeatures(taxid, scorer)) + (taxid === HUMAN ? unstated : 0),
  );
  return likeliest(view.taxids, softmax(margins)).map(({ taxid, probability }, rank) => ({
    taxid,
    probability: probability * (1 - COMMITMENT) + (rank === 0 ? COMMITMENT : 0),
  }));
}

function likeliest(taxids: readonly number[], probabilities: readonly number[]): WeightedSpecies[] {
  return taxids
    .map((taxid, index) => ({ taxid, probability: probabilities[index] }))
    .sort((a, b) => b.probability - a.probability)
    .filter(({ probability }, rank) => rank === 0 || probability >= MIN_PROBABILITY);
}
