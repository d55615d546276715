/** A name is decided once an article: its spellings, its long form and its aliases are brought together here. */
import type { Article } from "../model/article.ts";
import { firstSpanEndingAfter, type Span, spansWithin } from "../model/span.ts";
import type { Lookup } from "./candidates.ts";
import type { NameIndex } from "./name-index.ts";
import { DASHES, hasRole } from "./name-words.ts";
import type { Occurrence, Recognized } from "./occurrence.ts";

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
  const byKey = new Map<string, Occurrence[]>();
  for (const occurrence of occurrences) {
    const key = groupKey(index.lookUp(occurrence.name));
    if (!byKey.get(key)?.push(occurrence)) byKey.set(key, [occurrence]);
  }
  const groups = new Map<string, NameGroup>();
  for (const [key, members] of byKey) {
    if (isTool(key, members, article)) continue;
    groups.set(key, { lookup: index.lookUp(commonestName(members)), occurrences: members, neighbours: new Set() });
  }
  const groupOf = (name: string): NameGroup | undefined => groups.get(groupKey(index.lookUp(name)));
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
    groups.set(groupKey(spelledOut.lookup), group);
  }
  linkNeighbours(occurrences, article.text, groupOf);
  return [...new Set(groups.values())];
}

/** "Cdc28p" and "Cdc28" are one name, as are "c-Src" and "Src". */
function groupKey({ name, key, variants }: Lookup): string {
  if (/^c-[A-Za-z]{3}/.test(name)) return key.slice(1);
  return variants[1]?.route === "p-suffix" ? variants[1].key : key;
}

export function commonestName(occurrences: readonly Occurrence[]): string {
  const counts = new Map<string, number>();
  let best = occurrences[0].name;
  for (const { name } of occurrences) counts.set(name, (counts.get(name) ?? 0) + 1);
  for (const [name, count] of counts) if (count > (counts.get(best) ?? 0)) best = name;
  return best;
}

/** Whether a protein serves only as a tag or a genetic marker here. */
function isTool(key: string, occurrences: readonly Occurrence[], article: Article): boolean {
  const isMarker = hasRole(key, "marker") && occurrences.some(({ name }) => /^[a-z]/.test(name));
  if (!isMarker && !hasRole(key, "tag-or-protein")) return false;
  const isAttached = ({ end }: Span): boolean => {
    AS_TAG.lastIndex = end;
    return AS_TAG.test(article.text);
  };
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
    if (!isAlias) continue;
    first.alias ??= second;
    second.alias ??= first;
  }
}
