/** A name is decided once an article: its spellings, its long form and its aliases are brought together here. */

import { BUDDING_YEAST } from "../lexicon/model-organisms.ts";
import { nameKey } from "../lexicon/name-key.ts";
import { append } from "../model/maps.ts";
import { firstSpanEndingAfter, type Span, spansWithin } from "../model/span.ts";
import { matchesAt } from "../text/matches-at.ts";
import type { Lookup } from "./lookup.ts";
import type { NameIndex } from "./name-index.ts";
import { DASHES, hasRole } from "./name-words.ts";
import { commonestName, type Occurrence, type Recognized } from "./occurrence.ts";

export interface NameGroup {
  /** Of its commonest spelling. */
  lookup: Lookup;
  /** In text order. */
  occurrences: Occurrence[];
  /** What the article defines it as. `recognized` tells whether that was taken for a protein name too. */
  longForm?: { lookup: Lookup; recognized: boolean };
  /** The names that stand beside it in brackets or after a slash, and so may be its synonyms. */
  neighbours: Set<NameGroup>;
  /** The name that the article gives as its other name: "fortilin (TCTP)". */
  alias?: NameGroup;
}

const ALIAS_GAP =
  /^(?: (?:protein|gene))?(?: \(|,? \(?(?:also|formerly|previously|originally|otherwise)(?: (?:known|referred to) as| called| named| termed| designated)? )$/;
const MAX_ALIAS_GAP = 40;
const AS_TAG = new RegExp(`[${DASHES} ](?:tag|epitope|fus|antibod)|-[A-Zp]|(?<=(?:anti|[A-Z\\d]|\\dp)-\\w+)`, "y");

export function groupNames(occurrences: readonly Occurrence[], recognized: Recognized, index: NameIndex): NameGroup[] {
  const { article } = recognized.segmented;
  const keys = new Map<string, string>();
  const byKey = new Map<string, Occurrence[]>();
  for (const occurrence of occurrences) {
    let key = keys.get(occurrence.name);
    if (key === undefined) {
      key = index.lookUp(occurrence.name).groupKey;
      keys.set(occurrence.name, key);
    }
    append(byKey, key, occurrence);
  }
  const groups = new Map<string, NameGroup>();
  for (const [key, members] of byKey) {
    if (isTool(key, members, recognized)) continue;
    groups.set(key, { lookup: index.lookUp(commonestName(members)), occurrences: members, neighbours: new Set() });
  }
  const groupOf = (name: string): NameGroup | undefined => groups.get(keys.get(name) ?? nameKey(name));
  for (const { short, long } of recognized.abbreviations) {
    const group = groupOf(article.text.slice(short.start, short.end));
    if (!group || group.longForm) continue;
    const inside = spansWithin(occurrences, long);
    const whole = inside.find(({ start, end }) => start <= long.start && end >= long.end);
    const name = whole?.name ?? article.text.slice(long.start, long.end);
    group.longForm = { lookup: index.lookUp(name), recognized: inside.length > 0 };
    const spelledOut = groupOf(name);
    if (!spelledOut || spelledOut === group || spelledOut.longForm) continue;
    group.occurrences = [...group.occurrences, ...spelledOut.occurrences].sort((a, b) => a.start - b.start);
    groups.set(spelledOut.lookup.groupKey, group);
  }
  linkNeighbours(occurrences, article.text, groupOf);
  return [...new Set(groups.values())];
}

/** Whether a protein serves only as a tag or a genetic marker here. */
function isTool(key: string, occurrences: readonly Occurrence[], { segmented, species }: Recognized): boolean {
  const { article } = segmented;
  const isMarker = hasRole(key, "marker") && species.some(({ taxid }) => taxid === BUDDING_YEAST);
  if (!isMarker && !hasRole(key, "tag-or-protein")) return false;
  const isAttached = ({ end }: Span): boolean => matchesAt(AS_TAG, article.text, end);
  const isTopic = (occurrence: Span): boolean => {
    const { section } = article.passages[firstSpanEndingAfter(article.passages, occurrence.start)];
    return (section === "title" || section === "abstract") && !isAttached(occurrence);
  };
  return (isMarker || occurrences.some(isAttached)) && !occurrences.some(isTopic);
}

function linkNeighbours(
  occurrences: readonly Occurrence[],
  text: string,
  groupOf: (name: string) => NameGroup | undefined,
): void {
  for (let at = 1; at < occurrences.length; at++) {
    const [left, right] = [occurrences[at - 1], occurrences[at]];
    if (right.start - left.end > MAX_ALIAS_GAP) continue;
    const gap = text.slice(left.end, right.start);
    const isAlias = ALIAS_GAP.test(gap) && (gap.length > 2 || text[right.end] === ")");
    if (!isAlias && gap.length > 1) continue;
    const [first, second] = [groupOf(left.name), groupOf(right.name)];
    if (!first || !second || first === second) continue;
    first.neighbours.add(second);
    second.neighbours.add(first);
    // Names that differ in a number, such as Pygo1 and Pygo2, are relatives.
    if (!isAlias || first.lookup.key.replace(/\d+$/, "#") === second.lookup.key.replace(/\d+$/, "#")) continue;
    first.alias ??= second;
    second.alias ??= first;
  }
}
