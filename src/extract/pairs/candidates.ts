/** The pairs of a sentence that are worth scoring, with gapping and "respectively" resolved. */
import { type Analysis, type Differ, MENTION_REACH, type Place } from "./analysis.ts";
import { cueOf } from "./cue.ts";
import type { Node } from "./nodes.ts";
import { type Path, pathBetween } from "./path.ts";
import { isOutOfScope } from "./scope.ts";
import { Kind } from "./vocabulary.ts";

/** Two protein nodes, or one twice, with the pairs of mentions that are judged by them. */
export interface Candidate {
  first: number;
  second: number;
  path: Path | undefined;
  /** The node that best states their relation. */
  cue: number;
  /** The pairs are in a clause that leaves out its verb; the nodes are those of the clause that has it. */
  gapped: boolean;
  pairs: [first: number, second: number][];
}

/** Pairs with more protein nodes than this between them, or more nodes, are hopeless. */
const RANK_REACH = 6;
const NODE_REACH = 45;
/** A complex of many subunits does not say that every two of them touch. */
const LIST_REACH = 8;
const RESPECTIVELY_REACH = 8;

export function candidatesOf(analysis: Analysis, differ: Differ): Candidate[] {
  const { nodes, places } = analysis;
  const candidates: Candidate[] = [];
  let byRank: Candidate[] = [];
  places.forEach((a, first) => {
    if (first > 0 && places[first - 1].node !== a.node) byRank = [];
    for (let second = first + 1; second < Math.min(places.length, first + MENTION_REACH); second++) {
      const b = places[second];
      const ranks = b.rank - a.rank;
      if (ranks > RANK_REACH || b.node - a.node > NODE_REACH) break;
      if (ranks === 0 && second - first > LIST_REACH) continue;
      if (!differ(first, second) || crossesGap(nodes, a.node, b.node) || mismatches(analysis, a, b)) continue;
      if (byRank[ranks] === undefined) {
        byRank[ranks] = candidateFor(analysis, a.node, b.node);
        candidates.push(byRank[ranks]);
      }
      byRank[ranks].pairs.push([first, second]);
    }
  });
  return candidates.filter((candidate) => !isOutOfScope(nodes, candidate));
}

function candidateFor(analysis: Analysis, one: number, other: number): Candidate {
  const gapped = other === one + 2 && opensGap(analysis.nodes, one);
  const [first, second] = gapped ? fullClause(analysis.nodes, one) : [one, other];
  const path = first === second ? undefined : shortestPath(analysis, first, second);
  return { first, second, path, cue: cueOf(analysis, first, second, path), gapped, pairs: [] };
}

/** A pronoun may stand in for the first protein. */
function shortestPath({ nodes, pronouns }: Analysis, first: number, second: number): Path | undefined {
  const direct = pathBetween(nodes, first, second);
  const pronoun = pronouns.get(first)?.findLast((index) => index < second);
  const indirect = pronoun === undefined ? undefined : pathBetween(nodes, pronoun, second);
  return lengthOf(indirect) < lengthOf(direct) ? indirect : direct;
}

const lengthOf = (path?: Path): number => (path ? path.fromFirst.length + path.fromSecond.length : Infinity);

/** The protein before the "and", "," or ", and" that stands before `index`, or -1. */
function previousConjunct(nodes: readonly Node[], index: number): number {
  let before = index - 1;
  if (before > 0 && nodes[before].kind === Kind.Conjunction) before--;
  if (before > 0 && nodes[before].kind === Kind.Comma) before--;
  return before < index - 1 && nodes[before].kind === Kind.Protein ? before : -1;
}

/** Whether `index` is the C of "A binds to B and C to D". */
function opensGap(nodes: readonly Node[], index: number): boolean {
  if (index < 0 || index + 2 >= nodes.length || nodes[index].kind !== Kind.Protein) return false;
  if (nodes[index + 1].kind !== Kind.Preposition || nodes[index + 2].kind !== Kind.Protein) return false;
  const object = previousConjunct(nodes, index);
  return object > 1 && nodes[object - 1].word === nodes[index + 1].word && subjectBefore(nodes, object) >= 0;
}

function subjectBefore(nodes: readonly Node[], object: number): number {
  for (let index = object - 1; index >= Math.max(0, object - NODE_REACH); index--)
    if (nodes[index].kind === Kind.Protein) return index;
  return -1;
}

/** The A and B that a gap at `index` leans on. */
function fullClause(nodes: readonly Node[], index: number): [number, number] {
  let [subject, object] = [index, index];
  for (let gaps = 0; gaps < RANK_REACH && opensGap(nodes, subject); gaps++) {
    object = previousConjunct(nodes, subject);
    subject = subjectBefore(nodes, object);
  }
  return [subject, object];
}

function crossesGap(nodes: readonly Node[], first: number, second: number): boolean {
  return first < second && (opensGap(nodes, second) || (first < second - 2 && opensGap(nodes, second - 2)));
}

/** In "A and B bind C and D, respectively", only items in the same place of their lists belong together. */
function mismatches({ nodes, respectively }: Analysis, a: Place, b: Place): boolean {
  if (a.node === b.node || respectively < a.node || Math.abs(respectively - b.node) > RESPECTIVELY_REACH) return false;
  return nodes[a.node].members.at(-1)?.item === nodes[b.node].members.at(-1)?.item && a.member.item !== b.member.item;
}
