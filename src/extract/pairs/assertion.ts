/**
 * Negation and speculation. Scope is read from word order rather than from the tree: a denial or hedge reaches the cue
 * only across words that let it pass, so "did not detect binding" is negated and "did not affect binding" is not.
 */
import { once } from "../../assets/resource-table.ts";
import type { Assertion } from "../../model/interaction.ts";
import { cachedByTerm } from "../terms.ts";
import type { Node } from "./nodes.ts";
import { isCue, isNominal, isVerb, Kind, Sense, wordLists } from "./vocabulary.ts";

const ROLES = ["Denies", "Hedges", "Doubts", "Passes", "Links"] as const;
const lists = once(() => wordLists("assertion-words.tsv"));
const rolesOf = cachedByTerm(({ lower }) => ROLES.filter((role) => lists()[role].has(lower)));
const isIn = (role: (typeof ROLES)[number], node: Node | undefined): boolean =>
  node !== undefined && rolesOf(node.term).includes(role);

const PHRASE_REACH = 12;
const CLAUSE_REACH = 30;

/** All are indexes into `nodes`. */
export interface Statement {
  first: number;
  second: number;
  cue: number;
}

export function assertionOf(nodes: readonly Node[], statement: Statement): Assertion {
  const { first, second, cue } = statement;
  if (isDoubted(nodes, statement)) return "speculated";
  if (isExcluded(nodes, first) || isExcluded(nodes, second)) return "negated";
  return (
    beforeCue(nodes, statement) ??
    (isVerb(nodes[cue].kind) ? undefined : afterPhrase(nodes, Math.max(second, cue))) ??
    "affirmed"
  );
}

/** "To test whether A binds B". A noun is taken for granted there: "whether the A-B interaction needs C". */
function isDoubted(nodes: readonly Node[], { first, second, cue }: Statement): boolean {
  if (nodes[nodes.length - 1].term.lower === "?") return true;
  const start = Math.min(first, cue);
  const hasVerb = nodes
    .slice(first, Math.max(second, cue) + 1)
    .some(({ kind }) => isVerb(kind) || kind === Kind.Auxiliary);
  for (let index = start - 1; hasVerb && index >= Math.max(0, start - CLAUSE_REACH); index--) {
    const node = nodes[index];
    if (node.term.lower === "if") return nodes[index - 1]?.kind < Kind.Protein;
    if (isIn("Doubts", node) && (node.kind === Kind.Subordinator || nodes[index + 1].kind === Kind.That)) return true;
    const reports = isVerb(node.kind) && (node.sense === Sense.Show || node.sense === Sense.Detect);
    if (node.kind === Kind.Stop || node.kind === Kind.Comma || (reports && nodes[index + 1].kind === Kind.That)) break;
  }
  return false;
}

/** The protein itself is ruled out: "but not to the tail of B", "neither A nor B", "but B did not", "unlike A,". */
function isExcluded(nodes: readonly Node[], protein: number): boolean {
  const [auxiliary, not, following] = nodes.slice(protein + 1, protein + 4);
  if (auxiliary?.kind === Kind.Auxiliary && not?.kind === Kind.Not && (!following || following.kind >= Kind.Comma))
    return true;
  let isOwnPhrase = true;
  for (let index = protein - 1; index >= Math.max(0, protein - PHRASE_REACH); index--) {
    const node = nodes[index];
    if (node.kind === Kind.Not) return isContrast(nodes, index);
    if (isIn("Denies", node)) return node.term.lower === "none" || (isOwnPhrase && node.kind >= Kind.Determiner);
    if (node.term.lower === "unlike") return isOwnPhrase && nodes[protein + 1]?.kind === Kind.Comma;
    if (node.term.lower === "than") return nodes[index - 1]?.term.lower === "rather";
    if (node.kind > Kind.Determiner || node.kind === Kind.Adverb || (isVerb(node.kind) && !node.hyphenated))
      return false;
    isOwnPhrase &&=
      node.kind === Kind.Adjective ||
      node.kind === Kind.Determiner ||
      node.sense === Sense.Part ||
      node.term.lower === "of";
  }
  return false;
}

