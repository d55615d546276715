import type { Perceptron } from "../../learn/perceptron.ts";
import type { Word } from "../words.ts";
import { collapseLists } from "./lists.ts";
import { type Node, toNodes } from "./nodes.ts";
import { parseNodes } from "./parser.ts";
import { tagNodes } from "./tagger.ts";

export interface SyntaxModel {
  tagger: Perceptron;
  parser: Perceptron;
}

/** The sentence's nodes with their parts of speech and its lists collapsed, ready for the parser. */
export function taggedNodes(words: readonly Word[], tagger: Perceptron): Node[] {
  const nodes = toNodes(words);
  tagNodes(nodes, tagger);
  return collapseLists(nodes);
}

/** The sentence as a dependency tree, in time linear in its length. */
export function parseSentence(words: readonly Word[], { tagger, parser }: SyntaxModel): Node[] {
  const nodes = taggedNodes(words, tagger);
  parseNodes(nodes, parser);
  return nodes;
}
