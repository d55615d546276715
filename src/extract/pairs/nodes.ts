/** Reduces a sentence's words to the nodes that carry its structure, so that like statements look alike. */
import { mix } from "../../learn/hash.ts";
import type { Span } from "../../model/span.ts";
import { type Term, termOf } from "../terms.ts";
import type { Word } from "../words.ts";
import { type Entry, entryOf, Kind, Sense } from "./vocabulary.ts";

/** How a mention is joined to the one before it in its node, the tightest first. */
export enum Joint {
  First,
  Alias,
  Dash,
  Slash,
  Colon,
  Comma,
  And,
  Or,
  ButNot,
}

export enum Form {
  Bare,
  Tagged,
  Antibody,
}

export interface Member {
  mention: number;
  joint: Joint;
  form: Form;
  /** Its place in the node's list. Aliases and the parts of "A-B" share one. */
  item: number;
  /** It follows "but not". */
  excluded: boolean;
}

export const NO_HEAD = -1;
const NO_MEMBERS: Member[] = [];

/** A word, a hyphenated compound, or proteins that stand together: "GST-A (B)", "A/B", "A, B and C". */
export class Node implements Span {
  start: number;
  end: number;
  readonly entry: Entry;
  word: number;
  stem: number;
  kind: Kind;
  sense: Sense;
  members = NO_MEMBERS;
  /** It is hyphenated to the word or protein before it: "DNA-binding", "A-bound". */
  hyphenated = false;
  /** Index of the node that it depends on. */
  head = NO_HEAD;
  /** The dependant that says how it relates to its head: a preposition, a conjunction, "which", a comma. */
  marker?: Node = undefined;

  constructor(
    readonly term: Term,
    { start, end }: Span,
  ) {
    this.start = start;
    this.end = end;
    this.entry = entryOf(term);
    this.word = term.lowerHash;
    this.stem = term.stemHash;
    this.kind = this.entry.kind;
    this.sense = this.entry.sense;
  }
}

/** Stands before the first node and after the last. */
export function edgeNode(): Node {
  return Object.assign(new Node(termOf("<edge>"), { start: 0, end: 0 }), { kind: Kind.Edge });
}

const TIGHT_JOINTS = new Map([
  ["-", Joint.Dash],
  ["/", Joint.Slash],
  ...[":", "·", "•", "∙", "⋅", "*", "."].map((mark) => [mark, Joint.Colon] as const),
]);
const LONGEST_ASIDE = 40;
const LONGEST_COMPOUND = 40;

export function toNodes(words: readonly Word[]): Node[] {
  const nodes: Node[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    const last = nodes.at(-1);
    if (word.mention >= 0) pushProtein(nodes, word);
    else if (word.term.lower === "-" && last?.end === word.start) index = pushHyphenated(nodes, words, index);
    else if (entryOf(word.term).kind === Kind.Open) index = pushBracket(nodes, words, index);
    else nodes.push(new Node(word.term, word));
  }
  if (nodes.at(-1)?.term.lower === ".") nodes.pop();
  return nodes;
}

/** Takes up the tags and modifiers before the name, and joins it to a protein that it is written together with. */
function pushProtein(nodes: Node[], word: Word): void {
  const node = new Node(word.term, word);
  const member: Member = { mention: word.mention, joint: Joint.First, form: Form.Bare, item: 0, excluded: false };
  for (let last = nodes.at(-1); last && isModifier(last, nodes.at(-2)); last = nodes.at(-1)) {
    if (last.entry.isAnti) member.form = Form.Antibody;
    else if (last.entry.isTag) member.form ||= Form.Tagged;
    node.start = last.start;
    nodes.pop();
  }
  const [host, mark] = [nodes.at(-2), nodes.at(-1)];
  const joint = host?.kind === Kind.Protein && mark ? TIGHT_JOINTS.get(mark.term.lower) : undefined;
  if (host && mark && joint !== undefined && (mark.start === host.end) === (mark.end === node.start)) {
    nodes.pop();
    member.joint = joint;
    host.members.push(member);
    host.end = node.end;
    return;
  }
  node.kind = Kind.Protein;
  node.members = [member];
  nodes.push(node);
}

