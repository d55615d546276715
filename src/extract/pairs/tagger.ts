/** A greedy part-of-speech tagger for the open word classes. */
import { mix } from "../../learn/hash.ts";
import { bestClass, type Perceptron, scoreClasses } from "../../learn/perceptron.ts";
import { edgeNode, type Node } from "./nodes.ts";
import { ARTICLES, Kind, OPEN_KINDS } from "./vocabulary.ts";

/** Training is told of each decision. */
type TagObserver = (node: Node, features: Int32Array, scores: Int32Array) => void;

export const ANY_OPEN_KIND = 2 ** OPEN_KINDS - 1;
const AFTER_ARTICLE = ANY_OPEN_KIND & ~(1 << Kind.FiniteVerb) & ~(1 << Kind.BaseVerb);
const ENDING_IN_ED = (1 << Kind.Adjective) | (1 << Kind.FiniteVerb) | (1 << Kind.Participle);
const features = new Int32Array(12);
const scores = new Int32Array(OPEN_KINDS);

/** Sets the `kind` of every node whose spelling leaves it open. */
export function tagNodes(nodes: readonly Node[], model: Perceptron, observe?: TagObserver): void {
  const edge = edgeNode();
  let twoBack = edge;
  let previous = edge;
  // Whether the clause has its verb yet tells "A bound B" from "binds A bound to B".
  let hasVerb = 0;
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index];
    if (node.kind === Kind.Noun) {
      const next = index + 1 < nodes.length ? nodes[index + 1] : edge;
      const ending = node.entry.shortEnding + +node.hyphenated;
      const following = next.kind === Kind.Noun ? next.entry.shortEnding : next.word;
      const before = previous.kind === Kind.Adverb ? twoBack : previous;
      features[0] = mix(1, node.word);
      features[1] = mix(2, node.entry.longEnding);
      features[2] = mix(3 + node.sense, ending);
      features[3] = mix(40 + previous.kind, ending);
      features[4] = mix(before.word + 5, ending);
      features[5] = mix(following + 6, ending);
      features[6] = mix(70 + previous.kind, twoBack.kind);
      features[7] = mix(8, next.word);
      features[8] = mix(100 + before.kind, node.word);
      features[9] = mix(130 + next.kind, node.word);
      features[10] = mix(160 + (before.kind * 32 + next.kind) * 2 + hasVerb, ending);
      features[11] = mix(-1, node.stem);
      scoreClasses(model, features, scores);
      node.kind = bestClass(scores, possibleKinds(node, previous));
      observe?.(node, features, scores);
    }
    if (node.kind === Kind.FiniteVerb || node.kind === Kind.Auxiliary) hasVerb = 1;
    else if ((node.kind >= Kind.Subordinator && node.kind <= Kind.That) || node.kind === Kind.Stop) hasVerb = 0;
    twoBack = previous;
    previous = node;
  }
}

/** Rules that the few thousand training sentences do not teach firmly enough. */
function possibleKinds({ entry }: Node, previous: Node): number {
  return (
    (entry.endsInEd ? ENDING_IN_ED : ANY_OPEN_KIND) &
    (ARTICLES.has(previous.term.lower) ? AFTER_ARTICLE : ANY_OPEN_KIND)
  );
}
