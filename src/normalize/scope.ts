import type { Lexicon } from "../lexicon/lexicon.ts";
import type { Entry } from "../lexicon/shard.ts";

/** The entries that may be chosen. */
export interface Scope {
  /** The only species that may be chosen, if they are limited. */
  taxids?: number[];
  /** Whether the entries were listed one by one, so that the article is known to be about them. */
  listed: boolean;
  allows(entry: Entry): boolean;
}

export function scopeOf(lexicon: Lexicon, taxid?: number, accessions?: ReadonlySet<string>): Scope {
  const inSpecies = (entry: Entry): boolean => taxid === undefined || entry.taxid === taxid;
  if (!accessions) return { taxids: taxid === undefined ? undefined : [taxid], listed: false, allows: inSpecies };
  const entries = [...accessions].flatMap((accession) => lexicon.find(accession) ?? []).filter(inSpecies);
  const ids = new Set(entries.map((entry) => entry.id));
  return {
    taxids: [...new Set(entries.map((entry) => entry.taxid))],
    listed: true,
    allows: (entry) => ids.has(entry.id),
  };
}
