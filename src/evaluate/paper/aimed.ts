/** Table 5: patterns alone on AIMed, with gold entities, induced anew in each of ten folds by document. */
import { PPI5_FOLDS, readPpi5 } from "../../corpora/ppi5.ts";
import { combineMatches } from "../../extract/patterns/find.ts";
import { builtInConcepts } from "../../extract/patterns/grammar.ts";
import { inducePatterns } from "../../extract/patterns/induce.ts";
import type { Pattern } from "../../extract/patterns/language.ts";
import { matchPatterns, type PatternMatch } from "../../extract/patterns/match.ts";
import { compileMatcher } from "../../extract/patterns/matcher.ts";
import { type Scores, scoresOf } from "../../metrics/measures.ts";
import type { SimplificationMode } from "../../model/options.ts";
import { corpusExamples, simplified, type TextExample } from "../../train/paper/examples.ts";
import { percent, type ReportTable } from "../report.ts";

/** With the precision, recall and F that the paper's Table 5 gives for PIE. */
const MODES: [SimplificationMode, string, string][] = [
  ["without", "without simplification", "49 / 53 / 51"],
  ["with", "with simplification", "53 / 55 / 53"],
  ["and", "with and without", "52 / 46 / 50"],
  ["or", "with or without", "48 / 61 / 54"],
];

const PATTERN_KINDS: Record<string, (pattern: Pattern) => boolean> = {
  all: () => true,
  "word for word": ({ text }) => !text.includes("}*"),
};

interface Prediction {
  example: TextExample;
  original: PatternMatch[];
  simple: PatternMatch[];
}

export function aimedTable(data: string): ReportTable {
  const sentences = readPpi5(data, "AIMed");
  const gold = sentences.flatMap(({ pairs }) => pairs).filter(({ interacts }) => interacts).length;
  const folds = Array.from({ length: PPI5_FOLDS }, (_, fold) => {
    const training = corpusExamples(sentences.filter((sentence) => sentence.fold !== fold));
    const sets = [training, training.map(simplified)].map(
      (examples) => inducePatterns(examples, builtInConcepts()).patterns,
    );
    return { sets, test: corpusExamples(sentences.filter((sentence) => sentence.fold === fold)) };
  });
  const rows = Object.entries(PATTERN_KINDS).flatMap(([kind, isOfKind]) => {
    const predictions = folds.flatMap(({ sets, test }) => {
      const [original, simple] = sets.map((patterns) => compileMatcher(patterns.filter(isOfKind), builtInConcepts()));
      return test.map((example) => ({
        example,
        original: matchPatterns(example.words, original),
        simple: matchPatterns(simplified(example).words, simple),
      }));
    });
    const unsimplified = scoreMode(predictions, "without", gold).f;
    return MODES.map(([mode, name, published]) => {
      const { precision, recall, f } = scoreMode(predictions, mode, gold);
      const effect = mode === "without" ? "" : `${f < unsimplified ? "" : "+"}${percent(f - unsimplified)}`;
      return [kind, name, ...[precision, recall, f].map(percent), effect, published];
    });
  });
  return {
    title: "Table 5: simplification on AIMed (gold entities, 10 folds by document, pooled)",
    columns: ["patterns", "experiment", "P", "R", "F", "effect on F", "the paper's P / R / F, with PIE"],
    rows,
  };
}

/** `gold` also counts pairs of nested entities, which no pattern can find. */
function scoreMode(predictions: readonly Prediction[], mode: SimplificationMode, gold: number): Scores {
  const labels = predictions.flatMap(({ example, original, simple }) =>
    combineMatches(original, simple, mode).flatMap(
      (match) =>
        example.pairs.find(({ first, second }) => first === match.first && second === match.second)?.interacts ?? [],
    ),
  );
  const truePositives = labels.filter(Boolean).length;
  return scoresOf({
    truePositives,
    falsePositives: labels.length - truePositives,
    falseNegatives: gold - truePositives,
  });
}
