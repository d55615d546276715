import type { Finding } from "../../src/extract/finding.ts";
import { type GroundedArticle, groundedArticle } from "../../src/extract/grounded.ts";
import { builtInConcepts } from "../../src/extract/patterns/grammar.ts";
import { parsePatterns } from "../../src/extract/patterns/language.ts";
import { matchPatterns } from "../../src/extract/patterns/match.ts";
import { compileMatcher, type Matcher } from "../../src/extract/patterns/matcher.ts";
import { splitWords } from "../../src/extract/words.ts";
import type { Protein } from "../../src/model/mention.ts";
import { buildArticle, type PassageDraft } from "../../src/read/article-builder.ts";
import { segment } from "../../src/text/segment.ts";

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

/** A made-up article, marked as for `sentence`. Each letter is one protein whose accession is that letter; Z has none. */
export function grounded(...passages: (string | (Partial<PassageDraft> & { text: string }))[]) {
  const drafts = passages.map((passage) => (typeof passage === "string" ? { text: passage } : passage));
  const article = buildArticle(
    { id: "1" },
    drafts.map((draft) => ({ kind: "paragraph", section: "results", ...draft })),
  );
  const { names, mentions } = sentence(article.text);
  const distinct = [...new Set(names)];
  const proteins = distinct.map(
    (name): Protein => ({
      name,
      confidence: 1,
      runnersUp: [],
      ...(name === "Z"
        ? { kind: "unknown" }
        : { kind: "protein", entry: { accession: name, symbol: name, taxid: 9606, species: "Homo sapiens" } }),
    }),
  );
  const named = mentions.map((span, index) => ({ ...span, confidence: 1, protein: distinct.indexOf(names[index]) }));
  return groundedArticle(segment(article), { proteins, mentions: named }, []);
}

/** Findings as "B-C B-D". */
export function namesOf(findings: readonly Finding[], { proteins }: GroundedArticle) {
  return findings
    .map(({ first, second }) => `${proteins[first.protein].name}-${proteins[second.protein].name}`)
    .join(" ");
}
