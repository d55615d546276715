/** Two proteins of one node interact only if the words around it say so: "the A-B complex", "A and B interact". */
import { mix } from "../../../learn/hash.ts";
import type { FeatureSink } from "../../../learn/linear.ts";
import type { Analysis } from "../analysis.ts";
import { Joint, NO_HEAD, type Node } from "../nodes.ts";
import { roleOf } from "../path.ts";
import { isCue, Kind } from "../vocabulary.ts";
import { at, DECISIVE, EDGE, stemOf, typeOf } from "./describe.ts";
import { addSurroundings, structureBeside } from "./sequence.ts";

const COMPLEMENT_REACH = 12;

/** `first` and `second` are mentions. */
export function addNeighbourFeatures(analysis: Analysis, first: number, second: number, sink: FeatureSink): void {
  const { nodes, places, telling } = analysis;
  const index = places[first].node;
  let joint = Joint.First;
  for (let mention = first + 1; mention <= second; mention++) joint = Math.max(joint, places[mention].member.joint);
  const items = nodes[index].members[nodes[index].members.length - 1].item + 1;
  const isList = joint >= Joint.Comma;
  const group = joint <= Joint.Space ? 0 : !isList ? 1 : joint >= Joint.Or ? 2 : 3;
  const key = mix(100, group);
  sink.add(mix(101, joint));
  if (isList) sink.add(mix(104, +isInNotation(analysis, first) + +isInNotation(analysis, second)), DECISIVE - 1);
  sink.add(mix(mix(102, joint), Math.min(items, 4)));
  sink.add(mix(mix(103, joint), typeOf(at(nodes, index + 1))));
  sink.add(mix(key, Math.min(second - first, 4)));
  addSurroundings(analysis, index, 2 + group, sink);
  const before = structureBeside(nodes, index, -1);
  sink.add(mix(mix(key + 1, before), typeOf(at(nodes, index + 1))));
  sink.add(mix(mix(key + 2, before), Math.min(items, 3)));
  sink.add(mix(mix(key + 3, stemOf(at(nodes, index - 1))), stemOf(at(nodes, index - 2))));
  sink.add(mix(mix(key + 4, stemOf(at(nodes, index + 1))), stemOf(at(nodes, index + 2))));
  const after = structureBeside(nodes, index, 1, 1);
  sink.add(mix(key + 7, after), 2);
  sink.add(mix(key + 8, structureBeside(nodes, index, 1, 3)));
  sink.add(mix(key + 9, structureBeside(nodes, index, -1, 1)));
  sink.add(mix(mix(key + 10, after), Math.min(analysis.proteinNodes, 3)));
  let climb = key + 5;
  for (let from = index, level = 0; level < 3 && nodes[from].head !== NO_HEAD; from = nodes[from].head, level++) {
    const head = nodes[nodes[from].head];
    const role = mix(climb, roleOf(nodes, from));
    climb = mix(role, typeOf(head));
    sink.add(climb);
    sink.add(mix(role + 1, head.stem));
    if (level > 0) continue;
    const complement = complementOf(nodes, nodes[from].head, index);
    sink.add(mix(climb + 1, complement));
    if (isCue(head.sense) && index < nodes[from].head) sink.add(mix(key + 11, complement), DECISIVE - 1);
    for (const sibling of telling[nodes[from].head]) sink.add(mix(mix(role + 2, typeOf(nodes[sibling])), typeOf(head)));
  }
  for (let senses = analysis.senses; senses !== 0; senses &= senses - 1) sink.add(mix(key + 6, senses & -senses), 0.5);
}

/** In "the A-B and C-D complexes", the word "complexes" is about each item rather than the list. */
function isInNotation({ places }: Analysis, mention: number): boolean {
  return [places[mention], places.at(mention + 1)].some(
    (place) => place !== undefined && place.member.joint >= Joint.Dash && place.member.joint <= Joint.Colon,
  );
}

/** What else the governing word takes: "A and B interact" relates the two, "A and B interact with C" does not. */
function complementOf(nodes: readonly Node[], head: number, except: number): number {
  for (let index = head + 1; index < Math.min(nodes.length, head + COMPLEMENT_REACH); index++) {
    const { kind } = nodes[index];
    if (index !== except && nodes[index].head === head && (kind === Kind.Protein || kind <= Kind.Plural))
      return mix(roleOf(nodes, index), +(kind === Kind.Protein));
  }
  return EDGE;
}
