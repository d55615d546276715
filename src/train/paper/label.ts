/** Sentence labels from document labels (2.3.1). */
import { checkModelFolder } from "../../assets/model-files.ts";
import type { GoldArticle } from "../../corpora/ppi-gold.ts";
import type { Finding } from "../../extract/finding.ts";
import type { GroundedArticle } from "../../extract/grounded.ts";
import { isKeyword } from "../../extract/patterns/grammar.ts";
import type { ProteinSentence } from "../../extract/sentences.ts";
import { itemKey } from "../../metrics/biocreative.ts";
import type { Mention } from "../../model/mention.ts";
import { type Grounder, type GroundingSettings, loadGrounder } from "../../pipeline/grounding.ts";
import { goldArticles } from "../gold-articles.ts";
import type { Job } from "../job.ts";
import type { TextExample } from "./examples.ts";

/** What became of a gold pair: the first of these that holds. */
export const PAIR_OUTCOMES = [
  "a protein paired with itself",
  "an accession is not in the lexicon",
  "a protein was not found in the text",
  "never in one sentence",
  "together only in a table's cells",
  "together, but with no keyword",
  "recovered",
] as const;
export type PairOutcome = (typeof PAIR_OUTCOMES)[number];

export interface LabelledArticle extends GoldArticle {
  /** With candidates narrowed to the gold accessions. */
  grounded: GroundedArticle;
  /** One for each gold pair in each sentence that has a keyword, at the pair's closest mentions. */
  findings: Finding[];
  /** One for each of `pairs`. */
  outcomes: PairOutcome[];
}

/** Low thresholds cost little here, because only gold accessions can be chosen. */
export const LABELLING_SETTINGS: GroundingSettings = {
  speciesStrategy: "nearest",
  mentionThreshold: 0.1,
  identificationThreshold: 0,
};

/** A sentence with more mentions is a list, and its pairs would swamp the examples. */
const MAX_MENTIONS = 30;

export async function labelGoldArticles(job: Job): Promise<LabelledArticle[]> {
  checkModelFolder(job.models);
  const gold = await goldArticles(job);
  const grounder = loadGrounder(job);
  return gold.map((article) => labelArticle(article, grounder));
}

/** The result's `pairs` are distinct, and retired accessions in them are replaced by current ones. */
export function labelArticle({ article, pairs: given }: GoldArticle, grounder: Grounder): LabelledArticle {
  const current = (accession: string): string => grounder.lexicon.entry(accession)?.accession ?? accession;
  const gold = new Map(
    given.map(([a, b]): [string, string] => [current(a), current(b)]).map((pair) => [itemKey(pair), pair]),
  );
  const pairs = [...gold.values()];
  const grounded = grounder.ground(article, { ...LABELLING_SETTINGS, restrictTo: new Set(pairs.flat()) });
  const together = grounded.sentences.flatMap((sentence) => goldPairsIn(sentence, grounded, gold));
  const inText = together.filter(({ sentence }) => sentence.passage.kind !== "table");
  const findings = inText.filter(({ sentence }) => sentence.words.some(isKeyword));

  const named = new Set(grounded.proteins.map(({ entry }) => entry?.accession));
  const stages = [together, inText, findings].map(
    (stage) => new Set(stage.map(({ first, second }) => keyOf(first, second, grounded))),
  );
  const outcomes = pairs.map((pair) => {
    const passed = [
      pair[0] !== pair[1],
      pair.every((accession) => grounder.lexicon.entry(accession) !== undefined),
      pair.every((accession) => named.has(accession)),
      ...stages.map((keys) => keys.has(itemKey(pair))),
    ];
    return PAIR_OUTCOMES[[...passed, false].indexOf(false)];
  });
  return { article, pairs, grounded, findings, outcomes };
}

export function keyOf(first: Mention, second: Mention, { proteins }: GroundedArticle): string {
  return itemKey([first, second].map(({ protein }) => proteins[protein].entry?.accession ?? ""));
}

function mentionPairs({ mentions }: ProteinSentence): [number, number][] {
  if (mentions.length > MAX_MENTIONS) return [];
  return mentions.flatMap((mention, first) =>
    mentions.flatMap((other, second): [number, number][] =>
      second > first && other.protein !== mention.protein ? [[first, second]] : [],
    ),
  );
}

function goldPairsIn(
  sentence: ProteinSentence,
  grounded: GroundedArticle,
  gold: ReadonlyMap<string, unknown>,
): Finding[] {
  const closest = new Map<string, Finding>();
  for (const indexes of mentionPairs(sentence)) {
    const [first, second] = indexes.map((index) => sentence.mentions[index]);
    const key = keyOf(first, second, grounded);
    const rival = closest.get(key);
    if (!gold.has(key) || (rival && rival.second.start - rival.first.end <= second.start - first.end)) continue;
    closest.set(key, { sentence, first, second, score: 1, assertion: "affirmed", rule: "gold pair and keyword" });
  }
  return [...closest.values()];
}

/** Every sentence with two proteins, its pairs labelled by the article's gold. */
export function articleExamples({ article, grounded, pairs: goldPairs }: LabelledArticle): TextExample[] {
  const gold = new Set(goldPairs.map(itemKey));
  return grounded.sentences.flatMap((sentence) => {
    const pairs = mentionPairs(sentence).map(([first, second]) => ({
      first,
      second,
      interacts: gold.has(keyOf(sentence.mentions[first], sentence.mentions[second], grounded)),
    }));
    return pairs.length > 0 && sentence.passage.kind !== "table"
      ? { text: article.text, words: sentence.words, pairs }
      : [];
  });
}
