/** Carries a corpus's token-level tags and dependencies over to the nodes that the parser works on. */
import type { ParsedSentence } from "../../corpora/ppi5.ts";
import { NO_HEAD, type Node } from "../../extract/pairs/nodes.ts";
import { Kind } from "../../extract/pairs/vocabulary.ts";
import { firstSpanEndingAfter } from "../../model/span.ts";

const KINDS_BY_TAG: Record<string, Kind> = {
  NNS: Kind.Plural,
  NNPS: Kind.Plural,
  JJ: Kind.Adjective,
  JJR: Kind.Adjective,
  JJS: Kind.Adjective,
  RB: Kind.Adverb,
  RBR: Kind.Adverb,
  RBS: Kind.Adverb,
  RP: Kind.Adverb,
  VBZ: Kind.FiniteVerb,
  VBP: Kind.FiniteVerb,
  VBD: Kind.FiniteVerb,
  VB: Kind.BaseVerb,
  VBN: Kind.Participle,
  VBG: Kind.Gerund,
};

export function goldKind({ tokens }: ParsedSentence, node: Node): Kind {
  return KINDS_BY_TAG[tokens[firstSpanEndingAfter(tokens, node.end - 1)]?.tag] ?? Kind.Noun;
}

/** The collapsed dependencies leave out the word that names such an arc. */
const MARKED_ARC = /^(?:prep|conj|agent|appos)/;

/** Each node's head. Where the corpus gives a word several, coordination comes first and an implied subject last. */
export function goldHeads({ tokens, dependencies }: ParsedSentence, nodes: readonly Node[]): number[] {
  const heads = nodes.map(() => NO_HEAD);
  const marked = new Set<number>();
  const attach = (child: number, head: number): boolean => {
    const fits = child >= 0 && head >= 0 && heads[child] === NO_HEAD && !isUnder(heads, head, child);
    if (fits) heads[child] = head;
    return fits;
  };
  const nodeOf = tokens.map((token) => {
    const last = nodes.findLastIndex(({ start, end }) => start < token.end && token.start < end);
    for (let index = last - 1; index >= 0 && nodes[index].start >= token.start; index--) attach(index, last);
    return last;
  });
  const rank = (type: string): number => (type.startsWith("conj") ? 0 : type === "xsubj" ? 2 : 1);
  for (const { head, child, type } of dependencies.toSorted((first, second) => rank(first.type) - rank(second.type))) {
    if (attach(nodeOf[child], nodeOf[head]) && MARKED_ARC.test(type)) marked.add(nodeOf[child]);
  }
  const sizes = nodes.map((_, top) => heads.filter((_, index) => isUnder(heads, index, top)).length);
  const root = sizes.indexOf(Math.max(...sizes));
  for (let index = nodes.length - 1; index >= 0; index--) {
    if (index === root || heads[index] !== NO_HEAD) continue;
    const closes = nodes[index].kind === Kind.Close || index + 1 === nodes.length;
    if (!attach(index, closes ? index - 1 : phraseAfter(heads, marked, index))) attach(index, root);
  }
  return heads;
}

function isUnder(heads: readonly number[], node: number, ancestor: number): boolean {
  for (let at = node; at !== NO_HEAD; at = heads[at]) if (at === ancestor) return true;
  return false;
}

/** The head of the phrase that a preposition, conjunction or punctuation mark at `index` introduces. */
function phraseAfter(heads: readonly number[], marked: ReadonlySet<number>, index: number): number {
  let top = index + 1;
  while (!marked.has(top) && heads[top] > index && !heads.slice(0, index).includes(top)) top = heads[top];
  return top;
}
