/**
 * The learnt strategy. An entry's probability is that of its species, times its own among that species' entries and
 * the outcomes that have no entry.
 */
import { softmax } from "../../learn/choice.ts";
import { type LinearModel, LinearScorer } from "../../learn/linear.ts";
import { isDirect, isOfficial } from "../candidates.ts";
import type { Decision, RankedEntry } from "../decision.ts";
import type { NameGroup } from "../name-groups.ts";
import { hasRole } from "../name-words.ts";
import type { Occurrence } from "../occurrence.ts";
import type { ArticleView } from "./article-view.ts";
import { chooseSpecies, type WeightedSpecies } from "./choose-species.ts";
import { absenceFeature, OUTCOMES, type Outcome, optionFeatures, outcomeFeatures } from "./entry-features.ts";
import { resolveMembers } from "./family-members.ts";
import { marginOf } from "./feature-names.ts";

/** How sure a species is that stands right before the name. */
const STATED_PROBABILITY = 0.95;

export function decideLearnt(view: ArticleView, model: LinearModel): Decision[] {
  const groups = view.groups.filter((group) => !isPartOfProtein(group));
  const speciesOfGroups = chooseSpecies(view, groups, model);
  const decisions = groups.flatMap((group, index) => {
    const species = speciesOfGroups[index];
    const outcomes = outcomeMargins(view, group, model);
    return [...bySpecies(view, group, species[0]?.taxid)].flatMap(([stated, occurrences]) => {
      const weighted = stated === undefined ? species : [{ taxid: stated, probability: STATED_PROBABILITY }];
      const decision = decide(view, group, weighted, outcomes, model);
      return decision ? [{ group, decision: { ...decision, occurrences } }] : [];
    });
  });
  return resolveMembers(decisions);
}

function longFormHead({ longForm }: NameGroup): string {
  return longForm?.lookup.candidates.some(isDirect)
    ? ""
    : (/[a-z]+$/i.exec(longForm?.lookup.name ?? "")?.[0].toLowerCase() ?? "");
}

/** The article defines the name as one protein: "stem cell factor (SCF)" is not the complex. */
function isSpelledOut({ longForm }: NameGroup): boolean {
  return (
    longForm !== undefined &&
    !longForm.lookup.isGroup &&
    longForm.lookup.candidates.some((candidate) => isDirect(candidate) && isOfficial(candidate))
  );
}

/** "Nuclear export signal (NES)", unless the long form is a name of the lexicon. */
function isPartOfProtein(group: NameGroup): boolean {
  return (
    hasRole(longFormHead(group), "part-head") &&
    !group.longForm?.lookup.candidates.some(({ gene }) => group.lookup.candidates.some((own) => own.gene === gene))
  );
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
  const isGroup = group.lookup.isGroup || hasRole(longFormHead(group), "group-head");
  if (isGroup && !isListed && totals.none < 1 - totals.none && !isSpelledOut(group)) {
    return { ...common, kind: "family", confidence: 1 - totals.none };
  }
  if (isListed || identified > Math.max(totals.family, totals.absent, totals.none)) {
    return { ...common, kind: "protein", confidence: ranked[0].score, taxid: ranked[0].entry.taxid };
  }
  if (totals.none > identified + totals.family + totals.absent) return undefined;
  if (group.occurrences.every(({ origin }) => origin === "missed")) return undefined;
  return totals.family > totals.absent
    ? { ...common, kind: "family", confidence: totals.family }
    : { ...common, kind: "unknown", confidence: 0 };
}
