/** Pronouns whose protein is in the same sentence: "A is nuclear, where it binds B", "A and its partner B". */
import { NO_HEAD, type Node } from "./nodes.ts";
import { standsForProtein } from "./path.ts";
import { isNominal, Kind } from "./vocabulary.ts";

const PRONOUNS = new Set(["it", "its", "they", "their"]);
const REACH = 35;

/** For each protein node that a pronoun refers to, those pronouns in order. */
export function pronounsByProtein(nodes: readonly Node[]): Map<number, number[]> {
  const pronouns = new Map<number, number[]>();
  nodes.forEach(({ kind, term }, index) => {
    if ((kind !== Kind.Pronoun && kind !== Kind.Determiner) || !PRONOUNS.has(term.lower)) return;
    const protein = antecedentOf(nodes, index);
    if (protein >= 0) pronouns.set(protein, [...(pronouns.get(protein) ?? []), index]);
  });
  return pronouns;
}

/** The protein just before "and its", else the nearest that is a subject, else the nearest. */
function antecedentOf(nodes: readonly Node[], pronoun: number): number {
  const isLinked =
    pronoun > 1 && nodes[pronoun - 1].kind >= Kind.Preposition && nodes[pronoun - 1].kind <= Kind.Conjunction;
  if (
    isLinked &&
    nodes[pronoun - 1].kind === Kind.Conjunction &&
    nodes[pronoun - 2].kind === Kind.Protein &&
    nodes[pronoun].kind === Kind.Determiner
  )
    return pronoun - 2;
  let nearest = -1;
  for (let index = pronoun - 1; index >= Math.max(0, pronoun - REACH); index--) {
    if (nodes[index].kind !== Kind.Protein) continue;
    if (isSubject(nodes, index)) return index;
    if (nearest < 0) nearest = index;
  }
  return nearest;
}

function isSubject(nodes: readonly Node[], protein: number): boolean {
  const { head } = nodes[protein];
  const phrase = head !== NO_HEAD && standsForProtein(nodes[head]) ? head : protein;
  const { head: verb, marker } = nodes[phrase];
  return verb > phrase && marker?.kind !== Kind.Preposition && !isNominal(nodes[verb].kind) && !nodes[verb].hyphenated;
}
