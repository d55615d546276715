/** Features of the words in their order: patterns over word classes, which hold where the parse is wrong. */
import { mix } from "../../../learn/hash.ts";
import type { FeatureSink } from "../../../learn/linear.ts";
import type { Analysis } from "../analysis.ts";
import type { Node } from "../nodes.ts";
import { isVerb, Kind, Sense } from "../vocabulary.ts";
import { at, bucket, EDGE, outlineOf, stemOf, typeOf } from "./describe.ts";

const LONGEST_BETWEEN = 24;
const NEAR = 6;

/** Whether a word shapes the statement, unlike a determiner, an adjective or a noun without a sense. */
function isStructural({ kind, sense }: Node): boolean {
  if (kind < Kind.Protein)
    return (
      isVerb(kind) ||
      (sense !== Sense.Plain && sense !== Sense.Part && sense !== Sense.Thing && sense !== Sense.Physical)
    );
  return kind !== Kind.Determiner && kind !== Kind.Number && kind !== Kind.Not && kind !== Kind.Auxiliary;
}

export function addBetween(
  { nodes, cueBefore, cueAfter }: Analysis,
  first: number,
  second: number,
  sink: FeatureSink,
): void {
  const distance = second - first - 1;
  const value = Math.min(1, Math.sqrt(3 / (distance + 1)));
  let skeleton = 0;
  let rough = 0;
  let words = 0;
  let oneBack = EDGE;
  let twoBack = EDGE;
  let proteins = 0;
  let verbs = 0;
  let breaks = 0;
  for (let index = first + 1; index < second; index++) {
    const node = nodes[index];
    proteins += +(node.kind === Kind.Protein);
    verbs += +(node.kind === Kind.FiniteVerb || node.kind === Kind.Auxiliary);
    breaks |= node.kind === Kind.Stop ? 1 : node.kind === Kind.Subordinator ? 2 : node.kind === Kind.That ? 4 : 0;
    if (distance > LONGEST_BETWEEN) continue;
    words = mix(words, node.stem);
    if (node.kind !== Kind.Determiner) sink.add(mix(60, node.stem), value);
    if (!isStructural(node)) continue;
    const type = typeOf(node);
    sink.add(mix(mix(61, oneBack), type), value);
    sink.add(mix(mix(mix(62, twoBack), oneBack), type), value);
    skeleton = mix(skeleton, type);
    rough = mix(rough, node.kind < Kind.Protein ? outlineOf(node) : node.word);
    twoBack = oneBack;
    oneBack = type;
  }
  sink.add(mix(63, oneBack));
  sink.add(mix(mix(64, twoBack), oneBack));
  sink.add(mix(65, bucket(distance)));
  sink.add(mix(66, breaks));
  const cue = cueAfter[first] >= 0 && cueAfter[first] < second ? nodes[cueAfter[first]].sense : Sense.Plain;
  sink.add(mix(mix(67, cue), Math.min(proteins, 3)));
  sink.add(mix(mix(68, cue), Math.min(verbs, 3)));
  if (distance > LONGEST_BETWEEN) return;
  const before = structureBeside(nodes, first, -1);
  const after = typeOf(at(nodes, second + 1));
  sink.add(mix(69, words));
  sink.add(mix(70, skeleton));
  sink.add(mix(71, rough));
  sink.add(mix(mix(72, skeleton), before));
  sink.add(mix(mix(73, skeleton), after));
  sink.add(mix(mix(74, skeleton), typeOf(at(nodes, first - 1))));
  sink.add(mix(mix(75, oneBack), before));
  sink.add(mix(mix(76, rough), nearCue(nodes, cueBefore[first], first)));
  sink.add(mix(mix(77, rough), nearCue(nodes, cueAfter[second], second)));
}

function nearCue(nodes: readonly Node[], cue: number, from: number): number {
  return cue >= 0 && Math.abs(cue - from) <= NEAR ? typeOf(nodes[cue]) : EDGE;
}

/** The first `count` structural words before a node (`step` -1) or after it (1), such as "interaction of". */
export function structureBeside(nodes: readonly Node[], index: number, step: 1 | -1, count = 2): number {
  let hash = 0;
  for (let distance = 1, found = 0; distance <= NEAR && found < count; distance++) {
    const node = at(nodes, index + step * distance);
    if (node === undefined) break;
    if (!isStructural(node)) continue;
    hash = mix(hash + 1, typeOf(node));
    found++;
  }
  return hash;
}

/** The neighbours of one node. Each `role` has weights of its own. */
export function addSurroundings(
  { nodes, cueBefore, cueAfter }: Analysis,
  index: number,
  role: number,
  sink: FeatureSink,
): void {
  const key = mix(80, role);
  const before = at(nodes, index - 1);
  const after = at(nodes, index + 1);
  sink.add(mix(key, stemOf(before)));
  sink.add(mix(key + 1, stemOf(after)));
  sink.add(mix(key + 2, typeOf(after)));
  sink.add(mix(mix(key + 3, typeOf(after)), typeOf(at(nodes, index + 2))));
  sink.add(mix(key + 4, structureBeside(nodes, index, -1)));
  sink.add(mix(key + 6, structureBeside(nodes, index, 1)));
  sink.add(mix(key + 5, cueAt(nodes, cueBefore[index], index)));
  sink.add(mix(key + 5, cueAt(nodes, cueAfter[index], index)));
}

function cueAt(nodes: readonly Node[], cue: number, from: number): number {
  return cue < 0 ? EDGE : mix(nodes[cue].sense, cue < from ? -bucket(from - cue) : bucket(cue - from));
}
