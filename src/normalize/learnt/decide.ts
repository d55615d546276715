/**
 * The learnt strategy. An entry's probability is that of its species, times its own among that species' entries and
 * the outcomes that have no entry.
 */
import { softmax } from "../../learn/choice.ts";
import { type LinearModel, LinearScorer } from "../../learn/linear.ts";
import type { Decision, RankedEntry } from "../decision.ts";
import type { NameGroup } from "../name-groups.ts";
import type { Occurrence } from "../occurrences.ts";
import type { ArticleView } from "./article-view.ts";
import { absenceFeature, OUTCOMES, type Outcome, optionFeatures, outcomeFeatures } from "./entry-features.ts";
import { resolveMembers } from "./family-members.ts";
import { SpeciesFeatures } from "./species-features.ts";

interface WeightedSpecies {
  taxid: number;
  probability: number;
}

/** Species less likely than this are not searched for entries. */
const MIN_SPECIES_PROBABILITY = 0.02;
/** How sure a species is that stands right before the name. */
const STATED_PROBABILITY = 0.95;

export function decideLearnt(view: ArticleView, model: LinearModel): Decision[] {
  const speciesOf = speciesChooser(view, model);
  const decisions = view.groups.flatMap((group) => {
    const species = speciesOf(group);
    const outcomes = outcomeMargins(view, group, model);
    return [...bySpecies(view, group, species[0]?.taxid)].flatMap(([stated, occurrences]) => {
      const weighted = stated === undefined ? species : [{ taxid: stated, probability: STATED_PROBABILITY }];
      const decision = decide(view, group, weighted, outcomes, model);
      return decision ? [{ group, decision: { ...decision, occurrences } }] : [];
    });
  });
  return resolveMembers(decisions);
}

/** Returns what gives a name's species, likeliest first. */
function speciesChooser(view: ArticleView, model: LinearModel): (group: NameGroup) => WeightedSpecies[] {
  const { taxids, scope } = view;
  if (taxids.length === 1) return () => [{ taxid: taxids[0], probability: 1 }];
  const features = new SpeciesFeatures(view);
  const articleMargins = taxids.map((taxid) => marginOf(model, (scorer) => features.ofArticle(taxid, scorer)));
  return (group) => {
    const addName = features.ofName(group);
    const margins = taxids.map((taxid, index) =>
      scope.listed && view.options(group, taxid).length === 0
        ? -Number.MAX_VALUE
        : articleMargins[index] + marginOf(model, (scorer) => addName(taxid, scorer)),
    );
    return softmax(margins)
      .map((probability, index) => ({ taxid: taxids[index], probability }))
      .filter(({ probability }) => probability >= MIN_SPECIES_PROBABILITY)
      .sort((a, b) => b.probability - a.probability);
  };
}

/** The occurrences that the text gives to another species than the name's usual one, and under `undefined` the rest. */
function bySpecies(view: ArticleView, group: NameGroup, usual?: number): Map<number | undefined, Occurrence[]> {
  const split = new Map<number | undefined, Occurrence[]>();
  for (const occurrence of group.occurrences) {
    const stated = view.scope.taxids ? undefined : view.evidence.stated.get(occurrence);
    const taxid = stated === usual ? undefined : stated;
    if (!split.get(taxid)?.push(occurrence)) split.set(taxid, [occurrence]);
  }
  return split;
}

function outcomeMargins(view: ArticleView, group: NameGroup, model: LinearModel): number[] {
  const scorers = OUTCOMES.map(() => new LinearScorer(model));
  outcomeFeatures(view, group, scorers);
  return scorers.map(({ margin }) => margin * model.scale);
}

/** Undefined if the name is no protein's. */
function decide(
  view: ArticleView,
  group: NameGroup,
  species: readonly WeightedSpecies[],
  outcomes: readonly number[],
  model: LinearModel,
): Omit<Decision, "occurrences"> | undefined {
  const ranked: RankedEntry[] = [];
  const totals: Record<Outcome, number> = { family: 0, absent: 0, none: 0 };
  for (const { taxid, probability } of species) {
    const options = view.options(group, taxid);
    const addOption = optionFeatures(view, group, options);
    const absence = marginOf(model, (scorer) => scorer.add(absenceFeature(view, taxid)));
    const shares = softmax([
      ...outcomes.map((margin, index) => margin + (OUTCOMES[index] === "absent" ? absence : 0)),
      ...options.map((_, index) => marginOf(model, (scorer) => addOption(index, scorer))),
    ]);
    shares.forEach((share, index) => {
      if (index < OUTCOMES.length) totals[OUTCOMES[index]] += probability * share;
      else ranked.push({ entry: options[index - OUTCOMES.length].candidate.entry, score: probability * share });
    });
  }
  ranked.sort((a, b) => b.score - a.score);
  const identified = ranked.reduce((total, { score }) => total + score, 0);
  const common = { key: group.lookup.key, ranked, taxid: species[0]?.taxid };
  const isListed = view.scope.listed && ranked.length > 0 && identified > totals.none;
  if (isListed || identified > Math.max(totals.family, totals.absent, totals.none)) {
    return { ...common, kind: "protein", confidence: ranked[0].score, taxid: ranked[0].entry.taxid };
  }
  if (totals.none > identified + totals.family + totals.absent) return undefined;
  if (group.occurrences.every(({ origin }) => origin === "missed")) return undefined;
  return totals.family > totals.absent
    ? { ...common, kind: "family", confidence: totals.family }
    : { ...common, kind: "unknown", confidence: 0 };
}

function marginOf(model: LinearModel, addFeatures: (scorer: LinearScorer) => void): number {
  const scorer = new LinearScorer(model);
  addFeatures(scorer);
  return scorer.margin * model.scale;
}
