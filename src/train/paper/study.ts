/** What training and measuring the paper's methods share: labelled articles, and models that have not seen them. */
import { modelPath } from "../../assets/model-files.ts";
import { foldOf } from "../../corpora/folds.ts";
import { GOLD_FOLDS, type GoldArticle } from "../../corpora/ppi-gold.ts";
import { builtInConcepts } from "../../extract/patterns/grammar.ts";
import type { Induction } from "../../extract/patterns/induce.ts";
import { mergePatterns } from "../../extract/patterns/language.ts";
import { compileMatcher, PATTERN_FILES, readPatterns } from "../../extract/patterns/matcher.ts";
import type { LinearModel } from "../../learn/linear.ts";
import { UsageError } from "../../model/errors.ts";
import { type Grounder, loadGrounder } from "../../pipeline/grounding.ts";
import { type PaperStages, stagesOver } from "../../pipeline/paper-stages.ts";
import type { Job } from "../job.ts";
import { induceFromBothForms, type TextExample } from "./examples.ts";
import { articleExamples, type LabelledArticle, labelArticle } from "./label.ts";
import { type RelevanceExample, relevanceExamples, trainRelevance } from "./relevance.ts";
import { type PaperPreset, type Trial, tryThresholds } from "./thresholds.ts";

export interface TrainingArticle extends LabelledArticle {
  fold: number;
  patternExamples: TextExample[];
  relevanceExamples: RelevanceExample[];
}

export interface LearntModels {
  induction: Induction;
  relevance: LinearModel;
}

export interface Study {
  grounder: Grounder;
  articles: TrainingArticle[];
  /** By fold, learnt from the other folds. */
  folds: (LearntModels & { stages: PaperStages })[];
  /** By article, made with its fold's models. */
  trials: Map<PaperPreset, Trial[]>[];
}

/** Fewer articles than this leave nothing to hold out, for calibration or for the thresholds. */
const MIN_ARTICLES = 10;

export function runStudy(gold: readonly GoldArticle[], job: Job): Study {
  const grounder = loadGrounder(job);
  job.progress(`labelling the sentences of ${gold.length} articles`);
  const articles = gold.map((one): TrainingArticle => {
    const labelled = labelArticle(one, grounder);
    return {
      ...labelled,
      fold: foldOf(one.article.id, GOLD_FOLDS),
      patternExamples: articleExamples(labelled),
      relevanceExamples: relevanceExamples(labelled, grounder),
    };
  });
  const usable = articles.filter(({ findings }) => findings.length > 0).length;
  if (usable < MIN_ARTICLES) {
    throw new UsageError(
      `training needs ${MIN_ARTICLES} articles with a gold pair in a sentence, and has ${usable}; \`interlit train label\` shows why pairs are lost`,
    );
  }
  const corpusPatterns = readPatterns(modelPath(PATTERN_FILES.corpora, job.models), builtInConcepts());
  const folds = Array.from({ length: GOLD_FOLDS }, (_, fold) => {
    job.progress(`learning patterns and relevance without fold ${fold + 1} of ${GOLD_FOLDS}`);
    const models = learnModels(
      articles.filter((article) => article.fold !== fold),
      job.seed,
    );
    const matcher = {
      ...compileMatcher(mergePatterns(corpusPatterns, models.induction.patterns), builtInConcepts()),
      hash: "",
    };
    const relevance = { ...models.relevance, hash: "" };
    return { ...models, stages: stagesOver({ matcher: () => matcher, relevance: () => relevance }) };
  });
  job.progress("trying each preset's thresholds");
  const trials = articles.map((article) => tryThresholds(article, grounder, folds[article.fold].stages));
  return { grounder, articles, folds, trials };
}

export function learnModels(articles: readonly TrainingArticle[], seed: number): LearntModels {
  return {
    induction: induceArticlePatterns(articles),
    relevance: trainRelevance(
      articles.map((article) => article.relevanceExamples),
      seed,
    ),
  };
}

export function induceArticlePatterns(articles: readonly TrainingArticle[]): Induction {
  return induceFromBothForms(
    articles.flatMap((article) => article.patternExamples),
    builtInConcepts(),
    "documents",
  );
}
