/** Where two proteins stand to the cue that best relates them, and what else that cue speaks of. */
import { mix } from "../../../learn/hash.ts";
import type { FeatureSink } from "../../../learn/linear.ts";
import type { Analysis } from "../analysis.ts";
import type { Candidate } from "../candidates.ts";
import { NO_HEAD, type Node } from "../nodes.ts";
import { type Path, pathBetween, roleOf, withoutParts } from "../path.ts";
import { isCue, isNominal, isVerb, Kind } from "../vocabulary.ts";
import { at, bucket, DECISIVE, EDGE, outlineOf, stemOf, typeOf } from "./describe.ts";
import { outline } from "./path.ts";

const CROSSING_REACH = 24;
const ARGUMENT_REACH = 12;
const LONGEST_CLIMB = 4;

export function addCue(analysis: Analysis, { first, second, cue }: Candidate, sink: FeatureSink): void {
  const { nodes, clauses } = analysis;
  if (!isCue(nodes[cue].sense)) {
    sink.add(mix(110, +(first === second)));
    return;
  }
  const key = mix(111 + +(first === second), cue < first ? 0 : cue < second ? 1 : 2);
  const typed = mix(key, typeOf(nodes[cue]));
  const paths = [pathBetween(nodes, first, cue), pathBetween(nodes, second, cue)];
  const links = paths.map((path) =>
    path
      ? mix(outline(nodes, withoutParts(nodes, path.fromFirst), outlineOf), outline(nodes, path.fromSecond, outlineOf))
      : EDGE,
  );
  const crossed = [crossedBetween(nodes, first, cue), crossedBetween(nodes, second, cue)];
  const others = addOtherArguments(nodes, cue, paths, key, sink);
  const proteins = Math.min(analysis.proteinNodes, 4);
  sink.add(typed);
  sink.add(mix(key, nodes[cue].word));
  sink.add(mix(typed + 1, stemOf(at(nodes, cue + 1))));
  sink.add(mix(typed + 2, typeOf(at(nodes, cue - 1))));
  sink.add(mix(mix(key + 3, links[0]), links[1]));
  sink.add(mix(key + 4, crossed[0] * 16 + crossed[1]));
  sink.add(mix(mix(key + 13, nodes[cue].sense), proteins));
  sink.add(mix(mix(key + 14, others), (crossed[0] | crossed[1]) & CROSSED_PROTEIN));
  for (const side of [0, 1]) {
    const protein = side === 0 ? first : second;
    sink.add(mix(typed + 5 + side, links[side]));
    sink.add(mix(key + 7 + side, links[side]));
    sink.add(mix(key + 9 + side, crossed[side]));
    sink.add(mix(key + 11 + side, bucket(Math.abs(cue - protein))));
    sink.add(mix(mix(key + 15 + side, links[side]), others));
  }
  sink.add(mix(key + 17, ownership(nodes, first, cue) * 4 + ownership(nodes, second, cue)));
  if (clauses[first] !== clauses[second]) {
    sink.add(mix(115, 0), DECISIVE);
    sink.add(mix(key + 19, +(clauses[cue] === clauses[first]) + 2 * +(clauses[cue] === clauses[second])));
  } else if (clauses[cue] !== clauses[first]) sink.add(mix(key + 19, -1), DECISIVE);
}

const CROSSED_PROTEIN = 1;

/** A bit each for a protein, a verb, a comma and a conjunction between the two nodes. */
function crossedBetween(nodes: readonly Node[], protein: number, cue: number): number {
  const start = Math.min(protein, cue);
  let crossed = 0;
  for (let index = start + 1; index < Math.min(Math.max(protein, cue), start + CROSSING_REACH); index++) {
    const { kind } = nodes[index];
    if (kind === Kind.Protein) crossed |= CROSSED_PROTEIN;
    else crossed |= isVerb(kind) ? 2 : kind === Kind.Comma ? 4 : kind === Kind.Conjunction ? 8 : 0;
  }
  return crossed;
}

const PARTNER_MARKERS = new Set(["to", "with", "between", "of", "by", "for"]);

/**
 * In "A binds to chitin more tightly than B", the cue's partner is neither protein. Returns a bit for such an argument
 * before the cue, and another for one after it.
 */
function addOtherArguments(
  nodes: readonly Node[],
  cue: number,
  paths: readonly (Path | undefined)[],
  key: number,
  sink: FeatureSink,
): number {
  const [one, other] = paths.map((path) => (path?.top === cue ? path.fromFirst.at(-1)?.index : undefined));
  let found = 0;
  for (let index = Math.max(0, cue - ARGUMENT_REACH); index < Math.min(nodes.length, cue + ARGUMENT_REACH); index++) {
    const { head, kind, marker } = nodes[index];
    if (head !== cue || index === one || index === other || !(isNominal(kind) || kind === Kind.Pronoun)) continue;
    const role = roleOf(nodes, index);
    sink.add(mix(mix(key + 18, role), typeOf(nodes[index])));
    sink.add(mix(mix(114, role), typeOf(nodes[cue])));
    if (marker === undefined || PARTNER_MARKERS.has(marker.term.lower)) found |= index < cue ? 1 : 2;
  }
  return found;
}

/** 1 if the first cue above the protein is this one, 2 if it is another, and 0 if none is near. */
function ownership(nodes: readonly Node[], protein: number, cue: number): number {
  let above = nodes[protein].head;
  for (let climbed = 0; above !== NO_HEAD && climbed < LONGEST_CLIMB; climbed++, above = nodes[above].head)
    if (isCue(nodes[above].sense)) return above === cue ? 1 : 2;
  return 0;
}
