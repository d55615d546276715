/** Names that only the rest of the article explains: constructs such as "PAX6PST", and plasmids such as "pAS2". */
import { isDirect, SAME_LETTERS } from "./candidates.ts";
import type { NameIndex } from "./name-index.ts";
import { nameCounts, type Occurrence } from "./occurrence.ts";

const MIN_NAME_LENGTH = 3;
/** A protein must be named this often for other words to be taken for its constructs. */
const MIN_USES = 3;
/** A domain, a label or residues. */
const CONSTRUCT_ENDING = /^(?:[A-Z][A-Za-z\d]+|[A-Z]|\d{3}.*|[-‐][A-Z]+\d*)$/;
/** These endings make the name of a partner or a relative. */
const OTHER_PROTEIN = /^-?(?:GAP|GEF|GDI|BP|IP|AP|[A-MO-SU-Z])\d*$/;
const PLASMID = /^p[A-Z][A-Za-z]/;
const PHOSPHORYLATED = /^p(?:Rb|RB|VHL|ERK|Erk|AKT|Akt|STAT|Stat|SMAD|Smad|JNK|CREB)/;

/** `defined` are the abbreviations that the article defines, which stay as they are. */
export function withoutDerivedNames(
  occurrences: readonly Occurrence[],
  index: NameIndex,
  defined: ReadonlySet<string>,
): Occurrence[] {
  const uses = new Map<string, number>();
  for (const [name, count] of nameCounts(occurrences)) {
    uses.set(name.toLowerCase(), (uses.get(name.toLowerCase()) ?? 0) + count);
  }
  const isUsed = (name: string): boolean => (uses.get(name.toLowerCase()) ?? 0) >= MIN_USES && index.isKnown(name);
  const lengths = new Map<string, number>();

  /** How much of the name is a protein's. */
  function properLength(name: string): number {
    if (defined.has(name) || name.includes(" ")) return name.length;
    const { candidates, family } = index.lookUp(name);
    // The plasmid pSG5 is not the gene PSG5.
    if (PLASMID.test(name) && !candidates.some(({ route, spelling }) => route === "exact" && spelling === SAME_LETTERS))
      return uses.has(name.slice(1).toLowerCase()) || PHOSPHORYLATED.test(name) ? name.length : 0;
    if (family || candidates.some(isDirect)) return name.length;
    for (let length = name.length - 1; length >= MIN_NAME_LENGTH; length--) {
      const ending = name.slice(length);
      if (CONSTRUCT_ENDING.test(ending) && !OTHER_PROTEIN.test(ending) && isUsed(name.slice(0, length))) return length;
    }
    return name.length;
  }

  const kept: Occurrence[] = [];
  for (const occurrence of occurrences) {
    const { name, start } = occurrence;
    let length = lengths.get(name);
    if (length === undefined) {
      length = properLength(name);
      lengths.set(name, length);
    }
    if (length === name.length) kept.push(occurrence);
    else if (length > 0) kept.push({ ...occurrence, name: name.slice(0, length), end: start + length, isPart: true });
  }
  return kept;
}
