/**
 * The learnt strategy. An entry's probability is that of its species, times its own among that species' entries and
 * the outcomes that have no entry.
 */
import { softmax } from "../../learn/choice.ts";
import { type LinearModel, LinearScorer } from "../../learn/linear.ts";
import { modelOrganisms } from "../../lexicon/model-organisms.ts";
import type { Entry } from "../../lexicon/shard.ts";
import { append } from "../../model/maps.ts";
import { matchesAt } from "../../text/matches-at.ts";
import { isDirect, isOfficial } from "../candidates.ts";
import type { Decision, RankedEntry } from "../decision.ts";
import type { NameGroup } from "../name-groups.ts";
import { hasRole } from "../name-words.ts";
import { meanConfidence, type Occurrence } from "../occurrence.ts";
import type { ArticleView } from "./article-view.ts";
import { speciesChooser, type WeightedSpecies } from "./choose-species.ts";
import { absenceFeature, OUTCOMES, type Outcome, optionFeatures, outcomeFeatures } from "./entry-features.ts";
import { resolveMembers } from "./family-members.ts";
import { marginOf } from "./feature-names.ts";
import { isPartOfProtein, isSpelledOut, longFormHead } from "./long-forms.ts";

/** How sure a species is that stands right before the name. */
const STATED_PROBABILITY = 0.95;
const MIN_SUBJECT_USES = 5;
const MIN_SUBJECT_CONFIDENCE = 0.6;
const DOMAIN_NAME = /^[A-Z]{2,5}\d?$/;
const DOMAIN_WORD = /\)?[- ](?:domain|motif|repeat|fold\b)/y;
const MIN_DOMAIN_USES = 3;
const MIN_DOMAIN_SHARE = 0.34;

export function decideLearnt(view: ArticleView, model: LinearModel): Decision[] {
  const { text } = view.segmented.article;
  const groups = view.groups.filter((group) => !isPartOfProtein(group) && !isUsedAsDomain(group, text));
  const speciesOf = speciesChooser(view, model);
  const decisions = groups.flatMap((group) => {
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

/** A newly named protein has no entry either, and a curator must see its pairs. "Endoplasmic reticulum (ER)" is none. */
function mayBeNewProtein({ occurrences, longForm }: NameGroup): boolean {
  if (longForm && !longForm.recognized && longForm.lookup.name.includes(" ")) return false;
  return occurrences.length >= MIN_SUBJECT_USES && meanConfidence(occurrences) >= MIN_SUBJECT_CONFIDENCE;
}

/** Notch and SUMO are families in vertebrates, but the fly has one Notch and yeast has one SUMO. */
function isSoleMember({ lookup }: NameGroup, entry: Entry | undefined): boolean {
  if (!entry || /mammal|vertebrate/.test(modelOrganisms().get(entry.taxid) ?? "")) return false;
  const [only, second] = lookup.candidatesIn(entry.taxid).filter((match) => isDirect(match) && match.route === "exact");
  // An acronym that is a mere synonym, such as TFIID, is a complex that the entry is part of.
  return only?.entry === entry && !second && (isOfficial(only) || /^[A-Z][a-z]{4,}$/.test(lookup.name));
}

/** "CH1" is a domain in an article that often says "the CH1 domain", whatever protein has that name too. */
function isUsedAsDomain({ lookup, occurrences }: NameGroup, text: string): boolean {
  if (!DOMAIN_NAME.test(lookup.name)) return false;
  if (occurrences.length < MIN_DOMAIN_USES && lookup.candidates.some(isOfficial)) return false;
  const uses = occurrences.filter(({ end }) => matchesAt(DOMAIN_WORD, text, end));
  return uses.length >= MIN_DOMAIN_SHARE * occurrences.length;
}

/** The occurrences that the text gives to another species than the name's usual one, and under `undefined` the rest. */
function bySpecies(view: ArticleView, group: NameGroup, usual?: number): Map<number | undefined, Occurrence[]> {
  const split = new Map<number | undefined, Occurrence[]>();
  for (const occurrence of group.occurrences) {
    const stated = view.scope.taxids ? undefined : view.evidence.stated.get(occurrence);
    const taxid = stated === usual ? undefined : stated;
    append(split, taxid, occurrence);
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
    const absence = marginOf(model, (scorer) => scorer.add(absenceFeature(view, taxid, options)));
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
  const isSure = group.lookup.virus || (group.lookup.isGroup && isSoleMember(group, ranked[0]?.entry));
  if (isSure && ranked[0]?.entry.taxid === species[0]?.taxid && identified > 0)
    return { ...common, kind: "protein", confidence: (species[0].probability * ranked[0].score) / identified };
  const isGroup = group.lookup.isGroup || hasRole(longFormHead(group), "group-head");
  if (isGroup && !isListed && totals.none < 1 - totals.none && !isSpelledOut(group)) {
    return { ...common, kind: "family", confidence: 1 - totals.none };
  }
  if (isListed || identified > Math.max(totals.family, totals.absent, totals.none)) {
    return { ...common, kind: "protein", confidence: ranked[0].score, taxid: ranked[0].entry.taxid };
  }
  if (!mayBeNewProtein(group) && totals.none > identified + totals.family + totals.absent) return undefined;
  return totals.family > totals.absent
    ? { ...common, kind: "family", confidence: totals.family }
    : { ...common, kind: "unknown", confidence: 0 };
}
