/** The features of a pair. Most belong to its two nodes, so that all members of two lists share them. */
import { mix } from "../../learn/hash.ts";
import type { FeatureSink } from "../../learn/linear.ts";
import type { Analysis } from "./analysis.ts";
import type { Candidate } from "./candidates.ts";
import { Joint, NO_HEAD, type Node } from "./nodes.ts";
import { type Path, pathBetween, roleOf, type Step, withoutParts } from "./path.ts";
import { cueOf } from "./statement.ts";
import { isCue, isVerb, Kind, Sense } from "./vocabulary.ts";

const EDGE = 1;
const LONGEST_BETWEEN = 24;

const bucket = (count: number): number =>
  count < 5 ? count : count < 7 ? 5 : count < 10 ? 6 : count < 15 ? 7 : count < 22 ? 8 : 9;

/** Noun, verb, participle or gerund, with the variants of each merged. */
function formOf({ kind, hyphenated }: Node): number {
  const merged = kind === Kind.Plural ? Kind.Noun : kind === Kind.BaseVerb ? Kind.FiniteVerb : kind;
  return hyphenated ? merged + 32 : merged;
}

/** A function word as itself, any other as its sense and form. */
function typeOf(node: Node | undefined): number {
  if (node === undefined) return EDGE;
  if (node.kind < Kind.Protein) return node.sense * 64 + formOf(node) + 2;
  return node.kind === Kind.Auxiliary || node.kind === Kind.Number || node.kind === Kind.Determiner
    ? -node.kind
    : node.word;
}

/** As `typeOf`, with all cues alike and all other words alike. */
function outlineOf(node: Node): number {
  return node.kind < Kind.Protein ? (isCue(node.sense) ? 64 : isVerb(node.kind) ? 128 : 0) + formOf(node) : node.kind;
}

const stemOf = (node: Node | undefined): number => (node === undefined ? EDGE : node.stem);
const at = (nodes: readonly Node[], index: number): Node | undefined =>
  index >= 0 && index < nodes.length ? nodes[index] : undefined;

export function addNodeFeatures(analysis: Analysis, candidate: Candidate, sink: FeatureSink): void {
  const { first, second, path } = candidate;
  sink.add(0);
  addCue(analysis, candidate, sink);
  if (first === second) return;
  if (path) {
    addPathWalks(analysis, path, sink);
    addPathOutlines(analysis, path, sink);
  } else sink.add(mix(1, 0));
  addBetween(analysis, first, second, sink);
  addSurroundings(analysis, first, 0, sink);
  addSurroundings(analysis, second, 1, sink);
  for (let senses = analysis.senses; senses !== 0; senses &= senses - 1) sink.add(mix(2, senses & -senses), 0.5);
}

