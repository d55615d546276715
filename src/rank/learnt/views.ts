import type { Finding, PairFindings } from "../../extract/finding.ts";
import type { GroundedArticle } from "../../extract/grounded.ts";
import type { ProteinSentence } from "../../extract/sentences.ts";
import type { Protein } from "../../model/mention.ts";
import { type Profile, profileProteins } from "./profiles.ts";
import { type Tally, tallyOf } from "./tally.ts";
import { type Traits, traitsOf } from "./traits.ts";

/** One protein of a pair, set against the article. */
export interface Side {
  protein: Protein;
  profile: Profile;
  /** The strength of its strongest pair. */
  strongest: number;
  /** The strength of all its pairs. */
  strength: number;
}

export interface ArticleView {
  /** The strength of its strongest pair. */
  strongest: number;
  /** The sentences of its most named protein. */
  mostNamed: number;
  /** The most sentences that any pair shares. */
  mostTogether: number;
  /** The sum over all pairs of statements that rest on a method. */
  restingOnMethod: number;
  /** The best score among those statements. One clear experiment is enough, whatever else the article is about. */
  bestOnMethod: number;
  triage: number;
}

/** All that the ranker knows of a pair. */
export interface PairView {
  pair: PairFindings;
  tally: Tally;
  sides: [Side, Side];
  article: ArticleView;
}

export type TraitsOfFinding = (finding: Finding) => Traits;

export function cachedTraits(grounded: GroundedArticle): TraitsOfFinding {
  const cache = new Map<ProteinSentence, Traits>();
  return ({ sentence }) => {
    const traits = cache.get(sentence) ?? traitsOf(sentence, grounded);
    cache.set(sentence, traits);
    return traits;
  };
}

export function viewPairs(
  pairs: readonly PairFindings[],
  grounded: GroundedArticle,
  traits: TraitsOfFinding,
): PairView[] {
  const sides = profileProteins(grounded).map(
    (profile, index): Side => ({ protein: grounded.proteins[index], profile, strongest: 0, strength: 0 }),
  );
  const mostNamed = sides.reduce((most, { profile }) => Math.max(most, profile.sentences), 0);
  const article: ArticleView = {
    strongest: 0,
    mostNamed,
    mostTogether: 0,
    restingOnMethod: 0,
    bestOnMethod: 0,
    triage: grounded.triage,
  };
  return pairs.map((pair) => {
    const tally = tallyOf(pair.findings, traits);
    const view: PairView = { pair, tally, sides: [sides[pair.a], sides[pair.b]], article };
    for (const side of view.sides) {
      side.strongest = Math.max(side.strongest, tally.strength);
      side.strength += tally.strength;
    }
    article.strongest = Math.max(article.strongest, tally.strength);
    article.mostTogether = Math.max(article.mostTogether, tally.together);
    article.restingOnMethod += tally.restingOnMethod;
    // A table of partners is an experiment's result, whether or not it names the method.
    const inTable = +(tally.byRule["partner-table"] > 0);
    article.bestOnMethod = Math.max(article.bestOnMethod, inTable, ...tally.byFamily.values());
    return view;
  });
}
