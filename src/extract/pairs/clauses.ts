/** Clause boundaries from word order alone, since the parser often runs two clauses together. */
import type { Node } from "./nodes.ts";
import { isNominal, isTensed, Kind } from "./vocabulary.ts";

const LONGEST_SUBJECT = 8;

/** Sets each node's `clause`. A new one begins at a semicolon, or at the "and" of "A binds B and C is cleaved". */
export function numberClauses(nodes: readonly Node[]): void {
  let clause = 0;
  let hasVerb = false;
  nodes.forEach((node, index) => {
    const { kind } = node;
    // The comma of "Although A binds B, C is cleaved".
    const endsOpening = kind === Kind.Comma && clause === 0 && nodes[0].kind === Kind.Subordinator;
    const isLink = kind === Kind.Conjunction || kind === Kind.Subordinator || endsOpening;
    if (hasVerb && (node.term.lower === ";" || (isLink && opensClause(nodes, index + 1)))) {
      clause++;
      hasVerb = false;
    } else hasVerb = kind !== Kind.That && (hasVerb || isTensed(kind));
    node.clause = clause;
  });
}

/** Whether a subject and its verb begin at `start`. "It" does not count, as it carries the last clause's subject on. */
function opensClause(nodes: readonly Node[], start: number): boolean {
  let hasSubject = false;
  for (let index = start; index < Math.min(nodes.length, start + LONGEST_SUBJECT); index++) {
    const { kind } = nodes[index];
    if (isTensed(kind)) return hasSubject;
    if (kind > Kind.Determiner && kind !== Kind.Number) return false;
    hasSubject ||= isNominal(kind);
  }
  return false;
}
