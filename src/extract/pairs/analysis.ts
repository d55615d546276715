/** One sentence, parsed and indexed for judging its pairs. */
import type { Word } from "../words.ts";
import { type Member, NO_HEAD, type Node } from "./nodes.ts";
import { pronounsByProtein } from "./pronouns.ts";
import { parseSentence, type SyntaxModel } from "./syntax.ts";
import { isCue, Kind, Sense } from "./vocabulary.ts";

/** Whether two mentions name different proteins. */
export type Differ = (first: number, second: number) => boolean;

/** A mention is paired with at most this many that follow it, which keeps time linear. */
export const MENTION_REACH = 40;

const MOST_TELLING = 6;
const NONE: readonly number[] = [];

export interface Place {
  /** Index into the nodes. */
  node: number;
  /** How many protein nodes come before that one. */
  rank: number;
  member: Member;
  /** The nearest mentions of the same protein, or -1. */
  previousSame: number;
  nextSame: number;
}

export interface Analysis {
  nodes: Node[];
  /** By mention. */
  places: Place[];
  /** For each node, its dependants that have a sense. */
  telling: (readonly number[])[];
  /** For each node, the nearest cue before it and after it, or -1. */
  cueBefore: number[];
  cueAfter: number[];
  /** How many of the nodes are proteins. */
  proteinNodes: number;
  /** A bit for each sense in the sentence. */
  senses: number;
  /** Where "respectively" last stands, or -1. */
  respectively: number;
  pronouns: Map<number, number[]>;
}

export function analyse(words: readonly Word[], syntax: SyntaxModel, differ: Differ): Analysis {
  const nodes = parseSentence(words, syntax);
  const places = placesOf(nodes, differ);
  const analysis: Analysis = {
    nodes,
    places,
    proteinNodes: (places.at(-1)?.rank ?? -1) + 1,
    telling: [],
    cueBefore: [],
    cueAfter: [],
    senses: 0,
    respectively: -1,
    pronouns: pronounsByProtein(nodes),
  };
  let cue = -1;
  nodes.forEach(({ sense, term }, index) => {
    analysis.cueBefore.push(cue);
    analysis.cueAfter.push(-1);
    analysis.telling.push(NONE);
    analysis.senses |= 1 << sense;
    if (term.lower === "respectively") analysis.respectively = index;
    if (!isCue(sense)) return;
    analysis.cueAfter.fill(index, Math.max(cue, 0), index);
    cue = index;
  });
  nodes.forEach(({ sense, head }, index) => {
    if (sense === Sense.Plain || head === NO_HEAD) return;
    if (analysis.telling[head].length < MOST_TELLING) analysis.telling[head] = analysis.telling[head].concat(index);
  });
  return analysis;
}

function placesOf(nodes: readonly Node[], differ: Differ): Place[] {
  const places: Place[] = [];
  let rank = 0;
  nodes.forEach(({ kind, members }, node) => {
    for (const member of members) places.push({ node, rank, member, previousSame: -1, nextSame: -1 });
    if (kind === Kind.Protein) rank++;
  });
  places.forEach((place, mention) => {
    for (let other = mention - 1; other >= Math.max(0, mention - MENTION_REACH); other--) {
      if (differ(other, mention)) continue;
      place.previousSame = other;
      places[other].nextSame = mention;
      break;
    }
  });
  return places;
}
