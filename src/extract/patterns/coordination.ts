/** Folds each list of proteins into one unit, so that "A binds B, C and D" needs no pattern but "A binds B". */
import { type Term, termOf } from "../terms.ts";
import type { Word } from "../words.ts";
import { inConcepts, isPreposition, isProtein, isVerb } from "./grammar.ts";

/** Two indexes into the sentence's mentions, the lower first. */
export type MentionPair = readonly [number, number];

/** One member of a list: a mention, and its alias in brackets if it has one. */
interface Item {
  mentions: number[];
  /** The word that joins it to the item before. */
  link?: Word;
  /** Its words, end exclusive. */
  from: number;
  to: number;
}

/** A word, or a list of proteins. */
export interface Unit {
  term: Term;
  /** Empty for an ordinary word. */
  items: readonly Item[];
  /** "Respectively" follows. */
  ordered?: boolean;
  /** Pairs that share this unit's verb: C and D in "A binds to B and C to D". */
  gapped?: MentionPair[];
}

/** A longer list goes on as a new unit, which bounds the pairs that one match can give. */
const MAX_ITEMS = 12;
const NO_ITEMS: readonly Item[] = [];

/** Takes the place of "and" between two clauses, so that no gap reaches from one into the other. */
const CLAUSE_END: Unit = { term: termOf(";"), items: NO_ITEMS };

const isModifier = inConcepts("w-modifier");
const isCoordinator = inConcepts("w-coordinator");
const isSlash = inConcepts("w-slash");
const isNoun = inConcepts("w-interact-noun");
const isFiniteVerb = inConcepts("w-singular-verb", "w-aux", "w-bind-verb-d", "w-modify-verb-d");
const is = (word: Word | undefined, lower: string): boolean => word?.term.lower === lower;

export function unitsOf(words: readonly Word[]): Unit[] {
  const units: Unit[] = [];
  let lastList: Unit | undefined;
  for (let position = 0; position < words.length; ) {
    const { term, mention } = words[position];
    if (mention < 0) {
      if (term.lower === "respectively" && lastList) lastList.ordered = true;
      units.push({ term, items: NO_ITEMS });
      position++;
      continue;
    }
    const items = listAt(words, position);
    const unit: Unit = { term, items };
    position = readGapping(words, unit);
    if (items.length > 1) lastList = unit;
    units.push(unit);
    const next = linkedItemAt(words, position);
    if (next && !isSlash(next.link) && opensClause(words, items[0].from, next)) {
      units.push(CLAUSE_END);
      position = next.from;
    }
  }
  return units;
}

function itemAt(words: readonly Word[], from: number, link?: Word): Item {
  const hasAlias = is(words[from + 1], "(") && isProtein(words[from + 2]) && is(words[from + 3], ")");
  const mentions = hasAlias ? [words[from].mention, words[from + 2].mention] : [words[from].mention];
  return { mentions, link, from, to: from + (hasAlias ? 4 : 1) };
}

/** The item that a comma, conjunction or slash at `position` leads to. */
function linkedItemAt(words: readonly Word[], position: number): Item | undefined {
  let next = position;
  // The hyphen of "alpha- and beta-catenin".
  if (is(words[next], "-")) next++;
  let link = is(words[next], ",") ? words[next++] : undefined;
  if (isCoordinator(words[next]) || isSlash(words[next])) link = words[next++];
  else if (is(words[next], "as") && is(words[next + 1], "well") && is(words[next + 2], "as")) {
    link = words[next];
    next += 3;
  }
  if (!link) return undefined;
  while (isModifier(words[next])) next++;
  return isProtein(words[next]) ? itemAt(words, next, link) : undefined;
}

function listAt(words: readonly Word[], from: number): Item[] {
  const items = [itemAt(words, from)];
  let closed = false;
  while (items.length < MAX_ITEMS) {
    const item = linkedItemAt(words, items[items.length - 1].to);
    if (!item || (closed && is(words[items[items.length - 1].to], ","))) break;
    if (!isSlash(item.link) && opensClause(words, from, item)) break;
    closed ||= isCoordinator(item.link);
    items.push(item);
  }
  return items;
}

/** Whether `item` is C in "A binds to B and C to D" or "A binds B and C binds D"; the list would start at B. */
function opensClause(words: readonly Word[], listStart: number, item: Item): boolean {
  if (gappedPartner(words, listStart, item)) return true;
  const governor = words[listStart - (isPreposition(words[listStart - 1]) ? 2 : 1)];
  return isVerb(governor) && !isNoun(governor) && isFiniteVerb(words[item.to]);
}

/** D, if `item` is C in "to B and C to D". */
function gappedPartner(words: readonly Word[], listStart: number, item: Item): Item | undefined {
  const preposition = words[listStart - 1];
  if (!isPreposition(preposition) || is(preposition, "of") || !is(words[item.to], preposition.term.lower))
    return undefined;
  return isProtein(words[item.to + 1]) ? itemAt(words, item.to + 1) : undefined;
}

/** Gives `unit` the gapped clauses that follow it, and returns the position after them. */
function readGapping(words: readonly Word[], unit: Unit): number {
  let position = unit.items[unit.items.length - 1].to;
  for (let clauses = 0; clauses < MAX_ITEMS; clauses++) {
    const subject = linkedItemAt(words, position);
    const partner = subject && gappedPartner(words, unit.items[0].from, subject);
    if (!partner) break;
    unit.gapped ??= [];
    addPairs(subject, partner, unit.gapped);
    position = partner.to;
  }
  return position;
}

function addPairs(first: Item, second: Item, pairs: MentionPair[]): void {
  for (const a of first.mentions) for (const b of second.mentions) pairs.push([a, b]);
}

/** The pairs that a pattern states when these two units are its interactors. */
export function pairsBetween(first: Unit, second: Unit): MentionPair[] {
  const inOrder = second.ordered && first.items.length === second.items.length;
  const pairs: MentionPair[] = [];
  first.items.forEach((item, index) => {
    for (const partner of inOrder ? [second.items[index]] : second.items) addPairs(item, partner, pairs);
  });
  return second.gapped ? [...pairs, ...second.gapped] : pairs;
}

export function hasSlash({ items }: Unit): boolean {
  return items.some(({ link }) => isSlash(link));
}

/**
 * A list can be read as two interactors with this word between them: "A, B and C form a complex" as "A and B form a
 * complex". A single protein has none.
 */
export function innerLink({ items }: Unit): Word | undefined {
  return items.length > 1 ? (items.find(({ link }) => isSlash(link)) ?? items[items.length - 1]).link : undefined;
}

/** The pairs of that reading. Slashes bind more tightly than conjunctions: "A/B and C/D complexes" has two. */
export function innerPairs(unit: Unit): MentionPair[] {
  const isGrouped = hasSlash(unit);
  const pairs: MentionPair[] = [];
  let groupStart = 0;
  unit.items.forEach((item, index) => {
    if (isGrouped && !isSlash(item.link)) groupStart = index;
    for (const earlier of unit.items.slice(groupStart, index)) addPairs(earlier, item, pairs);
  });
  return pairs;
}
