/** Tells "A bound to B" the clause from "A bound to B" the phrase, which the tagger's few words of context cannot. */
import type { Node } from "./nodes.ts";
import { isCue, isTensed, Kind } from "./vocabulary.ts";

const endsStretch = ({ kind }: Node): boolean => (kind >= Kind.Subordinator && kind <= Kind.That) || kind === Kind.Stop;

/** A cue's participle after a subject is a past tense if its clause has no other verb, or if it repeats that verb. */
export function markPastTenses(nodes: readonly Node[]): void {
  for (let start = 0, end = 0; start < nodes.length; start = ++end) {
    let verb: Node | undefined;
    for (; end < nodes.length && !endsStretch(nodes[end]); end++) if (isTensed(nodes[end].kind)) verb ??= nodes[end];
    for (let index = start + 1; index < end; index++) {
      const node = nodes[index];
      if (node.kind !== Kind.Participle || node.hyphenated || !isCue(node.sense)) continue;
      if (!followsSubject(nodes, index) || (verb && verb.word !== node.word)) continue;
      node.kind = Kind.FiniteVerb;
      verb = node;
    }
  }
}

/** Whether a protein stands before it that opens a clause, unlike the A of "structure of A bound to B". */
function followsSubject(nodes: readonly Node[], index: number): boolean {
  const subject = nodes[index - 1].kind === Kind.Adverb ? index - 2 : index - 1;
  if (subject < 0 || nodes[subject].kind !== Kind.Protein) return false;
  if (subject === 0) return true;
  const before = nodes[subject - 1];
  return endsStretch(before) || before.kind === Kind.Comma || before.kind === Kind.Conjunction;
}
