import type { Perceptron } from "../../learn/perceptron.ts";
import type { Word } from "../words.ts";
import { numberClauses } from "./clauses.ts";
import { collapseLists } from "./lists.ts";
import { NO_HEAD, type Node } from "./nodes.ts";
import { parseNodes } from "./parser.ts";
import { toNodes } from "./reduce.ts";
import { tagNodes } from "./tagger.ts";
import { markPastTenses } from "./tense.ts";
import { isCue, isNominal, Sense } from "./vocabulary.ts";

export interface SyntaxModel {
  tagger: Perceptron;
  parser: Perceptron;
}

/** The sentence's nodes with their parts of speech and its lists collapsed, ready for the parser. */
export function taggedNodes(words: readonly Word[], tagger: Perceptron): Node[] {
  const nodes = toNodes(words);
  tagNodes(nodes, tagger);
  markPastTenses(nodes);
  return collapseLists(nodes);
}

/** The sentence as a dependency tree, in time linear in its length. */
export function parseSentence(words: readonly Word[], { tagger, parser }: SyntaxModel): Node[] {
  const nodes = taggedNodes(words, tagger);
  numberClauses(nodes);
  let root = NO_HEAD;
  for (let start = 0, end = 0; start < nodes.length; start = end) {
    while (end < nodes.length && nodes[end].clause === nodes[start].clause) end++;
    root = parseClause(nodes, start, end, root, parser);
  }
  for (const node of nodes) attachPartner(node, nodes);
  return nodes;
}

/** Returns the clause's root. It hangs from the root before it, by the link that opens the clause. */
function parseClause(nodes: readonly Node[], start: number, end: number, previous: number, parser: Perceptron): number {
  const first = previous === NO_HEAD ? start : start + 1;
  const clause = nodes.slice(first, end);
  parseNodes(clause, parser);
  const found = clause.findIndex(({ head }) => head === NO_HEAD);
  const root = found < 0 ? previous : first + found;
  for (const node of clause) node.head = node.head === NO_HEAD ? previous : first + node.head;
  if (first > start) nodes[start].head = root;
  if (first > start && found >= 0) nodes[root].marker = nodes[start];
  return root;
}

const LONGEST_CLIMB = 3;

/** In "binding of the tail of A to B", the parses that the parser learnt from often hang "to B" from A. */
function attachPartner(node: Node, nodes: readonly Node[]): void {
  const marker = node.marker?.term.lower;
  if (marker !== "with" && marker !== "to") return;
  for (let above = node.head, climbed = 0; above !== NO_HEAD && climbed <= LONGEST_CLIMB; climbed++) {
    const { kind, sense, head, marker: link } = nodes[above];
    if (sense === Sense.Bind || sense === Sense.Precipitate || sense === Sense.Contact) node.head = above;
    if (isCue(sense) || !isNominal(kind) || link?.term.lower !== "of") return;
    above = head;
  }
}
