/** Step 4 of section 2.5: prefix subordination, infix subordination and if-then (Siddharthan 2003). */
import { inConcepts, isVerb } from "../patterns/grammar.ts";
import type { SimpleWord } from "./hyphens.ts";
import type { GrammarJudge } from "./link-grammar.ts";
import { withPlaceholders } from "./render.ts";

type Clause = readonly SimpleWord[];

/** Link Grammar's time grows with the cube of the length. */
const MAX_WORDS = 45;
const MAX_SPLITS_TRIED = 3;
/** Its disjunct costs are fractions now. The paper's were whole numbers, which took no notice of a smaller difference. */
const COST_TOLERANCE = 1;

const isOpener = inConcepts("w-clause-opener");
const isEdge = inConcepts("w-comma", "w-stop");

/**
 * The clauses of each sentence. A split is made only if its parts together are as grammatical as the whole. All
 * sentences go to the judge at once, because starting it takes longer than parsing.
 */
export function splitClauses(sentences: readonly Clause[], judge: GrammarJudge): Clause[][] {
  const splits = sentences.map(possibleSplits);
  const judged = sentences.flatMap((whole, index) =>
    splits[index].length > 0 ? [whole, ...splits[index].flat()] : [],
  );
  const costs = judged.length > 0 ? judge(judged.map(asSentence)) : [];
  const costsByClause = new Map(judged.map((clause, index) => [clause, costs[index]]));
  const costOf = (clauses: Clause[]): number =>
    clauses.reduce((total, clause) => total + (costsByClause.get(clause) ?? 0), 0);
  return sentences.map((whole, index) => {
    const [best] = splits[index]
      .filter((parts) => Number.isFinite(costOf(parts)))
      .sort((a, b) => costOf(a) - costOf(b));
    return best && costOf(best) < costOf([whole]) + COST_TOLERANCE ? best : [whole];
  });
}

function possibleSplits(words: Clause): Clause[][] {
  if (words.length > MAX_WORDS) return [];
  const isPrefixed = isOpener(words[0]);
  const endsPrefix = ({ term }: SimpleWord, index: number): boolean =>
    term.lower === "then" || (term.lower === "," && words[index + 1]?.term.lower !== "then");
  return words
    .flatMap((word, index) =>
      (isPrefixed ? endsPrefix(word, index) : isOpener(word))
        ? [[words.slice(+isPrefixed, index), words.slice(index + 1)].map(trimmed)]
        : [],
    )
    .filter((parts) => parts.every(hasSubjectAndVerb))
    .slice(0, MAX_SPLITS_TRIED);
}

/** The parser would accept "bound to MDM2" as an order. */
function hasSubjectAndVerb(words: Clause): boolean {
  return words.findIndex(isVerb) > 0;
}

function trimmed(words: Clause): Clause {
  const isWord = (word: SimpleWord): boolean => !isEdge(word);
  return words.slice(words.findIndex(isWord), words.findLastIndex(isWord) + 1);
}

function asSentence(words: Clause): string {
  return `${withPlaceholders(trimmed(words)).replace(/^./, (first) => first.toUpperCase())}.`;
}
