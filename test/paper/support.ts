import { builtInConcepts } from "../../src/extract/patterns/grammar.ts";
import { parsePatterns } from "../../src/extract/patterns/language.ts";
import { matchPatterns } from "../../src/extract/patterns/match.ts";
import { compileMatcher, type Matcher } from "../../src/extract/patterns/matcher.ts";
import { splitWords } from "../../src/extract/words.ts";

/** A sentence in which the capitals B to Z, standing alone, and the names in angle brackets are proteins. */
export function sentence(marked: string) {
  const text = marked.replace(/[<>]/g, "");
  const mentions = [...marked.matchAll(/<([^>]+)>|\b[B-Z]\b/g)].map((match) => {
    const start = marked.slice(0, match.index).replace(/[<>]/g, "").length;
    return { start, end: start + (match[1] ?? match[0]).length };
  });
  const names = mentions.map(({ start, end }) => text.slice(start, end));
  return { text, names, mentions, words: splitWords(text, { start: 0, end: text.length }, mentions) };
}

export function matcherOf(...lines: string[]) {
  return compileMatcher(parsePatterns(lines.join("\n"), "patterns.txt", builtInConcepts()), builtInConcepts());
}

/** The pairs as "B-C B-D". */
export function pairsOf(marked: string, matcher: Matcher) {
  const { words, names } = sentence(marked);
  return matchPatterns(words, matcher)
    .map(({ first, second }) => `${names[first]}-${names[second]}`)
    .sort()
    .join(" ");
}
