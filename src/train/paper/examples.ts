import { type LabelledSentence, maskSentence } from "../../corpora/labelled-sentence.ts";
import type { PatternExample } from "../../extract/patterns/cases.ts";
import type { Concepts } from "../../extract/patterns/concepts.ts";
import { type Induction, inducePatterns, type LabelLevel } from "../../extract/patterns/induce.ts";
import { simplify } from "../../extract/simplify/simplify.ts";

/** An example with the text that its words' offsets refer to, which simplification needs. */
export interface TextExample extends PatternExample {
  text: string;
}

/** A negated statement is no interaction. */
export function corpusExamples(sentences: readonly LabelledSentence[]): TextExample[] {
  return sentences.flatMap((sentence) =>
    maskSentence(sentence).map(({ words, pairs }) => ({
      text: sentence.text,
      words,
      pairs: pairs.map(({ first, second, label }) => ({
        first,
        second,
        interacts: label.interacts && label.assertion !== "negated",
      })),
    })),
  );
}

export function simplified(example: TextExample): TextExample {
  return { ...example, words: simplify(example.words, example.text) };
}

/**
 * One set serves every simplification mode: the patterns of the sentences as written, and those that only their
 * simplified forms give. The counts are those of the sentences as written.
 */
export function induceFromBothForms(
  examples: readonly TextExample[],
  concepts: Concepts,
  level: LabelLevel,
  checks: readonly TextExample[] = [],
): Induction {
  const { patterns, literalSupport } = inducePatterns(examples, concepts, level, checks);
  const known = new Set(patterns.map(({ text }) => text));
  const further = inducePatterns(examples.map(simplified), concepts, level, checks.map(simplified)).patterns;
  return { patterns: [...patterns, ...further.filter(({ text }) => !known.has(text))], literalSupport };
}
