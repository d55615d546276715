/** A node as the features see it, at several levels of detail. */
import type { Node } from "../nodes.ts";
import { isCue, isVerb, Kind } from "../vocabulary.ts";

/** Stands for a node or a path that is not there. */
export const EDGE = 1;

/**
 * The value of a feature that is rare but says much, such as "cells" after a name. With the usual value of 1,
 * training would not let it outweigh the dozens of features of "A binds to B".
 */
export const DECISIVE = 3;

export const bucket = (count: number): number =>
  count < 5 ? count : count < 7 ? 5 : count < 10 ? 6 : count < 15 ? 7 : count < 22 ? 8 : 9;

/** Noun, verb, participle or gerund, with the variants of each merged. */
function formOf({ kind, hyphenated }: Node): number {
  const merged = kind === Kind.Plural ? Kind.Noun : kind === Kind.BaseVerb ? Kind.FiniteVerb : kind;
  return hyphenated ? merged + 32 : merged;
}

/** A function word as itself, any other as its sense and form. */
export function typeOf(node: Node | undefined): number {
  if (node === undefined) return EDGE;
  if (node.kind < Kind.Protein) return node.sense * 64 + formOf(node) + 2;
  return node.kind === Kind.Auxiliary || node.kind === Kind.Number || node.kind === Kind.Determiner
    ? -node.kind
    : node.word;
}

/** As `typeOf`, with all cues alike and all other words alike. */
export function outlineOf(node: Node): number {
  return node.kind < Kind.Protein ? (isCue(node.sense) ? 64 : isVerb(node.kind) ? 128 : 0) + formOf(node) : node.kind;
}

export const stemOf = (node: Node | undefined): number => (node === undefined ? EDGE : node.stem);
export const at = (nodes: readonly Node[], index: number): Node | undefined =>
  index >= 0 && index < nodes.length ? nodes[index] : undefined;
