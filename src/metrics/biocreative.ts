/** The measures of BioCreative II.5's protein (INT) and pair (IPT) tasks, as its scorer bceval 2.3.1 defines them. */
import { UsageError } from "../model/errors.ts";
import { type Counts, mean, poolCounts, ratio, type Scores, scoresOf, sum } from "./measures.ts";

/** One accession for INT, or two in any order for IPT. */
export type Item = readonly string[];

/** By article id. Results are ordered best first. */
export type ItemsByArticle = ReadonlyMap<string, readonly Item[]>;

export interface ScoringOptions {
  /** By gold accession, its homonym orthologs: a result that names one of them counts as naming the gold accession. */
  orthologs?: ReadonlyMap<string, readonly string[]>;
  /** By accession, its taxon. Results from an organism that is not in the article's gold are dropped. */
  organisms?: ReadonlyMap<string, string | number>;
  /** Scores only this many of each article's results. */
  cutoff?: number;
  /** Leaves out articles with no result, as the challenge did. By default they score zero. */
  answeredOnly?: boolean;
}

export interface RankedScores extends Scores {
  /** Area under the interpolated precision/recall curve. */
  auc: number;
}

export interface ArticleScores extends RankedScores {
  id: string;
  counts: Counts;
  /** Whether each result is correct, best first. */
  hits: boolean[];
}

export interface TaskScores {
  articles: ArticleScores[];
  counts: Counts;
  /** The means of the articles' scores. */
  macro: RankedScores;
  /** The standard deviations of the articles' scores. */
  deviation: RankedScores;
  micro: RankedScores;
}

/** Results for articles that are not in the gold are ignored. */
export function scoreItems(gold: ItemsByArticle, results: ItemsByArticle, options: ScoringOptions = {}): TaskScores {
  const articles = [...gold]
    .map(([id, items]) => scoreArticle(id, items, results.get(id) ?? [], options))
    .filter(({ hits }) => hits.length > 0 || !options.answeredOnly);
  const counts = poolCounts(articles.map((article) => article.counts));
  const over = (summarize: (values: number[]) => number): RankedScores => {
    const of = (measure: keyof RankedScores): number => summarize(articles.map((article) => article[measure]));
    return { precision: of("precision"), recall: of("recall"), f: of("f"), auc: of("auc") };
  };
  const auc = interpolatedAuc(pooledSteps(articles), counts.truePositives + counts.falseNegatives);
  return {
    articles,
    counts,
    macro: over(mean),
    deviation: over(standardDeviation),
    micro: { ...scoresOf(counts), auc },
  };
}

export function scoreArticle(
  id: string,
  gold: readonly Item[],
  results: readonly Item[],
  options: ScoringOptions = {},
): ArticleScores {
  const { orthologs, organisms, cutoff } = options;
  const goldKeys = new Set(gold.map(itemKey));
  const mapped = orthologs
    ? results.flatMap((item) => (goldKeys.has(itemKey(item)) ? [item] : mapOrthologs(item, gold, orthologs)))
    : results;
  const kept = organisms ? filterOrganisms(mapped, gold, organisms) : mapped;
  const hits = [...new Set(kept.map(itemKey))].slice(0, cutoff).map((key) => goldKeys.has(key));
  const truePositives = sum(hits.map(Number));
  const counts = {
    truePositives,
    falsePositives: hits.length - truePositives,
    falseNegatives: goldKeys.size - truePositives,
  };
  return { id, counts, hits, ...scoresOf(counts), auc: interpolatedAuc(stepsOf(hits), goldKeys.size) };
}

export function itemKey(item: Item): string {
  return item.toSorted().join("\t");
}

/** The gold items that the result matches through orthologs, or the result itself if there are none. */
function mapOrthologs(result: Item, gold: readonly Item[], orthologs: ReadonlyMap<string, readonly string[]>): Item[] {
  const matchesInOrder = (item: Item, found: Item): boolean =>
    item.every((accession, index) => accession === found[index] || orthologs.get(accession)?.includes(found[index]));
  const reversed = result.toReversed();
  const matched = gold.filter((item) => matchesInOrder(item, result) || matchesInOrder(item, reversed));
  return matched.length > 0 ? matched : [result];
}

function filterOrganisms(
  results: readonly Item[],
  gold: readonly Item[],
  organisms: ReadonlyMap<string, string | number>,
): Item[] {
  const unknown = gold.flat().find((accession) => !organisms.has(accession));
  if (unknown !== undefined) throw new UsageError(`the table of organisms lacks the gold accession ${unknown}`);
  const goldTaxa = new Set(gold.flat().map((accession) => organisms.get(accession)));
  return results.filter((item) => item.every((accession) => goldTaxa.has(organisms.get(accession))));
}

/** What one more rank adds to a precision/recall curve. */
interface Step {
  correct: number;
  results: number;
}

export function stepsOf(hits: readonly boolean[]): Step[] {
  return hits.map((hit) => ({ correct: Number(hit), results: 1 }));
}

/** Rank k of every article makes one step, whatever the confidences. */
function pooledSteps(articles: readonly ArticleScores[]): Step[] {
  const steps: Step[] = [];
  for (const { hits } of articles) {
    hits.forEach((hit, rank) => {
      steps[rank] ??= { correct: 0, results: 0 };
      steps[rank].correct += Number(hit);
      steps[rank].results++;
    });
  }
  return steps;
}

/** Each gain in recall counts at the highest precision that its own rank or any later one reaches. */
export function interpolatedAuc(steps: readonly Step[], goldCount: number): number {
  let correct = sum(steps.map((step) => step.correct));
  let results = sum(steps.map((step) => step.results));
  let precision = 0;
  let area = 0;
  for (const step of steps.toReversed()) {
    precision = Math.max(precision, correct / results);
    area += step.correct * precision;
    correct -= step.correct;
    results -= step.results;
  }
  return ratio(area, goldCount);
}

function standardDeviation(values: number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
}
