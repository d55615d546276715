import { once } from "../assets/resource-table.ts";
import { affordableProteins, captionsOf, cooccurrences, isCaption } from "../extract/cooccurrence.ts";
import type { Finding } from "../extract/finding.ts";
import type { GroundedArticle } from "../extract/grounded.ts";
import { findByPatterns } from "../extract/patterns/find.ts";
import { loadMatcher, type Matcher } from "../extract/patterns/matcher.ts";
import type { ProteinSentence } from "../extract/sentences.ts";
import { linkGrammarCosts } from "../extract/simplify/link-grammar.ts";
import type { LinearModel } from "../learn/linear.ts";
import type { ModelPaths } from "../model/options.ts";
import { rankByProduct } from "../rank/product.ts";
import { loadRelevanceModel, relevanceOf } from "../rank/relevance.ts";
import type { PaperFinderName, Settings } from "./preset.ts";
import type { Finder, Ranker } from "./stage.ts";

export type PaperStages = Record<PaperFinderName, () => Finder> & { product: () => Ranker };

/** Functions, so that a preset loads only the models that it uses. */
export interface PaperModels {
  matcher(): Matcher & { hash: string };
  relevance(): LinearModel & { hash: string };
}

/** The paper's finders and ranker. Each function loads its stage's models, and is called once. */
export function paperStages(paths: ModelPaths): PaperStages {
  return stagesOver({
    matcher: once(() => loadMatcher(paths)),
    relevance: once(() => loadRelevanceModel(paths.models)),
  });
}

export function stagesOver({ matcher, relevance }: PaperModels): PaperStages {
  const scores = new WeakMap<ProteinSentence, number>();

  function scoreOf(sentence: ProteinSentence, { sentences }: GroundedArticle, settings: Settings): number {
    if (!settings.rankSentences && settings.relevanceThreshold === 0) return 1;
    const score = scores.get(sentence) ?? relevanceOf(sentences, sentence.index, relevance());
    scores.set(sentence, score);
    return score;
  }

  /** Only relevant sentences go on to the finders. As in the paper, a table's cells are not read. */
  const relevantSentences = (grounded: GroundedArticle, settings: Settings): ProteinSentence[] =>
    grounded.sentences.filter(
      (sentence) =>
        sentence.mentions.length > 1 &&
        sentence.passage.kind !== "table" &&
        scoreOf(sentence, grounded, settings) >= settings.relevanceThreshold,
    );

  const weighed = (findings: Finding[], grounded: GroundedArticle, settings: Settings): Finding[] =>
    findings.map((finding) => ({ ...finding, score: finding.score * scoreOf(finding.sentence, grounded, settings) }));

  function byPatterns(grounded: GroundedArticle, settings: Settings): Finding[] {
    const findings = findByPatterns(relevantSentences(grounded, settings), grounded.segmented.article.text, matcher(), {
      simplification: settings.simplification,
      judge: settings.splitClauses ? linkGrammarCosts : undefined,
    });
    return weighed(findings, grounded, settings);
  }

  function bySentence(grounded: GroundedArticle, settings: Settings): Finding[] {
    const captionsAreWhole = settings.finders.includes("caption-cooccurrence");
    const groups = relevantSentences(grounded, settings)
      .filter(({ passage }) => !(captionsAreWhole && isCaption(passage)))
      .map((sentence) => [sentence]);
    const maxProteins = settings.maxProteins ?? affordableProteins(groups);
    const findings = groups.flatMap((group) => cooccurrences(group, "sentence co-occurrence", maxProteins));
    return weighed(findings, grounded, settings);
  }

  /** A caption is as relevant as its best sentence. */
  function byCaption(grounded: GroundedArticle, settings: Settings): Finding[] {
    const captions = captionsOf(grounded.sentences);
    const maxProteins = settings.maxProteins ?? affordableProteins(captions);
    return captions.flatMap((caption) => {
      const score = caption.reduce((best, sentence) => Math.max(best, scoreOf(sentence, grounded, settings)), 0);
      if (score < settings.relevanceThreshold) return [];
      return cooccurrences(caption, "caption co-occurrence", maxProteins).map((finding) => ({
        ...finding,
        score,
      }));
    });
  }

  return {
    patterns: () => ({ models: { patterns: matcher().hash, relevance: relevance().hash }, find: byPatterns }),
    "sentence-cooccurrence": () => ({ models: { relevance: relevance().hash }, find: bySentence }),
    "caption-cooccurrence": () => ({ models: { relevance: relevance().hash }, find: byCaption }),
    product: () => ({ models: {}, rank: (pairs, { proteins }) => rankByProduct(pairs, proteins) }),
  };
}
