/** Collapses coordinated proteins into one node, so that a pair is judged by the path between its lists. */
import { Joint, type Node } from "./nodes.ts";
import { standsForProtein } from "./path.ts";
import { ARTICLES, isCue, isTensed, isVerb, Kind, Sense } from "./vocabulary.ts";

/** A protein node, and the words that join it to the one before. */
interface Link {
  index: number;
  joint: Joint;
}

/** What may stand between two items, once commas, determiners and a repeated preposition are set aside. */
const JOINTS = new Map([
  ["", Joint.Comma],
  ...["and", "&", "+", "plus", "but"].map((words) => [words, Joint.And] as const),
  ...["or", "nor", "and / or"].map((words) => [words, Joint.Or] as const),
  ...["but not", "and not", "not", "but neither", "rather than"].map((words) => [words, Joint.ButNot] as const),
]);
const LONGEST_TAIL = 2;
const LONGEST_JOINT = 6;
const CLAUSE_REACH = 12;

/** `nodes` must be tagged. */
export function collapseLists(nodes: readonly Node[]): Node[] {
  const collapsed: Node[] = [];
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index];
    collapsed.push(node);
    if (node.kind !== Kind.Protein) continue;
    const links = listFrom(nodes, index);
    let excluded = false;
    links.forEach((link, place) => {
      const item = nodes[link.index];
      excluded ||= link.joint === Joint.ButNot;
      item.members[0].joint = link.joint;
      for (const member of item.members) node.members.push(Object.assign(member, { item: place + 1, excluded }));
      node.end = item.end;
      index = link.index;
    });
    // The comma that closes ", but not B," would otherwise part the subject from its verb.
    if (excluded && nodes[index + 1]?.kind === Kind.Comma && isTensed(nodes[index + 2]?.kind)) index++;
  }
  return collapsed;
}

function listFrom(nodes: readonly Node[], first: number): Link[] {
  const preposition = nodes[first - 1]?.kind === Kind.Preposition ? nodes[first - 1] : undefined;
  const links: Link[] = [];
  let closed = false;
  for (let link = nextLink(nodes, first, preposition); link; link = nextLink(nodes, link.index, preposition)) {
    // After "A and B", a comma begins something else.
    if (closed && link.joint === Joint.Comma && links.at(-1)?.joint !== Joint.ButNot) break;
    closed ||= link.joint !== Joint.Comma && link.joint !== Joint.ButNot;
    links.push(link);
  }
  const last = links.at(-1);
  if (last && last.joint !== Joint.ButNot && beginsClause(nodes, first, last.index)) links.pop();
  // Two names with only a comma between are rarely a list: "Unlike A, B binds C".
  return links.length === 1 && links[0].joint === Joint.Comma ? [] : links;
}

/** The next item, across such words as in "the A protein, actin and the nuclear kinase B". */
function nextLink(nodes: readonly Node[], from: number, preposition?: Node): Link | undefined {
  let start = from + 1;
  while (start <= from + LONGEST_TAIL && start < nodes.length && isTail(nodes[start])) start++;
  if (start === nodes.length || !opensJoint(nodes[start])) return undefined;
  let words = "";
  let afterArticle = false;
  for (let index = start; index < nodes.length && index <= start + LONGEST_JOINT; index++) {
    const node = nodes[index];
    if (node.kind === Kind.Protein) {
      const joint = JOINTS.get(words);
      return joint === undefined ? undefined : { index, joint };
    }
    const isRepeated = words !== "" && node.word === preposition?.word;
    afterArticle ||= ARTICLES.has(node.term.lower);
    if (isRepeated || isFiller(node, afterArticle)) continue;
    words = words === "" ? node.term.lower : `${words} ${node.term.lower}`;
  }
  return undefined;
}

/** Only after an article can a participle be told from a second verb: "A and the activated B", "binds A and activated B". */
function isFiller(node: Node, afterArticle: boolean): boolean {
  const { kind, sense, term } = node;
  if (kind === Kind.Adverb) return term.lower !== "rather";
  if (afterArticle && (kind === Kind.Participle || kind === Kind.Adjective) && !isCue(sense)) return true;
  return kind === Kind.Comma || ARTICLES.has(term.lower) || isAttribute(node);
}

const opensJoint = ({ kind, term }: Node): boolean =>
  kind === Kind.Comma || kind === Kind.Conjunction || kind === Kind.Not || term.lower === "rather";
const isTail = (node: Node): boolean => node.kind <= Kind.Adjective && standsForProtein(node);
const isAttribute = (node: Node): boolean =>
  node.kind <= Kind.Adjective && (node.sense === Sense.Plain || standsForProtein(node));
const precedesName = (node: Node): boolean =>
  node.kind === Kind.Determiner || node.kind === Kind.Adverb || isAttribute(node);

/** Whether the last item is the subject of a clause of its own: "A binds B and C binds D", "A binds to B and C to D". */
function beginsClause(nodes: readonly Node[], first: number, last: number): boolean {
  let [start, end] = [first - 1, last + 1];
  while (start > first - LONGEST_JOINT && start >= 0 && precedesName(nodes[start])) start--;
  while (end <= last + LONGEST_TAIL && end < nodes.length && isTail(nodes[end])) end++;
  const [before, after] = [nodes[start], nodes[end]];
  if (!before || !after) return false;
  if (before.kind === Kind.Preposition && after.word === before.word && nodes[end + 1]?.kind === Kind.Protein)
    return true;
  if (!isTensed(after.kind === Kind.Adverb ? nodes[end + 1]?.kind : after.kind)) return false;
  if (before.term.lower === "between") return false;
  for (let index = first - 1; index >= Math.max(0, first - CLAUSE_REACH); index--) {
    const { kind } = nodes[index];
    if (kind >= Kind.Subordinator && kind <= Kind.Stop) return false;
    if (isTensed(kind))
      return isVerb(before.kind) || before.kind === Kind.Preposition ? hasOwnSubject(nodes, index) : false;
  }
  return false;
}

/** False in "we found A and B interact" and "proteins that bind A and B are", where the second verb is expected. */
function hasOwnSubject(nodes: readonly Node[], verb: number): boolean {
  const subject = nodes[verb - 1]?.kind;
  return subject !== Kind.Pronoun && subject !== Kind.That && subject !== Kind.Relative;
}
