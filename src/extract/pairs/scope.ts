/** Candidates that have the words of binding, but plainly not for these two proteins touching. */
import type { Statement } from "./assertion.ts";
import { standsFor } from "./guise.ts";
import type { Node } from "./nodes.ts";
import { isVerb, Kind, Sense } from "./vocabulary.ts";

const MODIFIER_REACH = 3;
const CLAUSE_REACH = 15;

export function isOutOfScope(nodes: readonly Node[], statement: Statement): boolean {
  return (
    standsFor(Sense.Locus, nodes, statement.first) ||
    standsFor(Sense.Locus, nodes, statement.second) ||
    isIndirect(nodes, statement.cue) ||
    isStatistical(nodes, statement) ||
    isBystander(nodes, statement) ||
    leavesClause(nodes, statement)
  );
}

/** "A genetic interaction" and "interacts functionally", but not "interacts physically and functionally". */
function isIndirect(nodes: readonly Node[], cue: number): boolean {
  const isModified =
    (cue > 0 && nodes[cue - 1].sense === Sense.Indirect) ||
    (nodes.at(cue + 1)?.sense === Sense.Indirect && nodes[cue + 1].kind === Kind.Adverb);
  if (!isModified || !nodes[cue].term.lower.startsWith("interact")) return false;
  const near = nodes.slice(Math.max(0, cue - MODIFIER_REACH), cue + MODIFIER_REACH + 1);
  return !near.some(({ sense }) => sense === Sense.Physical);
}

/** "A is associated with B levels", but not "A mutations weaken the association with B". */
function isStatistical(nodes: readonly Node[], { second, cue }: Statement): boolean {
  return cue < second && nodes[cue].term.lower.startsWith("associat") && standsFor(Sense.Amount, nodes, second);
}

/** The C of "C is needed for A binding to B", where the cue has both its proteins beside it. */
function isBystander(nodes: readonly Node[], { first, second, cue }: Statement): boolean {
  if (first >= cue - 1 || second < cue - 1 || cue + 2 >= nodes.length) return false;
  const { kind, sense } = nodes[cue];
  const link = nodes[cue + 1].term.lower;
  const isPhrase =
    sense === Sense.Bind && kind !== Kind.FiniteVerb && kind !== Kind.BaseVerb && (link === "with" || link === "to");
  return isPhrase && nodes[cue - 1].kind === Kind.Protein && nodes[cue + 2].kind === Kind.Protein && second <= cue + 2;
}

/**
 * A verb of binding takes nothing from a later clause, nor from an earlier one if its own has a protein for a subject.
 * Other cues may, as in "A was precipitated and B was detected", unless they have such a subject and are active.
 */
function leavesClause(nodes: readonly Node[], { first, second, cue }: Statement): boolean {
  const { kind, sense, clause } = nodes[cue];
  const reachesOn = clause < nodes[second].clause;
  if (!reachesOn && (clause === nodes[first].clause || second < cue)) return false;
  if (isVerb(kind) && (sense === Sense.Bind || sense === Sense.Modify)) return reachesOn || hasSubject(nodes, cue);
  return kind === Kind.FiniteVerb && hasSubject(nodes, cue);
}

function hasSubject(nodes: readonly Node[], verb: number): boolean {
  for (
    let index = verb - 1;
    index >= Math.max(0, verb - CLAUSE_REACH) && nodes[index].clause === nodes[verb].clause;
    index--
  )
    if (nodes[index].kind === Kind.Protein) return true;
  return false;
}
