/** Where two proteins stand to the cue that best relates them, and what else that cue speaks of. */
import { mix } from "../../../learn/hash.ts";
import type { FeatureSink } from "../../../learn/linear.ts";
import type { Analysis } from "../analysis.ts";
import type { Candidate } from "../candidates.ts";
import { NO_HEAD, type Node } from "../nodes.ts";
import { pathBetween, roleOf, withoutParts } from "../path.ts";
import { isCue, isNominal, isVerb, Kind } from "../vocabulary.ts";
import { at, bucket, DECISIVE, EDGE, outlineOf, stemOf, typeOf } from "./describe.ts";
import { outline } from "./path.ts";

const CROSSING_REACH = 24;
const ARGUMENT_REACH = 12;
const LONGEST_CLIMB = 4;

export function addCue(analysis: Analysis, { first, second, cue }: Candidate, sink: FeatureSink): void {
  const { nodes } = analysis;
  if (!isCue(nodes[cue].sense)) {
    sink.add(mix(110, +(first === second)));
    return;
  }
  const key = mix(111 + +(first === second), cue < first ? 0 : cue < second ? 1 : 2);
  const typed = mix(key, typeOf(nodes[cue]));
  const near = sideOf(nodes, first, cue);
  const far = first === second ? near : sideOf(nodes, second, cue);
  const others = addOtherArguments(nodes, cue, near.argument, far.argument, key, sink);
  const proteins = Math.min(analysis.proteinNodes, 4);
  sink.add(typed);
  sink.add(mix(key, nodes[cue].word));
  sink.add(mix(typed + 1, stemOf(at(nodes, cue + 1))));
  sink.add(mix(typed + 2, typeOf(at(nodes, cue - 1))));
  sink.add(mix(mix(key + 3, near.link), far.link));
  sink.add(mix(key + 4, near.crossed * 16 + far.crossed));
  sink.add(mix(mix(key + 13, nodes[cue].sense), proteins));
  sink.add(mix(mix(key + 14, others), (near.crossed | far.crossed) & CROSSED_PROTEIN));
  for (let side = 0; side < 2; side++) {
    const { link, crossed, distance } = side === 0 ? near : far;
    sink.add(mix(typed + 5 + side, link));
    sink.add(mix(key + 7 + side, link));
    sink.add(mix(key + 9 + side, crossed));
    sink.add(mix(key + 11 + side, bucket(distance)));
    sink.add(mix(mix(key + 15 + side, link), others));
  }
  sink.add(mix(key + 17, ownership(nodes, first, cue) * 4 + ownership(nodes, second, cue)));
  if (nodes[first].clause !== nodes[second].clause) {
    sink.add(mix(115, 0), DECISIVE);
    sink.add(
      mix(key + 19, +(nodes[cue].clause === nodes[first].clause) + 2 * +(nodes[cue].clause === nodes[second].clause)),
    );
  } else if (nodes[cue].clause !== nodes[first].clause) sink.add(mix(key + 19, -1), DECISIVE);
}

/** How one protein stands to the cue. */
interface Side {
  /** The outline of the path between them. */
  link: number;
  /** The cue's dependant that holds the protein, if one does. */
  argument: number;
  crossed: number;
  distance: number;
}

function sideOf(nodes: readonly Node[], protein: number, cue: number): Side {
  const side = {
    link: EDGE,
    argument: NO_HEAD,
    crossed: crossedBetween(nodes, protein, cue),
    distance: Math.abs(cue - protein),
  };
  const path = pathBetween(nodes, protein, cue);
  if (path === undefined) return side;
  const { fromFirst, fromSecond, top } = path;
  side.link = mix(outline(nodes, withoutParts(nodes, fromFirst), outlineOf), outline(nodes, fromSecond, outlineOf));
  if (top === cue && fromFirst.length > 0) side.argument = fromFirst[fromFirst.length - 1].index;
  return side;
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
  one: number,
  other: number,
  key: number,
  sink: FeatureSink,
): number {
  let found = 0;
  for (let index = Math.max(0, cue - ARGUMENT_REACH); index < Math.min(nodes.length, cue + ARGUMENT_REACH); index++) {
    const { head, kind, marker } = nodes[index];
    if (head !== cue || index === one || index === other || !(isNominal(kind) || kind === Kind.Pronoun)) continue;
    const role = roleOf(nodes, index);
    sink.add(mix(mix(key + 18, role), typeOf(nodes[index])));
    sink.add(mix(mix(114, role), typeOf(nodes[cue])));
    if (marker !== undefined && !PARTNER_MARKERS.has(marker.term.lower)) continue;
    found |= index < cue ? 1 : 2;
    // In "C is needed for A binding to B", another protein has taken C's place.
    if (kind === Kind.Protein) sink.add(mix(116, +(one !== NO_HEAD) + 2 * +(other !== NO_HEAD)), DECISIVE);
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