/** Whether this "not" sets one phrase against another, as opposed to denying a verb. */
function isContrast(nodes: readonly Node[], not: number): boolean {
  const before = nodes[not - 1]?.kind;
  return (before === Kind.Conjunction || before === Kind.Comma) && !isVerb(nodes[not + 1]?.kind);
}

function beforeCue(nodes: readonly Node[], { first, second, cue }: Statement): Assertion | undefined {
  for (let index = cue - 1; index >= Math.max(0, cue - PHRASE_REACH); index--) {
    const node = nodes[index];
    if (node.kind === Kind.Not && isContrast(nodes, index))
      return index + 2 >= cue && !isVerb(nodes[cue].kind) ? "negated" : undefined;
    if (isIn("Denies", node) && !isAttribute(nodes, index, cue)) return "negated";
    if (isIn("Hedges", node) && (!isVerb(nodes[cue].kind) || node.kind !== Kind.Adjective || index > first))
      return "speculated";
    if (node.sense === Sense.Test && isVerb(node.kind) && (index < first || nodes[index + 1].term.lower === "for"))
      return "speculated";
    // "did not bind or phosphorylate B"
    const sharesVerb = node.term.lower === "or" && isVerb(nodes[cue].kind) && isVerb(nodes[index - 1]?.kind);
    // "no evidence that A binds B"
    const isReported = node.kind === Kind.That && isIn("Passes", nodes[index - 1]);
    if (sharesVerb) index--;
    else if (!(isReported || letsPass(node) || (isCue(node.sense) && index > first && index < second))) break;
  }
  return undefined;
}

/** In "A without its tail binds B" and "A with no tail binds B", the denial belongs to another noun. */
function isAttribute(nodes: readonly Node[], denial: number, cue: number): boolean {
  const { kind } = nodes[denial];
  return (
    denial + 1 < cue &&
    (kind === Kind.Preposition ||
      (kind === Kind.Determiner && isVerb(nodes[cue].kind) && nodes[denial - 1]?.kind === Kind.Preposition))
  );
}

function letsPass(node: Node): boolean {
  const { kind, sense } = node;
  if (kind === Kind.Protein || kind === Kind.Auxiliary || kind === Kind.Determiner || kind === Kind.Adverb) return true;
  if (sense === Sense.Plain) return kind === Kind.Adjective || isIn("Passes", node) || isIn("Links", node);
  return (
    sense === Sense.Able ||
    sense === Sense.Detect ||
    sense === Sense.Show ||
    sense === Sense.Part ||
    sense === Sense.Thing
  );
}

/** The predicate of a noun: "binding of A to B was not detected", "was tested". */
function afterPhrase(nodes: readonly Node[], phraseEnd: number): Assertion | undefined {
  const limit = Math.min(nodes.length, phraseEnd + PHRASE_REACH);
  let index = phraseEnd + 1;
  while (
    index < limit &&
    (isNominal(nodes[index].kind) || nodes[index].kind === Kind.Adjective || isIn("Links", nodes[index]))
  )
    index++;
  if (nodes[index]?.kind !== Kind.Auxiliary) return undefined;
  let denied = false;
  for (; index < limit; index++) {
    const node = nodes[index];
    const isFunctional = node.kind === Kind.Auxiliary || node.kind === Kind.Not || node.kind === Kind.Adverb;
    if (isIn("Denies", node) && !isFunctional) return "negated";
    denied ||= isIn("Denies", node);
    if (isFunctional) continue;
    if (node.sense === Sense.Test) return "speculated";
    return denied && (node.sense === Sense.Detect || node.sense === Sense.Show || isIn("Passes", node))
      ? "negated"
      : undefined;
  }
  return undefined;
}
