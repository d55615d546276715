import type { Article } from "../model/article.ts";
import type { Span } from "../model/span.ts";

/** A text with its gene and protein names marked. */
export interface MentionDocument {
  /** Its metadata holds the PMID or the PMCID. */
  article: Article;
  mentions: Span[];
  /** Other spans that count as right for the mentions they overlap. */
  alternatives: Span[];
}
