/**
 * A greedy arc-hybrid dependency parser (Kuhlmann et al. 2011). Arcs have no labels: prepositions, conjunctions and
 * commas hang from the phrase that they introduce, and so say what its arc means.
 */
import { mix } from "../../learn/hash.ts";
import { bestClass, type Perceptron, scoreClasses } from "../../learn/perceptron.ts";
import { edgeNode, type Node } from "./nodes.ts";
import { Kind } from "./vocabulary.ts";

export enum Move {
  /** The next node goes on the stack. */
  Shift,
  /** The top of the stack depends on the next node. */
  Left,
  /** The top of the stack depends on the node below it. */
  Right,
}
/** The three moves, padded to the perceptron's row width. */
export const MOVE_CLASSES = 4;

/** What training sees of one decision. `allowed` has a bit for each legal move. */
export interface ParseStep {
  stack: readonly number[];
  next: number;
  allowed: number;
  features: Int32Array;
  scores: Int32Array;
}

/** What a node has gathered so far, as features read it. */
class Phrase {
  readonly kind: number;
  readonly word: number;
  /** The kind and its sense together. */
  readonly type: number;
  marker = 0;
  leftKind = 0;
  rightMarker = 0;
  hasSubject = 0;

  constructor(readonly node: Node) {
    this.kind = node.kind + (node.hyphenated ? 32 : 0);
    this.word = node.kind < Kind.Protein ? node.stem + this.kind : node.word + Math.min(node.members.length, 2);
    this.type = node.kind < Kind.Protein ? node.sense * 64 + this.kind : this.word;
  }
}

const features = new Int32Array(26);
const scores = new Int32Array(MOVE_CLASSES);
const LOOKAHEAD = 3;

/** Sets `head` and `marker` on tagged nodes. Training passes `choose` to learn from each step. */
export function parseNodes(nodes: readonly Node[], model: Perceptron, choose?: (step: ParseStep) => Move): void {
  const phrases: Phrase[] = [];
  for (const node of nodes) phrases.push(new Phrase(node));
  const edge = new Phrase(edgeNode());
  for (let pad = 0; pad < LOOKAHEAD; pad++) phrases.push(edge);
  const stack: number[] = [];
  for (let next = 0; next < nodes.length || stack.length > 1; ) {
    const depth = stack.length;
    let move = depth === 0 ? Move.Shift : Move.Right;
    if (depth > 0 && next < nodes.length) {
      const allowed = depth > 1 ? 0b111 : 0b011;
      describe(phrases, stack, next);
      scoreClasses(model, features, scores);
      move = choose ? choose({ stack, next, allowed, features, scores }) : bestClass(scores, allowed);
    }
    if (move === Move.Shift) {
      stack.push(next++);
      continue;
    }
    const child = stack[depth - 1];
    stack.pop();
    nodes[child].head = move === Move.Left ? next : stack[depth - 2];
    if (move === Move.Left) attachLeft(phrases[child], phrases[next]);
    else phrases[stack[depth - 2]].rightMarker = phrases[child].marker + phrases[child].kind + 1;
  }
}

function attachLeft(child: Phrase, head: Phrase): void {
  const { kind } = child.node;
  head.leftKind = child.kind + 1;
  if (kind <= Kind.Plural || kind === Kind.Protein || kind === Kind.Pronoun)
    head.hasSubject |= child.marker === 0 ? 1 : 0;
  else if (kind === Kind.Auxiliary) head.hasSubject |= 2;
  const isWord =
    kind === Kind.Preposition || kind === Kind.Conjunction || (kind >= Kind.Subordinator && kind <= Kind.That);
  const isMark = kind >= Kind.Comma && kind <= Kind.Open;
  // The outermost word wins, so that "and to B" counts as coordination.
  if (isWord || (isMark && head.marker === 0)) {
    head.marker = child.word;
    head.node.marker = child.node;
  }
}

/** `top`, `below` and `third` are on the stack; `first`, `second` and `later` come next. */
function describe(phrases: readonly Phrase[], stack: readonly number[], next: number): void {
  const depth = stack.length;
  const edge = phrases[phrases.length - 1];
  const top = phrases[stack[depth - 1]];
  const below = depth > 1 ? phrases[stack[depth - 2]] : edge;
  const third = depth > 2 ? phrases[stack[depth - 3]] : edge;
  const first = phrases[next];
  const second = phrases[next + 1];
  const later = phrases[next + 2];
  const ahead = (top.kind << 6) | first.kind;
  const behind = (top.kind << 6) | below.kind;
  const three = (ahead << 6) | below.kind;
  const distance = Math.min(next - stack[depth - 1], 5);
  features[0] = mix(1, top.word);
  features[1] = mix(2, first.word);
  features[2] = mix(top.word + 3, first.word);
  features[3] = mix(top.word + 4, first.kind);
  features[4] = mix(first.word + 5, top.kind);
  features[5] = mix(6, three);
  features[6] = mix(7, (ahead << 6) | second.kind);
  features[7] = mix(8, (((ahead << 6) | second.kind) << 6) | later.kind);
  features[8] = mix(9, (three << 6) | third.kind);
  features[9] = mix(10, (three << 6) | second.kind);
  features[10] = mix(top.marker + 11, three);
  features[11] = mix(top.marker + 12, below.word);
  features[12] = mix(mix(top.marker + 13, first.word), below.type);
  features[13] = mix(mix(top.type + 14, first.word), second.type);
  features[14] = mix(first.marker + 15, (ahead << 8) | first.leftKind);
  features[15] = mix(top.rightMarker + 16, mix(top.type, first.word));
  features[16] = mix(17, (((ahead << 2) | first.hasSubject) << 5) | (top.hasSubject << 3) | distance);
  features[17] = mix(below.word + 18, ahead);
  features[18] = mix(mix(top.marker + 19, below.marker), three);
  features[19] = mix(mix(first.word + 20, second.word), top.kind);
  features[20] = mix(below.rightMarker + 21, behind + top.marker);
  features[21] = mix(22, (three << 8) | top.leftKind);
  features[22] = mix(mix(top.type + 23, below.type), first.kind);
  features[23] = mix(mix(first.word + 24, top.marker), (((behind << 6) | second.kind) << 6) | later.kind);
  features[24] = mix(mix(top.marker + 25, first.marker), (ahead << 2) | first.hasSubject);
  features[25] = mix(mix(top.word + 26, first.word), top.marker);
}
