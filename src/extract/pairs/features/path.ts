/** Features of the dependency path between two proteins. */
import { mix } from "../../../learn/hash.ts";
import type { FeatureSink } from "../../../learn/linear.ts";
import type { Analysis } from "../analysis.ts";
import type { Node } from "../nodes.ts";
import { type Path, roleOf, type Step, withoutParts } from "../path.ts";
import { isCue, isVerb, Kind, Sense } from "../vocabulary.ts";
import { at, bucket, EDGE, outlineOf, stemOf, typeOf } from "./describe.ts";

const lastRole = (steps: readonly Step[]): number => (steps.length > 0 ? steps[steps.length - 1].role : EDGE);

/** Short stretches of the path, and the words that hang from it. */
export function addPathWalks(analysis: Analysis, path: Path, sink: FeatureSink): void {
  const { nodes } = analysis;
  const { fromFirst, fromSecond, top } = path;
  const length = fromFirst.length + fromSecond.length;
  const value = Math.min(1, Math.sqrt(3 / length));
  sink.add(mix(10, length));
  addClimb(analysis, path, 0, value, sink);
  addClimb(analysis, path, 1, value, sink);
  const roles = mix(lastRole(fromFirst), lastRole(fromSecond));
  sink.add(mix(26, nodes[top].stem));
  sink.add(mix(27, roles));
  sink.add(mix(mix(28, roles), nodes[top].stem));
  sink.add(mix(mix(29, roles), typeOf(nodes[top])));
  addHanging(analysis, path, top, 0, value, sink);
  const above = at(nodes, nodes[top].head);
  sink.add(mix(mix(mix(30, typeOf(above)), roleOf(nodes, top)), typeOf(nodes[top])));
  sink.add(mix(31, stemOf(above)), value);
}

function addClimb(analysis: Analysis, path: Path, side: 0 | 1, value: number, sink: FeatureSink): void {
  const { nodes } = analysis;
  const steps = side === 0 ? path.fromFirst : path.fromSecond;
  for (let place = 0; place < steps.length; place++) {
    const { index, role } = steps[place];
    const node = nodes[index];
    const head = nodes[place + 1 < steps.length ? steps[place + 1].index : path.top];
    const type = place === 0 ? side : typeOf(node);
    sink.add(mix(mix(14 + side, role), head.stem), value);
    sink.add(mix(mix(mix(16, role), typeOf(head)), type), value);
    sink.add(mix(18 + side, role), value);
    if (place > 0) {
      sink.add(mix(20, node.stem), value);
      sink.add(mix(21 + side, type), value);
      sink.add(mix(mix(mix(23, role), type), steps[place - 1].role), value);
      sink.add(mix(mix(24, node.stem), head.stem), value);
    } else sink.add(mix(mix(25, role), head.stem));
    addHanging(analysis, path, index, place === 0 ? 1 : 0, value, sink);
  }
}

function addHanging(
  { nodes, telling }: Analysis,
  { fromFirst, fromSecond }: Path,
  index: number,
  isEnd: 0 | 1,
  value: number,
  sink: FeatureSink,
): void {
  for (const child of telling[index]) {
    if (fromFirst.some((step) => step.index === child) || fromSecond.some((step) => step.index === child)) continue;
    sink.add(mix(mix(11, typeOf(nodes[child])), typeOf(nodes[index]) + isEnd), value);
    sink.add(mix(12 + isEnd, nodes[child].stem), value);
  }
}

export function outline(nodes: readonly Node[], steps: readonly Step[], describe: (node: Node) => number): number {
  let hash = 0;
  for (let place = 0; place < steps.length; place++)
    hash = mix((hash + steps[place].role) | 0, place === 0 ? 0 : describe(nodes[steps[place].index]));
  return hash;
}

const DETAILS = [stemOf, typeOf, outlineOf, (): number => 0];

/** The whole path, at several levels of detail. */
export function addPathOutlines({ nodes }: Analysis, path: Path, sink: FeatureSink): void {
  const left = withoutParts(nodes, path.fromFirst);
  const right = withoutParts(nodes, path.fromSecond);
  for (let level = 0; level < DETAILS.length; level++) {
    const first = outline(nodes, left, DETAILS[level]);
    const second = outline(nodes, right, DETAILS[level]);
    const apex = mix(40 + level, DETAILS[level](nodes[path.top]));
    sink.add(mix(mix(apex, first), second));
    if (level === 0) continue;
    sink.add(mix(apex + 1, first));
    sink.add(mix(apex + 2, second));
  }
  addInnerNodes(nodes, left, right, path.top, sink);
  sink.add(mix(mix(48, typeOf(nodes[path.top])), Math.min(left.length, 3) * 4 + Math.min(right.length, 3)));
  const near = firstMeeting(nodes, left, path.top);
  const far = firstMeeting(nodes, right, path.top);
  sink.add(mix(49, near));
  sink.add(mix(50, far));
  sink.add(mix(mix(51, near), far));
}

/** The clearest cue that the path passes, with how much else it passes. */
function addInnerNodes(
  nodes: readonly Node[],
  left: readonly Step[],
  right: readonly Step[],
  top: number,
  sink: FeatureSink,
): void {
  const inner: Node[] = left.length > 0 && right.length > 0 ? [nodes[top]] : [];
  for (let place = 1; place < left.length; place++) inner.push(nodes[left[place].index]);
  for (let place = 1; place < right.length; place++) inner.push(nodes[right[place].index]);
  let cue = Sense.Plain;
  let proteins = 0;
  let verbs = 0;
  for (const { sense, kind } of inner) {
    if (isCue(sense) && (cue === Sense.Plain || sense < cue)) cue = sense;
    if (kind === Kind.Protein) proteins++;
    if (isVerb(kind)) verbs++;
  }
  sink.add(mix(mix(45, cue), bucket(inner.length)));
  sink.add(mix(mix(46, cue), Math.min(proteins, 2)));
  sink.add(mix(mix(47, cue), Math.min(verbs, 3)));
}

/** How a protein meets the first word above it that says something. */
function firstMeeting(nodes: readonly Node[], steps: readonly Step[], top: number): number {
  return steps.length === 0 ? EDGE : mix(steps[0].role, typeOf(nodes[steps.length > 1 ? steps[1].index : top]));
}
