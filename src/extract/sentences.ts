import type { Article, Passage } from "../model/article.ts";
import type { Mention } from "../model/mention.ts";
import type { SegmentedArticle } from "../model/segmented.ts";
import { type Span, spansWithin } from "../model/span.ts";
import { findReferences, type References } from "./references.ts";
import { splitWords, type Word } from "./words.ts";

/** A sentence with its protein mentions. Words and references are worked out only for the sentences that need them. */
export class ProteinSentence implements Span {
  readonly start: number;
  readonly end: number;
  private cachedWords?: Word[];
  private cachedReferences?: References;

  constructor(
    private readonly article: Article,
    span: Span,
    /** Index into the article's sentences. */
    readonly index: number,
    readonly passage: Passage,
    readonly mentions: Mention[],
  ) {
    this.start = span.start;
    this.end = span.end;
  }

  get text(): string {
    return this.article.text.slice(this.start, this.end);
  }

  get words(): Word[] {
    this.cachedWords ??= splitWords(this.article.text, this, this.mentions);
    return this.cachedWords;
  }

  get references(): References {
    this.cachedReferences ??= findReferences(this.article.text, this, this.passage);
    return this.cachedReferences;
  }
}

export function proteinSentences({ article, sentences }: SegmentedArticle, mentions: Mention[]): ProteinSentence[] {
  return sentences.map((sentence, index) => {
    const inside = spansWithin(mentions, sentence).filter(
      ({ start, end }) => start >= sentence.start && end <= sentence.end,
    );
    return new ProteinSentence(article, sentence, index, article.passages[sentence.passage], inside);
  });
}
