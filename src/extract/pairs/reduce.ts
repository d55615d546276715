/** Reduces a sentence's words to the nodes that carry its structure, so that like statements look alike. */
import { mix } from "../../learn/hash.ts";
import { termOf } from "../terms.ts";
import type { Word } from "../words.ts";
import { extendProtein, pushProtein } from "./names.ts";
import { Form, Joint, Node } from "./nodes.ts";
import { entryOf, isCue, Kind, Sense } from "./vocabulary.ts";

const LONGEST_ASIDE = 40;
const LONGEST_COMPOUND = 40;

export function toNodes(words: readonly Word[]): Node[] {
  const nodes: Node[] = [];
  for (let index = 0; index < words.length; ) index += takeWords(nodes, words, index);
  if (nodes.at(-1)?.term.lower === ".") nodes.pop();
  return nodes;
}

/** Adds the word at `index` to the nodes, perhaps with some that follow it, and returns how many it took. */
function takeWords(nodes: Node[], words: readonly Word[], index: number): number {
  const word = words[index];
  if (word.mention >= 0) {
    pushProtein(nodes, word);
    return 1;
  }
  const { kind, phrases } = entryOf(word.term);
  if (kind === Kind.Open) return takeBracket(nodes, words, index);
  if (nodes.length > 0) {
    const last = nodes[nodes.length - 1];
    const taken = last.kind === Kind.Protein ? extendProtein(last, words, index) : 0;
    if (taken > 0) return taken;
    if (word.term.lower === "-" && last.end === word.start) return takeHyphenated(nodes, words, index);
    // The "::" of a fusion, as in "GFP::A".
    if (word.term.lower === ":" && words[index + 1]?.term.lower === ":") {
      last.end = words[index + 1].end;
      return 2;
    }
    const phrase = phrases?.get(last.term.lower);
    if (phrase) {
      nodes[nodes.length - 1] = new Node(phrase, { start: last.start, end: word.end });
      return 1;
    }
  }
  nodes.push(new Node(word.term, word));
  return 1;
}

const isWordLike = (kind: Kind): boolean => kind <= Kind.Not || kind === Kind.Number;

/** A hyphen is kept only between two proteins. */
function takeHyphenated(nodes: Node[], words: readonly Word[], hyphen: number): number {
  const last = nodes[nodes.length - 1];
  const next = words.at(hyphen + 1);
  if (!next || next.start > words[hyphen].end) return 1;
  if (next.mention >= 0) {
    if (last.kind === Kind.Protein) nodes.push(new Node(words[hyphen].term, words[hyphen]));
    else last.end = next.start;
    return 1;
  }
  if (!isWordLike(last.kind) || !isWordLike(entryOf(next.term).kind)) return 1;
  if (last.kind === Kind.Protein) nodes.push(Object.assign(new Node(next.term, next), { hyphenated: true }));
  else nodes[nodes.length - 1] = compound(last, next);
  return 2;
}

/** A compound is a listed word if its parts make one ("two-hybrid", "wild-type"), else a variety of its last part. */
function compound(first: Node, last: Word): Node {
  const span = { start: first.start, end: last.end };
  const phrase = entryOf(last.term).phrases?.get(first.term.lower);
  const whole = new Node(phrase ?? termOf((first.term.lower + last.term.lower).slice(-LONGEST_COMPOUND)), span);
  if (phrase || whole.sense !== Sense.Plain || whole.entry.isPlainModifier) return whole;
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
function takeBracket(nodes: Node[], words: readonly Word[], open: number): number {
  const close = closingBracket(words, open);
  const inside = words.slice(open + 1, close);
  const proteins = inside.filter((word) => word.mention >= 0);
  const last = nodes.at(-1);
  const followsProtein = last?.kind === Kind.Protein;
  if (close === open || (proteins.length > 0 && !(followsProtein && isAlias(inside)))) {
    nodes.push(new Node(words[open].term, words[open]));
    return 1;
  }
  for (const { mention } of proteins)
    last?.members.push({ mention, joint: Joint.Alias, form: Form.Bare, item: 0, excluded: false });
  if (last && (followsProtein || last.end === words[open].start)) last.end = words[close].end;
  return close - open + 1;
}

/** It opens with a name, and says nothing that could relate that name to another. */
function isAlias(inside: readonly Word[]): boolean {
  const opening = inside.slice(
    0,
    inside.findIndex(({ mention }) => mention >= 0),
  );
  return (
    opening.every(introducesName) &&
    inside.every(({ term }) => !isCue(entryOf(term).sense) && entryOf(term).kind !== Kind.Not)
  );
}

function introducesName({ term }: Word): boolean {
  const { introducesAlias, isPlainModifier, isLabel, isTag, kind } = entryOf(term);
  return introducesAlias || isPlainModifier || isLabel || isTag || kind >= Kind.Comma;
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
