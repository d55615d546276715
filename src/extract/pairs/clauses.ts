/** Clause boundaries from word order alone, since the parser often runs two clauses together. */
import type { Node } from "./nodes.ts";
import { isNominal, isTensed, Kind } from "./vocabulary.ts";

const LONGEST_SUBJECT = 8;

/** For each node, how many boundaries come before it: a semicolon, or the "and" of "A binds B and C is cleaved". */
export function clauseNumbers(nodes: readonly Node[]): number[] {
  let clause = 0;
  let hasVerb = false;
  return nodes.map(({ kind }, index) => {
    const isLink = kind === Kind.Conjunction || kind === Kind.Subordinator;
    if (hasVerb && (kind === Kind.Stop || (isLink && opensClause(nodes, index + 1)))) {
      clause++;
      hasVerb = false;
    } else if (kind === Kind.That) hasVerb = false;
    else hasVerb ||= isTensed(kind);
    return clause;
  });
}

/** Whether a subject and its verb begin at `start`. "It" does not count, as it carries the last clause's subject on. */
function opensClause(nodes: readonly Node[], start: number): boolean {
  let hasSubject = false;
  for (let index = start; index < Math.min(nodes.length, start + LONGEST_SUBJECT); index++) {
    const { kind, term } = nodes[index];
    if (isTensed(kind)) return hasSubject;
    if (kind > Kind.Protein && kind !== Kind.Determiner && term.lower !== "of") return false;
    hasSubject ||= isNominal(kind);
  }
  return false;
}
