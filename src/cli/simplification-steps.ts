/** What `interlit simplify` prints. */
import { checkModelFolder } from "../assets/model-files.ts";
import { matchPatterns } from "../extract/patterns/match.ts";
import { loadMatcher } from "../extract/patterns/matcher.ts";
import { linkGrammarCosts } from "../extract/simplify/link-grammar.ts";
import { asWritten, withPlaceholders } from "../extract/simplify/render.ts";
import { deleteUninformative, simplify, simplifyAndSplit } from "../extract/simplify/simplify.ts";
import type { Word } from "../extract/words.ts";
import type { ModelPaths } from "../model/options.ts";
import { loadGrounder } from "../pipeline/grounding.ts";
import { resolveSettings } from "../pipeline/preset.ts";
import { articleFromText } from "../read/article-builder.ts";
import { singleLine } from "../write/plain-text.ts";

export interface SimplificationSteps {
  original: string;
  deleted: string;
  placeholders: string;
  heads: string;
  /** Only if clauses were split. */
  clauses?: string[];
  /** The name behind GENE0, GENE1 and so on. */
  proteins: string[];
  /** The words that are left, with their offsets into `original` in UTF-16 units. */
  words: { text: string; start: number; end: number }[];
  /** In the simplified sentence. */
  matches: NamedMatch[];
  originalMatches: NamedMatch[];
}

interface NamedMatch {
  first: string;
  second: string;
  pattern: string;
  precision: number;
}

export function explainSimplification(input: string, paths: ModelPaths, splitsClauses: boolean): SimplificationSteps[] {
  if (paths.models !== undefined) checkModelFolder(paths.models);
  const matcher = loadMatcher(paths);
  const article = articleFromText("input", input);
  const { text } = article;
  const { sentences } = loadGrounder(paths).ground(article, resolveSettings({}));
  const split = splitsClauses
    ? simplifyAndSplit(
        sentences.map(({ words }) => words),
        text,
        linkGrammarCosts,
        matcher.keeps,
      )
    : undefined;
  return sentences.map((sentence, index) => {
    const informative = deleteUninformative(sentence.words, text);
    const heads = simplify(sentence.words, text, matcher.keeps);
    const clauses = split?.[index] ?? [heads];
    const proteins = sentence.mentions.map(({ start, end }) => text.slice(start, end));
    const matchesIn = (words: readonly Word[]): NamedMatch[] =>
      matchPatterns(words, matcher).map(({ first, second, pattern }) => ({
        first: proteins[first],
        second: proteins[second],
        pattern: pattern.text,
        precision: pattern.precision,
      }));
    return {
      original: sentence.text,
      deleted: asWritten(informative, text),
      placeholders: withPlaceholders(informative),
      heads: withPlaceholders(heads),
      clauses: split?.[index].map(withPlaceholders),
      proteins,
      words: clauses.flat().map((word) => ({
        text: asWritten([word], text),
        start: word.start - sentence.start,
        end: word.end - sentence.start,
      })),
      matches: clauses.flatMap(matchesIn),
      originalMatches: matchesIn(sentence.words),
    };
  });
}

const LABEL_WIDTH = 17;

export function stepLines({
  original,
  deleted,
  placeholders,
  heads,
  clauses = [],
  proteins,
  matches,
  originalMatches,
}: SimplificationSteps): string {
  const shown = (label: string, found: NamedMatch[]): string[][] =>
    found.length === 0
      ? [[label, "none"]]
      : found.map(({ first, second, pattern }) => [label, `${first} + ${second}: ${pattern}`]);
  const lines = [
    ["original", original],
    ["1 deleted", deleted],
    ["2 placeholders", placeholders],
    ["3 heads", heads],
    ...clauses.map((clause) => ["4 clause", clause]),
    ["proteins", proteins.map((name, index) => `GENE${index} = ${name}`).join(", ") || "none"],
    ...shown("match", matches),
    ...shown("match, original", originalMatches),
  ];
  return lines.map(([label, text]) => `${label.padEnd(LABEL_WIDTH)}${singleLine(text)}\n`).join("");
}
