/** What an article's definition of a name, such as "focal adhesion kinase (FAK)", says about it. */
import type { Entry } from "../../lexicon/shard.ts";
import { isDirect, isOfficial } from "../candidates.ts";
import type { NameGroup } from "../name-groups.ts";
import { hasRole } from "../name-words.ts";

const WORD_STEM = /\b(?!protein|and|the)[a-z]{3,7}/g;

/** The share of a long form's words that any of the entry's names has. */
export function sharedWords(longForm: string, entry: Entry): number {
  const stems = longForm.toLowerCase().match(WORD_STEM) ?? [];
  const own = entry.storedText.toLowerCase();
  return stems.filter((stem) => own.includes(stem)).length / Math.max(1, stems.length);
}

/** "Major capsid protein (MCP)" is not the membrane cofactor protein. Only an acronym of whole words is trusted so far. */
export function isContradicted({ lookup, longForm }: NameGroup, entry: Entry): boolean {
  if (longForm === undefined || !/^[A-Z]{2,5}s?$/.test(lookup.name)) return false;
  const initials = longForm.lookup.name.toUpperCase().match(/\b[A-Z](?=[A-Z]{3})/g) ?? [];
  const isAcronym = initials.length >= 2 && initials.every((initial) => lookup.name.includes(initial));
  return isAcronym && sharedWords(longForm.lookup.name, entry) === 0;
}

/** The last word of a long form that is no name of the lexicon. */
export function longFormHead({ longForm }: NameGroup): string {
  return longForm?.lookup.candidates.some(isDirect)
    ? ""
    : (/[a-z]+(?=(?:[- ]\d)?$)/i.exec(longForm?.lookup.name ?? "")?.[0].toLowerCase() ?? "");
}

/** The article defines the name as one protein: "stem cell factor (SCF)" is not the complex. */
export function isSpelledOut({ longForm }: NameGroup): boolean {
  return (
    longForm !== undefined &&
    !longForm.lookup.isGroup &&
    longForm.lookup.candidates.some((candidate) => isDirect(candidate) && isOfficial(candidate))
  );
}

/** "Nuclear export signal (NES)", unless the long form is a name of the lexicon. */
export function isPartOfProtein(group: NameGroup): boolean {
  return (
    hasRole(longFormHead(group), "part-head") &&
    !group.longForm?.lookup.candidates.some(({ entry }) =>
      group.lookup.candidates.some((own) => own.entry.gene === entry.gene),
    )
  );
}
