/** Collapses coordinated proteins into one node, so that a pair is judged by the path between its lists. */
import { Joint, type Node } from "./nodes.ts";
import { isVerb, Kind } from "./vocabulary.ts";

/** A protein node, and the words that join it to the one before. */
interface Link {
  index: number;
  joint: Joint;
}

/** What may stand between two items, once commas, determiners and a repeated preposition are set aside. */
const JOINTS = new Map([
  ["", Joint.Comma],
  ...["and", "&", "+", "plus", "as well as", "but", "and also", "but also"].map((words) => [words, Joint.And] as const),
  ...["or", "nor", "and / or"].map((words) => [words, Joint.Or] as const),
  ...["but not", "and not", "not", "but neither", "rather than"].map((words) => [words, Joint.ButNot] as const),
]);
const LONGEST_JOINT = 5;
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
    if (excluded && nodes[index + 1]?.kind === Kind.Comma && isTensed(nodes[index + 2])) index++;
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

function nextLink(nodes: readonly Node[], from: number, preposition?: Node): Link | undefined {
  let words = "";
  for (let index = from + 1; index < nodes.length && index <= from + 1 + LONGEST_JOINT; index++) {
    const { kind, term, word } = nodes[index];
    if (kind === Kind.Protein) {
      const joint = words !== "" || nodes[from + 1].kind === Kind.Comma ? JOINTS.get(words) : undefined;
      return joint === undefined ? undefined : { index, joint };
    }
    if (
      kind === Kind.Comma ||
      term.lower === "the" ||
      (words !== "" && word === preposition?.word && term.lower !== "as")
    )
      continue;
    if (
      words === "" &&
      kind !== Kind.Conjunction &&
      kind !== Kind.Not &&
      term.lower !== "as" &&
      term.lower !== "rather"
    )
      break;
    words = words === "" ? term.lower : `${words} ${term.lower}`;
  }
  return undefined;
}

const isTensed = (node?: Node): boolean => node?.kind === Kind.FiniteVerb || node?.kind === Kind.Auxiliary;

/** Whether the last item is the subject of a clause of its own: "A binds B and C binds D", "A binds to B and C to D". */
function beginsClause(nodes: readonly Node[], first: number, last: number): boolean {
  const [before, after] = [nodes[first - 1], nodes[last + 1]];
  if (!before || !after) return false;
  if (before.kind === Kind.Preposition && after.word === before.word && nodes[last + 2]?.kind === Kind.Protein)
    return true;
  if (!isTensed(after.kind === Kind.Adverb ? nodes[last + 2] : after)) return false;
  if (before.term.lower === "between") return false;
  for (let index = first - 1; index >= Math.max(0, first - CLAUSE_REACH); index--) {
    const { kind } = nodes[index];
    if (kind >= Kind.Subordinator && kind <= Kind.Stop) return false;
    if (isTensed(nodes[index]))
      return isVerb(before.kind) || before.kind === Kind.Preposition ? hasOwnSubject(nodes, index) : false;
  }
  return false;
}

/** False in "we found A and B interact" and "proteins that bind A and B are", where the second verb is expected. */
function hasOwnSubject(nodes: readonly Node[], verb: number): boolean {
  const subject = nodes[verb - 1]?.kind;
  return subject !== Kind.Pronoun && subject !== Kind.That && subject !== Kind.Relative;
}
