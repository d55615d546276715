/** The way from one protein to another through the dependency tree. */
import { NO_HEAD, type Node } from "./nodes.ts";
import { isNominal, isVerb, Kind, Sense } from "./vocabulary.ts";

export interface Step {
  /** Index into the sentence's nodes. */
  index: number;
  /** How it depends on the next step up: its marker and its side. */
  role: number;
}

/** Two climbs, each from a protein up to `top`, which neither includes. */
export interface Path {
  fromFirst: Step[];
  fromSecond: Step[];
  top: number;
}

const LONGEST_CLIMB = 9;

export function roleOf(nodes: readonly Node[], index: number): number {
  const { marker, head, hyphenated } = nodes[index];
  const word = marker === undefined || (marker.kind === Kind.Comma && index < head) ? 0 : marker.word;
  return (word << 2) | (index < head ? 1 : 0) | (hyphenated ? 2 : 0);
}

/** Returns nothing if the two are too far apart in the tree to be related. */
export function pathBetween(nodes: readonly Node[], first: number, second: number): Path | undefined {
  const above: number[] = [];
  for (let at = first; at !== NO_HEAD && above.length <= LONGEST_CLIMB; at = nodes[at].head) above.push(at);
  let top = second;
  for (let climbed = 0; !above.includes(top); climbed++) {
    top = nodes[top].head;
    if (top === NO_HEAD || climbed === LONGEST_CLIMB) return undefined;
  }
  const path = { fromFirst: climb(nodes, first, top), fromSecond: climb(nodes, second, top), top };
  // In "A enters the nucleus and binds B", the second verb has the subject of the first.
  const lastStep = path.fromSecond.at(-1);
  if (lastStep && first < top && isVerb(nodes[lastStep.index].kind) && isConjunct(nodes, lastStep.index)) {
    path.fromSecond.pop();
    path.top = lastStep.index;
  }
  return path;
}

/** A conjunct or an apposition takes the place of the phrase that it hangs from. */
function climb(nodes: readonly Node[], from: number, top: number): Step[] {
  const steps: Step[] = [];
  for (let at = from; at !== top; at = nodes[at].head) {
    const index = at;
    while (nodes[at].head !== top && isConjunct(nodes, at)) at = nodes[at].head;
    steps.push({ index, role: roleOf(nodes, at) });
  }
  return steps;
}

function isConjunct(nodes: readonly Node[], index: number): boolean {
  const { marker, head, kind } = nodes[index];
  if (marker === undefined || head > index) return false;
  if (marker.kind === Kind.Conjunction) return true;
  const isListed = marker.kind === Kind.Comma || marker.kind === Kind.Open || marker.term.lower === "including";
  return isListed && isNominal(kind) && isNominal(nodes[head].kind);
}

/** "The SH2 domain of the A protein" stands for A: its steps become one. */
export function withoutParts(nodes: readonly Node[], steps: Step[]): Step[] {
  let last = 0;
  while (last + 1 < steps.length && standsForProtein(nodes[steps[last + 1].index])) last++;
  if (last === 0) return steps;
  const shortened = steps.slice(last);
  shortened[0] = { index: steps[0].index, role: steps[last].role };
  return shortened;
}

export function standsForProtein({ sense, kind }: Node): boolean {
  return sense === Sense.Part || sense === Sense.Thing || kind === Kind.Number;
}
