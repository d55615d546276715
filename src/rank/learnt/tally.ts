import { CONTEXT_RULES, type ContextRule } from "../../extract/beyond/rules.ts";
import type { Finding } from "../../extract/finding.ts";
import { type Traits, ZONES, type Zone } from "./traits.ts";

/** A pair's findings added up. Unless it says otherwise, a sum is of the scores of affirmed statements. */
export interface Tally {
  /** The number of sentences that name both. */
  together: number;
  /** The number of those that also rest on a method. */
  togetherWithMethod: number;
  /** The sum over what the article may be showing itself: neither cited nor in the introduction. */
  strength: number;
  /** The sum of their cubes, in which only clear statements count. */
  clear: number;
  /** The best score among them. */
  best: number;
  /** The best score of a statement with a figure or a method behind it. */
  bestShown: number;
  bestInSummary: number;
  byZone: Record<Zone, number>;
  byRule: Record<ContextRule, number>;
  own: number;
  withFigure: number;
  namingMethod: number;
  restingOnMethod: number;
  /** By method family, the best score of a statement that rests on it. */
  byFamily: Map<string, number>;
  cited: number;
  negated: number;
  speculated: number;
}

const zeros = <Key extends string>(keys: readonly Key[]): Record<Key, number> =>
  Object.fromEntries(keys.map((key) => [key, 0])) as Record<Key, number>;
const NO_ZONES = zeros(ZONES);
const NO_RULES = zeros(Object.keys(CONTEXT_RULES) as ContextRule[]);
const isContextRule = (rule: string): rule is ContextRule => rule in NO_RULES;

export function tallyOf(findings: readonly Finding[], traitsOf: (finding: Finding) => Traits): Tally {
  const tally: Tally = {
    together: 0,
    togetherWithMethod: 0,
    strength: 0,
    clear: 0,
    best: 0,
    bestShown: 0,
    bestInSummary: 0,
    byZone: { ...NO_ZONES },
    byRule: { ...NO_RULES },
    own: 0,
    withFigure: 0,
    namingMethod: 0,
    restingOnMethod: 0,
    byFamily: new Map(),
    cited: 0,
    negated: 0,
    speculated: 0,
  };
  for (const finding of findings) {
    const { score, assertion, rule } = finding;
    const traits = traitsOf(finding);
    tally.together++;
    tally.togetherWithMethod += +(traits.methodFamilies.length > 0);
    if (assertion !== "affirmed") tally[assertion] += score;
    else if (isContextRule(rule) && rule !== "self-association") tally.byRule[rule] += score;
    else addStatement(tally, score, traits);
  }
  return tally;
}

function addStatement(tally: Tally, score: number, traits: Traits): void {
  if (traits.isCited) {
    tally.cited += score;
    return;
  }
  tally.byZone[traits.zone] += score;
  if (traits.isOwn) tally.own += score;
  else if (traits.zone === "introduction") return;
  tally.strength += score;
  tally.clear += score ** 3;
  tally.best = Math.max(tally.best, score);
  if (traits.zone === "summary") tally.bestInSummary = Math.max(tally.bestInSummary, score);
  if (traits.hasFigure) tally.withFigure += score;
  if (traits.namesMethod) tally.namingMethod += score;
  if (traits.methodFamilies.length > 0) tally.restingOnMethod += score;
  if (traits.hasFigure || traits.methodFamilies.length > 0) tally.bestShown = Math.max(tally.bestShown, score);
  for (const family of traits.methodFamilies)
    tally.byFamily.set(family, Math.max(tally.byFamily.get(family) ?? 0, score));
}
