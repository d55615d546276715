/** Features of the dependency path between two proteins. */
import { mix } from "../../../learn/hash.ts";
import type { FeatureSink } from "../../../learn/linear.ts";
import type { Analysis } from "../analysis.ts";
import type { Node } from "../nodes.ts";
import { type Path, roleOf, type Step, withoutParts } from "../path.ts";
import { isCue, isVerb, Kind, Sense } from "../vocabulary.ts";
import { at, bucket, EDGE, outlineOf, stemOf, typeOf } from "./describe.ts";

/** Short stretches of the path, and the words that hang from it. */
export function addPathWalks({ nodes, telling }: Analysis, path: Path, sink: FeatureSink): void {
  const { fromFirst, fromSecond, top } = path;
  const length = fromFirst.length + fromSecond.length;
  const value = Math.min(1, Math.sqrt(3 / length));
  sink.add(mix(10, length));
  const addHanging = (index: number, isEnd: boolean): void => {
    for (const child of telling[index]) {
      if (fromFirst.some((step) => step.index === child) || fromSecond.some((step) => step.index === child)) continue;
      sink.add(mix(mix(11, typeOf(nodes[child])), typeOf(nodes[index]) + +isEnd), value);
      sink.add(mix(12 + +isEnd, nodes[child].stem), value);
    }
  };
  for (const steps of [fromFirst, fromSecond]) {
    const side = steps === fromFirst ? 0 : 1;
    steps.forEach(({ index, role }, place) => {
      const node = nodes[index];
      const head = nodes[place + 1 < steps.length ? steps[place + 1].index : top];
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
      addHanging(index, place === 0);
    });
  }
  const roles = mix(fromFirst.at(-1)?.role ?? EDGE, fromSecond.at(-1)?.role ?? EDGE);
  sink.add(mix(26, nodes[top].stem));
  sink.add(mix(27, roles));
  sink.add(mix(mix(28, roles), nodes[top].stem));
  sink.add(mix(mix(29, roles), typeOf(nodes[top])));
  addHanging(top, false);
  const above = at(nodes, nodes[top].head);
  sink.add(mix(mix(mix(30, typeOf(above)), roleOf(nodes, top)), typeOf(nodes[top])));
  sink.add(mix(31, stemOf(above)), value);
}

export function outline(nodes: readonly Node[], steps: readonly Step[], describe: (node: Node) => number): number {
  let hash = 0;
  for (let place = 0; place < steps.length; place++)
    hash = mix(hash + steps[place].role, place === 0 ? 0 : describe(nodes[steps[place].index]));
  return hash;
}

const nothing = (): number => 0;

/** The whole path, at several levels of detail. */
export function addPathOutlines({ nodes }: Analysis, path: Path, sink: FeatureSink): void {
  const left = withoutParts(nodes, path.fromFirst);
  const right = withoutParts(nodes, path.fromSecond);
  const top = nodes[path.top];
  [stemOf, typeOf, outlineOf, nothing].forEach((describe, level) => {
    const [first, second, apex] = [
      outline(nodes, left, describe),
      outline(nodes, right, describe),
      mix(40 + level, describe(top)),
    ];
    sink.add(mix(mix(apex, first), second));
    if (level === 0) return;
    sink.add(mix(apex + 1, first));
    sink.add(mix(apex + 2, second));
  });
  const inner = [...left.slice(1), ...right.slice(1)].map((step) => nodes[step.index]);
  if (left.length > 0 && right.length > 0) inner.push(top);
  let cue = Sense.Plain;
  let proteins = 0;
  let verbs = 0;
  for (const { sense, kind } of inner) {
    if (isCue(sense) && (cue === Sense.Plain || sense < cue)) cue = sense;
    proteins += +(kind === Kind.Protein);
    verbs += +isVerb(kind);
  }
  sink.add(mix(mix(45, cue), bucket(inner.length)));
  sink.add(mix(mix(46, cue), Math.min(proteins, 2)));
  sink.add(mix(mix(47, cue), Math.min(verbs, 3)));
  sink.add(mix(mix(48, typeOf(top)), Math.min(left.length, 3) * 4 + Math.min(right.length, 3)));
  // How each protein meets the first word above it that says something.
  const [near, far] = [left, right].map((steps) =>
    steps.length === 0 ? EDGE : mix(steps[0].role, typeOf(nodes[steps[1]?.index ?? path.top])),
  );
  sink.add(mix(49, near));
  sink.add(mix(50, far));
  sink.add(mix(mix(51, near), far));
}
