/** The probability that a text shows each of its pairs. */
import type { GroundedArticle } from "../../extract/grounded.ts";
import { contributions, type DenseModel, denseProbability } from "../../learn/dense-logistic.ts";
import type { Reason } from "../../model/interaction.ts";
import { articleValues, FEATURES, featureValues } from "./features.ts";
import type { PairView } from "./views.ts";

/** A pair's score is the product of two probabilities. */
export interface ScoreModel {
  /** That the article shows any interaction. */
  article: DenseModel;
  /** That an article which shows some interaction shows this one. */
  pair: DenseModel;
}

/** A full text repeats what it shows, and an abstract says it once, so each has a model of its own. */
export interface RankerModel {
  fullText: ScoreModel;
  abstract: ScoreModel;
}

export type TextLength = keyof RankerModel | "passage";

export interface PairScore {
  score: number;
  reasons(): Reason[];
}

const MIN_ABSTRACT_SENTENCES = 4;
const MIN_FULL_TEXT_SENTENCES = 40;
/** What a passage's statement is worth when it is cited from other work. */
const CITED_WEIGHT = 0.1;
/** The confidence that stands in for a family or an unknown name. */
const NO_ACCESSION = 0.5;
/**
 * A partner in a table is named once, which the model holds against it, since its training articles have hardly any
 * such table. This least score is set by judgement.
 */
const TABLE_SCORE = 0.6;

export function lengthOf({ sentences }: GroundedArticle): TextLength {
  if (sentences.length < MIN_ABSTRACT_SENTENCES) return "passage";
  return sentences.length < MIN_FULL_TEXT_SENTENCES ? "abstract" : "fullText";
}

export function scorePairs(views: readonly PairView[], length: TextLength, ranker: RankerModel): PairScore[] {
  if (views.length === 0) return [];
  if (length === "passage") return views.map(scoreInPassage);
  const model = ranker[length];
  const values = views.map(featureValues);
  const scores = values.map((ofPair) => denseProbability(model.pair, ofPair));
  const best = scores.reduce((most, score) => Math.max(most, score));
  const showsAny = denseProbability(model.article, articleValues(views[0].article, best));
  return scores.map((learnt, index) => {
    const isInTable = views[index].tally.byRule["partner-table"] > 0;
    const score = Math.max(learnt, isInTable ? TABLE_SCORE * identifiedOf(views[index]) : 0);
    return {
      score: score * showsAny,
      reasons: () => [
        ...groupedReasons(contributions(model.pair, values[index])),
        ...(score > learnt ? [{ text: "Listed in a table of partners", weight: Math.log(score / learnt) }] : []),
        { text: "Whether the article is about interactions", weight: Math.log(showsAny) },
      ],
    };
  });
}

/** Two names of one text take their species from the same cues, so their doubts are one doubt. */
function identifiedOf({ sides }: PairView): number {
  return Math.min(...sides.map(({ protein }) => (protein.entry ? protein.confidence : NO_ACCESSION)));
}

/** A sentence or two give nothing to weigh but the statement itself and its names. */
function scoreInPassage(view: PairView): PairScore {
  const { tally } = view;
  const stated = Math.max(tally.best, CITED_WEIGHT * Math.min(1, tally.cited), ...Object.values(tally.byRule));
  const identified = identifiedOf(view);
  return {
    score: Math.min(1, stated) * identified,
    reasons: () => [
      { text: "How clearly it is stated", weight: stated - 0.5 },
      { text: "How sure the accessions are", weight: identified - 0.5 },
    ],
  };
}

function groupedReasons(byFeature: readonly number[]): Reason[] {
  const weights = new Map<string, number>();
  for (const [index, { reason }] of FEATURES.entries())
    weights.set(reason, (weights.get(reason) ?? 0) + byFeature[index]);
  return Array.from(weights, ([text, weight]) => ({ text, weight }));
}