/** Short stretches of the path, and the words that hang from it. */
function addPathWalks({ nodes, telling }: Analysis, path: Path, sink: FeatureSink): void {
  const { fromFirst, fromSecond, top } = path;
  const length = fromFirst.length + fromSecond.length;
  const value = Math.min(1, Math.sqrt(3 / length));
  sink.add(mix(10, length));
  const addHanging = (index: number, isEnd: boolean): void => {
    for (const child of telling[index] ?? []) {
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

function outline(nodes: readonly Node[], steps: readonly Step[], describe: (node: Node) => number): number {
  let hash = 0;
  for (let place = 0; place < steps.length; place++)
    hash = mix(hash + steps[place].role, place === 0 ? 0 : describe(nodes[steps[place].index]));
  return hash;
}

const nothing = (): number => 0;

/** The whole path, at several levels of detail. */
function addPathOutlines({ nodes }: Analysis, path: Path, sink: FeatureSink): void {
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

/** Whether a word shapes the statement, unlike a determiner, an adjective or a noun without a sense. */
function isStructural({ kind, sense }: Node): boolean {
  if (kind < Kind.Protein)
    return isVerb(kind) || (sense !== Sense.Plain && sense !== Sense.Part && sense !== Sense.Thing);
  return kind !== Kind.Determiner && kind !== Kind.Number && kind !== Kind.Not && kind !== Kind.Auxiliary;
}

/** The words between the two in their order, which holds where the parse is wrong. */
function addBetween({ nodes, cueBefore, cueAfter }: Analysis, first: number, second: number, sink: FeatureSink): void {
  const distance = second - first - 1;
  const value = Math.min(1, Math.sqrt(3 / (distance + 1)));
  let [skeleton, rough, words, oneBack, twoBack, proteins, verbs, breaks] = [0, 0, 0, EDGE, EDGE, 0, 0, 0];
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
    [twoBack, oneBack] = [oneBack, type];
  }
  sink.add(mix(63, oneBack));
  sink.add(mix(mix(64, twoBack), oneBack));
  sink.add(mix(65, bucket(distance)));
  sink.add(mix(66, breaks));
  const cue = cueAfter[first] >= 0 && cueAfter[first] < second ? nodes[cueAfter[first]].sense : Sense.Plain;
  sink.add(mix(mix(67, cue), Math.min(proteins, 3)));
  sink.add(mix(mix(68, cue), Math.min(verbs, 3)));
  if (distance > LONGEST_BETWEEN) return;
  const [before, after] = [leadIn(nodes, first), typeOf(at(nodes, second + 1))];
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

const NEAR = 6;

function nearCue(nodes: readonly Node[], cue: number, from: number): number {
  return cue >= 0 && Math.abs(cue - from) <= NEAR ? typeOf(nodes[cue]) : EDGE;
}

/** The two structural words before a node, such as "interaction of". */
function leadIn(nodes: readonly Node[], index: number): number {
  let hash = 0;
  for (let back = index - 1, found = 0; back >= Math.max(0, index - NEAR) && found < 2; back--) {
    if (!isStructural(nodes[back])) continue;
    hash = mix(hash, typeOf(nodes[back]));
    found++;
  }
  return hash;
}

/** The neighbours of one node. Each `role` has weights of its own. */
function addSurroundings(
  { nodes, cueBefore, cueAfter }: Analysis,
  index: number,
  role: number,
  sink: FeatureSink,
): void {
  const key = mix(80, role);
  const [before, after] = [at(nodes, index - 1), at(nodes, index + 1)];
  sink.add(mix(key, stemOf(before)));
  sink.add(mix(key + 1, stemOf(after)));
  sink.add(mix(key + 2, typeOf(after)));
  sink.add(mix(mix(key + 3, typeOf(after)), typeOf(at(nodes, index + 2))));
  sink.add(mix(key + 4, leadIn(nodes, index)));
  for (const cue of [cueBefore[index], cueAfter[index]]) {
    sink.add(
      mix(
        mix(key + 5, cue < 0 ? EDGE : nodes[cue].sense),
        cue < 0 ? 0 : bucket(Math.abs(cue - index)) * Math.sign(cue - index),
      ),
    );
  }
}

/** `first` and `second` are mentions. */
export function addMentionFeatures(analysis: Analysis, first: number, second: number, sink: FeatureSink): void {
  const [a, b] = [analysis.places[first], analysis.places[second]];
  const repeats = +(a.nextSame >= 0 && a.nextSame < second) + 2 * +(b.previousSame > first);
  sink.add(mix(90, repeats));
  sink.add(
    mix(
      91,
      +(a.previousSame >= 0) +
        2 * +(b.nextSame >= 0) +
        4 * +(a.nextSame > second) +
        8 * +(b.previousSame >= 0 && b.previousSame < first),
    ),
  );
  sink.add(mix(92, bucket(analysis.places.length)));
  if (a.node === b.node) {
    addNeighbourFeatures(analysis, first, second, sink);
    return;
  }
  sink.add(mix(93, a.member.form * 4 + b.member.form));
  [first, second].forEach((mention, side) => {
    const { node, member } = analysis.places[mention];
    const next = analysis.places.at(mention + 1);
    sink.add(mix(94 + side, member.joint * 16 + (next?.node === node ? next.member.joint : Joint.First)));
    sink.add(mix(96 + side, Math.min(analysis.nodes[node].members.length, 4)));
  });
}

/** Two proteins of one node interact only if the words around it say so: "the A-B complex", "A and B interact". */
function addNeighbourFeatures(analysis: Analysis, first: number, second: number, sink: FeatureSink): void {
  const { nodes, places, telling } = analysis;
  const index = places[first].node;
  let joint = Joint.First;
  for (let mention = first + 1; mention <= second; mention++) joint = Math.max(joint, places[mention].member.joint);
  const items = nodes[index].members[nodes[index].members.length - 1].item + 1;
  const isList = joint >= Joint.Comma;
  const group = joint === Joint.Alias ? 0 : !isList ? 1 : joint >= Joint.Or ? 2 : 3;
  const key = mix(100, group);
  sink.add(mix(101, joint));
  sink.add(mix(mix(102, joint), Math.min(items, 4)));
  sink.add(mix(mix(103, joint), typeOf(at(nodes, index + 1))));
  sink.add(mix(key, Math.min(second - first, 4)));
  addSurroundings(analysis, index, 2 + group, sink);
  const before = leadIn(nodes, index);
  sink.add(mix(mix(key + 1, before), typeOf(at(nodes, index + 1))));
  sink.add(mix(mix(key + 2, before), Math.min(items, 3)));
  sink.add(mix(mix(key + 3, stemOf(at(nodes, index - 1))), stemOf(at(nodes, index - 2))));
  sink.add(mix(mix(key + 4, stemOf(at(nodes, index + 1))), stemOf(at(nodes, index + 2))));
  let climb = key + 5;
  for (let from = index, level = 0; level < 3 && nodes[from].head !== NO_HEAD; from = nodes[from].head, level++) {
    const head = nodes[nodes[from].head];
    const role = mix(climb, roleOf(nodes, from));
    climb = mix(role, typeOf(head));
    sink.add(climb);
    sink.add(mix(role + 1, head.stem));
    if (level > 0) continue;
    sink.add(mix(climb + 1, complementOf(nodes, nodes[from].head, index)));
    for (const sibling of telling[nodes[from].head] ?? [])
      sink.add(mix(mix(role + 2, typeOf(nodes[sibling])), typeOf(head)));
  }
  for (let senses = analysis.senses; senses !== 0; senses &= senses - 1) sink.add(mix(key + 6, senses & -senses), 0.5);
}

/** What else the governing word takes: "A and B interact" relates the two, "A and B interact with C" does not. */
function complementOf(nodes: readonly Node[], head: number, except: number): number {
  for (let index = head + 1; index < Math.min(nodes.length, head + 2 * NEAR); index++) {
    const { kind } = nodes[index];
    if (index !== except && nodes[index].head === head && (kind === Kind.Protein || kind <= Kind.Plural))
      return mix(roleOf(nodes, index), +(kind === Kind.Protein));
  }
  return EDGE;
}

/** Where the two stand to the cue that best relates them. */
function addCue(analysis: Analysis, candidate: Candidate, sink: FeatureSink): void {
  const { nodes } = analysis;
  const { first, second } = candidate;
  const cue = cueOf(analysis, candidate);
  if (!isCue(nodes[cue].sense)) {
    sink.add(mix(110, +(first === second)));
    return;
  }
  const key = mix(111 + +(first === second), cue < first ? 0 : cue < second ? 1 : 2);
  const typed = mix(key, typeOf(nodes[cue]));
  const links = [first, second].map((protein) => {
    const path = pathBetween(nodes, protein, cue);
    if (!path) return EDGE;
    const climb = withoutParts(nodes, path.fromFirst);
    return mix(outline(nodes, climb, outlineOf), outline(nodes, path.fromSecond, outlineOf));
  });
  const crossed = [first, second].map((protein) => {
    let count = 0;
    for (
      let index = Math.min(protein, cue) + 1;
      index < Math.min(Math.max(protein, cue), Math.min(protein, cue) + LONGEST_BETWEEN);
      index++
    ) {
      count |=
        nodes[index].kind === Kind.Protein
          ? 1
          : isVerb(nodes[index].kind)
            ? 2
            : nodes[index].kind === Kind.Comma
              ? 4
              : nodes[index].kind === Kind.Conjunction
                ? 8
                : 0;
    }
    return count;
  });
  sink.add(typed);
  sink.add(mix(key, nodes[cue].word));
  sink.add(mix(typed + 1, stemOf(at(nodes, cue + 1))));
  sink.add(mix(typed + 2, typeOf(at(nodes, cue - 1))));
  sink.add(mix(mix(key + 3, links[0]), links[1]));
  sink.add(mix(key + 4, crossed[0] * 16 + crossed[1]));
  for (const side of [0, 1]) {
    sink.add(mix(typed + 5 + side, links[side]));
    sink.add(mix(key + 7 + side, links[side]));
    sink.add(mix(key + 9 + side, crossed[side]));
    sink.add(mix(key + 11 + side, bucket(Math.abs(cue - (side === 0 ? first : second)))));
  }
}
