/** Names that only the rest of the article explains: constructs such as "PAX6PST", and plasmids such as "pAS2". */
import { isDirect } from "./candidates.ts";
import type { NameIndex } from "./name-index.ts";
import type { Occurrence } from "./occurrence.ts";

const MIN_NAME_LENGTH = 3;
/** A protein must be named this often for other words to be taken for its constructs. */
const MIN_USES = 3;
/** A domain, a label or residues. */
const CONSTRUCT_ENDING = /^(?:[A-Z][A-Za-z\d]+|[A-Z]|\d{3}.*|[-‐][A-Z]+\d*)$/;
/** These endings make the name of a partner or a relative. */
const OTHER_PROTEIN = /^-?(?:GAP|GEF|GDI|BP|IP|AP|[A-MO-SU-Z])\d*$/;
const PLASMID = /^p[A-Z][A-Za-z]/;

/** `defined` are the abbreviations that the article defines, which stay as they are. */
export function withoutDerivedNames(
  occurrences: readonly Occurrence[],
  index: NameIndex,
  defined: ReadonlySet<string>,
): Occurrence[] {
  const uses = new Map<string, number>();
  for (const { name } of occurrences) uses.set(name.toLowerCase(), (uses.get(name.toLowerCase()) ?? 0) + 1);
  const isUsed = (name: string): boolean => (uses.get(name.toLowerCase()) ?? 0) >= MIN_USES && index.isKnown(name);
  const lengths = new Map<string, number>();

  /** How much of the name is a protein's. */
  function properLength(name: string): number {
    const { candidates, family } = index.lookUp(name);
    if (family || defined.has(name) || name.includes(" ") || candidates.some(({ route }) => route === "exact"))
      return name.length;
    if (PLASMID.test(name)) return uses.has(name.slice(1).toLowerCase()) ? name.length : 0;
    if (candidates.some(isDirect)) return name.length;
    for (let length = name.length - 1; length >= MIN_NAME_LENGTH; length--) {
      const ending = name.slice(length);
      if (CONSTRUCT_ENDING.test(ending) && !OTHER_PROTEIN.test(ending) && isUsed(name.slice(0, length))) return length;
    }
    return name.length;
  }

  return occurrences.flatMap((occurrence): Occurrence | [] => {
    const { name, start } = occurrence;
    const length = lengths.get(name) ?? properLength(name);
    lengths.set(name, length);
    if (length === name.length) return occurrence;
    return length === 0 ? [] : { ...occurrence, name: name.slice(0, length), end: start + length, origin: "part" };
  });
}
