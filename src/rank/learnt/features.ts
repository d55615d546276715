import type { Protein } from "../../model/mention.ts";
import type { Profile } from "./profiles.ts";
import { ZONES } from "./traits.ts";
import type { ArticleView, PairView, Side } from "./views.ts";

export interface Feature {
  name: string;
  /** What it measures, in a curator's words. Features with one reason are shown as one. */
  reason: string;
  value(view: PairView): number;
}

const { log1p, min, max } = Math;
/** A share that stays small while its whole is small. */
const share = (part: number, whole: number): number => part / (whole + 0.5);

function group(reason: string, values: Record<string, Feature["value"]>): Feature[] {
  return Object.entries(values).map(([name, value]) => ({ name, reason, value }));
}

/** A measure of one protein, as two features: its lesser and its greater value in the pair. */
function ofSides(name: string, measure: (side: Side, view: PairView) => number): Record<string, Feature["value"]> {
  return {
    [`${name}, lesser`]: (view) => min(measure(view.sides[0], view), measure(view.sides[1], view)),
    [`${name}, greater`]: (view) => max(measure(view.sides[0], view), measure(view.sides[1], view)),
  };
}

const ofProfiles = (count: keyof Profile): Record<string, Feature["value"]> =>
  ofSides(count, ({ profile }) => log1p(profile[count]));

const centrality = ({ profile }: Side, { article }: PairView): number =>
  Math.sqrt(share(profile.sentences, article.mostNamed));

/** Paralogs, such as HDAC4 and HDAC5, are named together because they are alike, not because they touch. */
function areParalogs(first: Protein, second: Protein): boolean {
  const root = ({ entry, name }: Protein): string => (entry?.symbol ?? name).slice(0, 3).toUpperCase();
  return first !== second && root(first) === root(second);
}

export const FEATURES: readonly Feature[] = [
  ...group("How clearly and how often it is stated", {
    strength: ({ tally }) => log1p(tally.strength),
    clear: ({ tally }) => log1p(tally.clear),
    best: ({ tally }) => tally.best,
    own: ({ tally }) => log1p(tally.own),
    together: ({ tally }) => log1p(tally.together),
    meanScore: ({ tally }) => share(tally.strength, tally.together),
  }),
  ...group("Where it is stated", {
    ...Object.fromEntries(ZONES.map((zone) => [zone, ({ tally }: PairView) => log1p(tally.byZone[zone])])),
    bestInSummary: ({ tally }) => tally.bestInSummary,
  }),
  ...group("Methods and figures behind it", {
    bestShown: ({ tally }) => tally.bestShown,
    withFigure: ({ tally }) => log1p(tally.withFigure),
    namingMethod: ({ tally }) => log1p(tally.namingMethod),
    restingOnMethod: ({ tally }) => log1p(tally.restingOnMethod),
    togetherWithMethod: ({ tally }) => log1p(tally.togetherWithMethod),
    families: ({ tally }) => log1p([...tally.byFamily.values()].reduce((total, score) => total + score, 0)),
    panel: ({ tally }) => log1p(tally.byRule["caption-panel"]),
    listed: ({ tally }) => log1p(tally.byRule["bait-and-preys"] + tally.byRule["partner-table"]),
  }),
  ...group("Cited from other work", {
    cited: ({ tally }) => log1p(tally.cited),
    citedShare: ({ tally }) => share(tally.cited, tally.cited + tally.strength),
  }),
  ...group("Denied or only supposed", {
    negatedShare: ({ tally }) => share(tally.negated, tally.negated + tally.strength),
    speculated: ({ tally }) => log1p(tally.speculated),
  }),
  ...group("Standing among the article's pairs", {
    ofStrongest: ({ tally, article }) => share(tally.strength, article.strongest),
    ofMostTogether: ({ tally, article }) => share(tally.together, article.mostTogether),
    articleMethods: ({ article }) => log1p(article.restingOnMethod),
    ...ofSides("ofOwnStrongest", (side, { tally }) => share(tally.strength, side.strongest)),
    ...ofSides("ofOwnStrength", (side, { tally }) => share(tally.strength, side.strength)),
  }),
  ...group("How central the two proteins are", {
    ...ofSides("centrality", centrality),
    shownOfCentral: (view) => view.tally.bestShown * max(...view.sides.map((side) => centrality(side, view))),
    ...ofSides("inTitle", ({ profile }) => min(profile.inTitle, 1)),
    ...ofSides("inSummary", ({ profile }) => min(profile.inSummary, 1)),
    ...ofProfiles("inResults"),
  }),
  ...group("Whether the experiments handle the two proteins", {
    ...ofProfiles("inMethods"),
    ...ofProfiles("inCaptions"),
    ...ofProfiles("withMethod"),
    ...ofProfiles("asReagent"),
    ...ofSides("asTreatment", ({ profile }) => Math.sqrt(share(profile.asTreatment, profile.sentences + 1))),
  }),
  ...group("How sure the accessions are", {
    ...ofSides("confidence", ({ protein }) => protein.confidence),
    twoSpecies: ({ sides: [{ protein: a }, { protein: b }] }) =>
      +(!!a.entry && !!b.entry && a.entry.taxid !== b.entry.taxid),
  }),
  ...group("Whether the two proteins are of one family", {
    kin: ({ sides: [a, b] }) => +areParalogs(a.protein, b.protein),
  }),
];

const logOdds = (probability: number): number => Math.log((probability + 0.01) / (1.01 - probability));

/** What tells an article that shows some interaction from one that shows none. `best` is its best pair's score. */
export function articleValues({ triage, restingOnMethod, bestOnMethod }: ArticleView, best: number): number[] {
  return [logOdds(triage), log1p(restingOnMethod), logOdds(bestOnMethod), logOdds(best)];
}

export function featureValues(view: PairView): number[] {
  return FEATURES.map((feature) => feature.value(view));
}
