import { once, resourceRows } from "../assets/resource-table.ts";
import { nameKey } from "../lexicon/name-key.ts";

/** The roles of resources/name-words.tsv. */
export type WordRole =
  | "tag"
  | "reagent"
  | "tag-or-protein"
  | "domain"
  | "qualifier"
  | "generic"
  | "relational"
  | "marker"
  | "family"
  | "part-head"
  | "group-head";

const rolesByKey = once(() => {
  const roles = new Map<string, string[]>();
  for (const [role, words] of resourceRows("name-words.tsv")) {
    for (const key of words.split(" ").map(nameKey)) roles.set(key, [...(roles.get(key) ?? []), role]);
  }
  return roles;
});

/** Whether the word or phrase with this `nameKey` is listed in the role. */
export function hasRole(key: string, role: WordRole): boolean {
  return rolesByKey().get(key)?.includes(role) ?? false;
}

const NEVER_PROTEIN: readonly string[] = ["tag", "reagent", "domain", "qualifier"] satisfies WordRole[];

export function isNeverProtein(key: string): boolean {
  return (
    rolesByKey()
      .get(key)
      ?.some((role) => NEVER_PROTEIN.includes(role)) ?? false
  );
}

const viralNames = once(
  () =>
    new Map(
      resourceRows("viral-names.tsv").flatMap(([taxid, names]) =>
        names.split(", ").map((name) => [name, { taxid: Number(taxid) || undefined }]),
      ),
    ),
);

/** Set for a listed name of viral proteins, with the virus that is usually meant. */
export function virusOf(name: string): { taxid?: number } | undefined {
  return viralNames().get(name.replaceAll("-", ""));
}

/** A Greek letter as a character or by name, for regular expressions. */
export const GREEK = "[α-ω]|alpha|beta|gamma|delta|epsilon|zeta|theta|eta|sigma";

/** The hyphen and the dashes that typesetters put in its place, for a character class. */
export const DASHES = "\\-‐‑‒–—−";

const RANGE = new RegExp(`^[a-z]{0,2}[A-Z][A-Za-z]+(\\d)[${DASHES}](\\d\\d?)$`);
const MAX_RANGE_END = 12;

/** Whether a name covers several numbered proteins, as "Mcm2-7" does. An allele, "cdc7-9", is in lower case. */
export function isRange(name: string): boolean {
  const [, first, last] = RANGE.exec(name) ?? [];
  return Number(last) > Number(first) + 1 && Number(last) <= MAX_RANGE_END;
}