function isModifier({ entry, term }: Node, before?: Node): boolean {
  // "We purified A" has a verb where "with purified A" has a modifier.
  if (entry.isPlainModifier || entry.isTag) return !(term.lower.endsWith("ed") && before?.kind === Kind.Pronoun);
  return entry.isAnti;
}

/** Returns the index of the last word that it used. A hyphen is kept only between two proteins. */
function pushHyphenated(nodes: Node[], words: readonly Word[], hyphen: number): number {
  const last = nodes[nodes.length - 1];
  const next = words.at(hyphen + 1);
  if (!next || next.start > words[hyphen].end) return hyphen;
  const entry = entryOf(next.term);
  if (last.kind === Kind.Protein) {
    const leadsToProtein = words[hyphen + 2]?.term.lower === "-" && words[hyphen + 3]?.mention >= 0;
    if (next.mention >= 0 || (entry.isTag && leadsToProtein)) {
      nodes.push(new Node(words[hyphen].term, words[hyphen]));
      return hyphen;
    }
    if (entry.isTag || entry.kind === Kind.Number) {
      if (entry.isTag) last.members[last.members.length - 1].form ||= Form.Tagged;
      last.end = next.end;
    } else nodes.push(Object.assign(new Node(next.term, next), { hyphenated: true }));
    return hyphen + 1;
  }
  if (
    next.mention >= 0 ||
    (last.kind > Kind.Not && last.kind !== Kind.Number) ||
    (entry.kind > Kind.Not && entry.kind !== Kind.Number)
  )
    return hyphen;
  nodes[nodes.length - 1] = compound(last, next);
  return hyphen + 1;
}

/** A compound is a listed word if its parts make one ("two-hybrid", "wild-type"), else a variety of its last part. */
function compound(first: Node, last: Word): Node {
  const span = { start: first.start, end: last.end };
  const whole = new Node(termOf((first.term.lower + last.term.lower).slice(-LONGEST_COMPOUND)), span);
  if (whole.sense !== Sense.Plain || whole.entry.isPlainModifier) return whole;
  const node = new Node(last.term, span);
  node.hyphenated = true;
  node.kind = Kind.Noun;
  node.word = whole.word;
  // "DNA-binding" and "membrane-bound" have their object already.
  if (node.sense === Sense.Bind && first.sense !== Sense.Thing) {
    node.sense = Sense.Plain;
    node.stem = mix(node.stem, 1);
  }
  return node;
}

/** Drops a bracket that holds no protein, and folds "(also called B)" into the protein before it. */
function pushBracket(nodes: Node[], words: readonly Word[], open: number): number {
  const close = closingBracket(words, open);
  const inside = words.slice(open + 1, close);
  const proteins = inside.filter((word) => word.mention >= 0);
  const last = nodes.at(-1);
  if (close > open && proteins.length === 0) {
    if (last && last.end === words[open].start) last.end = words[close].end;
    return close;
  }
  if (close > open && last?.kind === Kind.Protein && inside.every(belongsInAlias)) {
    for (const { mention } of proteins)
      last.members.push({ mention, joint: Joint.Alias, form: Form.Bare, item: 0, excluded: false });
    last.end = words[close].end;
    return close;
  }
  nodes.push(new Node(words[open].term, words[open]));
  return open;
}

function belongsInAlias({ mention, term }: Word): boolean {
  const entry = entryOf(term);
  return mention >= 0 || entry.introducesAlias || entry.isPlainModifier || entry.kind >= Kind.Comma;
}

/** Returns `open` itself if the bracket does not close soon. */
function closingBracket(words: readonly Word[], open: number): number {
  let depth = 0;
  for (let index = open; index < Math.min(words.length, open + LONGEST_ASIDE); index++) {
    const { kind } = entryOf(words[index].term);
    if (kind === Kind.Open) depth++;
    else if (kind === Kind.Close && --depth === 0) return index;
  }
  return open;
}
