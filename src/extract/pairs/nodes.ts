/** The units that a sentence is parsed in. */
import type { Span } from "../../model/span.ts";
import { type Term, termOf } from "../terms.ts";
import { type Entry, entryOf, Kind, type Sense } from "./vocabulary.ts";

/** How a mention is joined to the one before it in its node, the tightest first. */
export enum Joint {
  First,
  Alias,
  Space,
  Dash,
  Slash,
  Colon,
  Comma,
  And,
  Or,
  ButNot,
}

/** What is written onto a name. Where several apply, the last wins. */
export enum Form {
  Bare,
  /** "A D246C", "A-NTD" */
  Variant,
  Tagged,
  Antibody,
  /** "aΔ", "A−/−", "A+" */
  Genotype,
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
  /** How many clauses come before its own. */
  clause = 0;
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
