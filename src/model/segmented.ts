import type { Article } from "./article.ts";
import type { Span } from "./span.ts";

/** Typed arrays, because recognition visits every token and objects would cost more than the tagging. */
export interface Tokens {
  count: number;
  starts: Int32Array;
  ends: Int32Array;
  /** Tokens of one spelling share a type, which indexes `spellings`. */
  types: Int32Array;
  /** Shared between articles, so caches by type stay valid for as long as this array is the same object. */
  spellings: readonly string[];
}

/** A sentence, a heading or a table row. */
export interface Sentence extends Span {
  /** Index into `Article.passages`. */
  passage: number;
  firstToken: number;
  /** Exclusive. */
  endToken: number;
}

export interface SegmentedArticle {
  article: Article;
  tokens: Tokens;
  sentences: Sentence[];
}

/** A definition such as "focal adhesion kinase (FAK)". */
export interface Abbreviation {
  short: Span;
  long: Span;
}
