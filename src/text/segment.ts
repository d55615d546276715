import type { Article, Passage } from "../model/article.ts";
import type { SegmentedArticle, Sentence } from "../model/segmented.ts";
import { sentenceEnd } from "./sentence-ends.ts";
import { firstTokenFrom, tokenize } from "./tokens.ts";

/** Splits an article into tokens and sentences. A table row is one sentence, and no sentence crosses a passage. */
export function segment(article: Article): SegmentedArticle {
  const tokens = tokenize(article.text);
  const sentences: Sentence[] = [];
  article.passages.forEach((passage, index) => {
    let firstToken = firstTokenFrom(tokens, passage.start);
    for (const offset of [...innerEnds(article.text, passage), passage.end]) {
      const endToken = firstTokenFrom(tokens, offset, firstToken);
      if (endToken === firstToken) continue;
      const [start, end] = [tokens.starts[firstToken], tokens.ends[endToken - 1]];
      sentences.push({ start, end, passage: index, firstToken, endToken });
      firstToken = endToken;
    }
  });
  return { article, tokens, sentences };
}

const STOP = /[.?!]/g;
const ROW_END = /\n/g;

/** The offsets at which the passage's sentences end, but for the last. */
function innerEnds(text: string, passage: Passage): number[] {
  if (passage.kind === "heading") return [];
  const content = text.slice(passage.start, passage.end);
  const pattern = passage.kind === "table" ? ROW_END : STOP;
  const ends: number[] = [];
  const rest = { start: passage.start, end: passage.end };
  for (pattern.lastIndex = 0; pattern.test(content); ) {
    const stop = passage.start + pattern.lastIndex - 1;
    const end = pattern === ROW_END ? stop : sentenceEnd(text, stop, rest, passage.marks);
    if (end < rest.start) continue;
    ends.push(end);
    rest.start = end + 1;
  }
  return ends;
}
