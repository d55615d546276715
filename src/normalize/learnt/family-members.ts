/** A family's name stands for a member where the article says which: it speaks of "Dvl" and of "Dvl2", but of no other. */

import { append } from "../../model/maps.ts";
import { isDirect, isOfficial } from "../candidates.ts";
import type { Decision } from "../decision.ts";
import type { NameGroup } from "../name-groups.ts";

export interface DecidedName {
  group: NameGroup;
  decision: Decision;
}

/** The member must have this share of the mentions of all members. */
const MIN_MEMBER_SHARE = 0.8;
const MEMBER_CONFIDENCE = 0.8;
const MIN_STEM_LENGTH = 3;

export function resolveMembers(names: readonly DecidedName[]): Decision[] {
  const byStem = new Map<string, DecidedName[]>();
  const bySymbol = new Map<string, DecidedName[]>();
  for (const name of names) {
    if (name.decision.kind !== "protein") continue;
    const symbol = name.decision.ranked[0].entry.symbol.toUpperCase();
    append(bySymbol, symbol, name);
    for (const stem of stemsOf(name.group.lookup.key)) append(byStem, stem, name);
  }
  return names.map(({ group, decision }) => {
    const members = isOpen(group, decision) ? byStem.get(group.lookup.key) : undefined;
    // A listed member is a rival under any name, as p65 is for NF-κB.
    const listed = members ? (group.lookup.family?.members ?? []).flatMap((symbol) => bySymbol.get(symbol) ?? []) : [];
    const candidates = members?.filter((name) => belongs(name, group)) ?? [];
    const member = dominant(candidates, new Set([...candidates, ...listed.filter((name) => name.group !== group)]));
    if (!member) return decision;
    return { ...member, occurrences: decision.occurrences, confidence: member.confidence * MEMBER_CONFIDENCE };
  });
}

/** The keys that are left without a member's number or letter: "dvl2" gives "dvl", and "hras" gives "ras". */
function stemsOf(key: string): Set<string> {
  const stems = [key.replace(/\d+[a-z]?$/, ""), key.replace(/[a-z]\d?$/, ""), key.slice(1)];
  return new Set(stems.filter((stem) => stem !== key && stem.length >= MIN_STEM_LENGTH));
}

/** A complex is not its one subunit that the article names. */
function isOpen({ lookup, longForm }: NameGroup, { kind, ranked }: Decision): boolean {
  if (longForm && /complex$/i.test(longForm.lookup.name)) return false;
  if (kind !== "protein") return true;
  const match = lookup.candidatesIn(ranked[0].entry.taxid).find(({ entry }) => entry === ranked[0].entry);
  return match !== undefined && (!isDirect(match) || (lookup.family !== undefined && !isOfficial(match)));
}

/** Where the lexicon lists the family's members, it must be one. Else its name must be the family's and a number. */
function belongs({ group, decision }: DecidedName, { lookup }: NameGroup): boolean {
  const members = lookup.family?.members ?? [];
  if (members.length > 0) return members.includes(decision.ranked[0].entry.symbol.toUpperCase());
  return group.lookup.key.startsWith(lookup.key) && /[\dα-ω]$|[- ][A-Z]$|alpha$|beta$/.test(group.lookup.name);
}

function dominant(members: readonly DecidedName[], rivals: ReadonlySet<DecidedName>): Decision | undefined {
  const counts = new Map<number, number>();
  let total = 0;
  for (const { decision } of rivals) {
    const { id } = decision.ranked[0].entry;
    counts.set(id, (counts.get(id) ?? 0) + decision.occurrences.length);
    total += decision.occurrences.length;
  }
  return members.find(({ decision }) => (counts.get(decision.ranked[0].entry.id) ?? 0) >= MIN_MEMBER_SHARE * total)
    ?.decision;
}
