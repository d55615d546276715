/** Trains the tagger and the parser on automatic parses, the parser with a dynamic oracle (Goldberg and Nivre 2013). */
import { disjointSpans } from "../../corpora/labelled-sentence.ts";
import type { ParsedSentence } from "../../corpora/ppi5.ts";
import { MOVE_CLASSES, Move, type ParseStep, parseNodes } from "../../extract/pairs/parser.ts";
import { toNodes } from "../../extract/pairs/reduce.ts";
import { type SyntaxModel, taggedNodes } from "../../extract/pairs/syntax.ts";
import { ANY_OPEN_KIND, tagNodes } from "../../extract/pairs/tagger.ts";
import { OPEN_KINDS } from "../../extract/pairs/vocabulary.ts";
import { splitWords, type Word } from "../../extract/words.ts";
import { bestClass, type Perceptron, PerceptronTrainer } from "../../learn/perceptron.ts";
import { type Random, seededRandom, shuffle } from "../../learn/random.ts";
import { goldHeads, goldKind } from "./gold-trees.ts";

const TAGGER = { bits: 13, epochs: 5 };
const PARSER = { bits: 15, epochs: 8 };

interface Example {
  sentence: ParsedSentence;
  words: Word[];
}

export function trainSyntax(sentences: readonly ParsedSentence[], seed: number): SyntaxModel {
  const random = seededRandom(seed);
  const examples = sentences.map((sentence) => ({
    sentence,
    words: splitWords(sentence.text, { start: 0, end: sentence.text.length }, disjointSpans(sentence.entities)),
  }));
  const tagger = trainTagger(examples, random);
  return { tagger, parser: trainParser(examples, tagger, random) };
}

function trainTagger(examples: Example[], random: Random): Perceptron {
  const trainer = new PerceptronTrainer(TAGGER.bits, OPEN_KINDS);
  for (let epoch = 0; epoch < TAGGER.epochs; epoch++) {
    for (const { sentence, words } of shuffle(examples, random)) {
      tagNodes(toNodes(words), trainer, (node, features, scores) =>
        trainer.learn(features, scores, 1 << goldKind(sentence, node), ANY_OPEN_KIND),
      );
    }
  }
  return trainer.averaged();
}

function trainParser(examples: readonly Example[], tagger: Perceptron, random: Random): Perceptron {
  const trainer = new PerceptronTrainer(PARSER.bits, MOVE_CLASSES);
  const trees = examples.map(({ sentence, words }) => {
    const nodes = taggedNodes(words, tagger);
    return { nodes, heads: goldHeads(sentence, nodes) };
  });
  for (let epoch = 0; epoch < PARSER.epochs; epoch++) {
    for (const { nodes, heads } of shuffle(trees, random)) {
      parseNodes(nodes, trainer, (step) => {
        const correct = cheapestMoves(step, heads);
        trainer.learn(step.features, step.scores, correct, step.allowed);
        // Following its own mistakes teaches the parser to recover from them.
        return bestClass(step.scores, epoch === 0 ? correct : step.allowed);
      });
    }
  }
  return trainer.averaged();
}

/** A bit for each allowed move that puts the fewest gold arcs out of reach. */
function cheapestMoves({ stack, next, allowed }: ParseStep, heads: readonly number[]): number {
  const top = stack[stack.length - 1];
  let orphans = 0;
  for (let index = next; index < heads.length; index++) orphans += +(heads[index] === top);
  const costs: number[] = [];
  costs[Move.Shift] = stack.filter((node) => heads[node] === next || (node !== top && heads[next] === node)).length;
  costs[Move.Left] = orphans + +(heads[top] > next || heads[top] === stack.at(-2));
  costs[Move.Right] = allowed & (1 << Move.Right) ? orphans + +(heads[top] >= next) : Infinity;
  const least = Math.min(...costs);
  return costs.reduce((moves, cost, move) => (cost === least ? moves | (1 << move) : moves), 0);
}
