/** The organisms of a user's entries, against the taxonomy that the new lexicon will have. */
import { UsageError } from "../model/errors.ts";
import type { UniProtEntry } from "./sources/uniprot-entry.ts";
import { entryNameEndings, type Taxonomy } from "./taxonomy.ts";
import type { TaxonomyRecords } from "./taxonomy-builder.ts";

/** A number stands as it is, since the built-in taxonomy may be older than the taxon. */
export function taxidOfOption(nameOrId: string, taxonomy: Taxonomy): number {
  const taxid = /^\d+$/.test(nameOrId) ? Number(nameOrId) : taxonomy.find(nameOrId);
  if (taxid === undefined) throw new UsageError(`"${nameOrId}" names no species; give its NCBI Taxonomy id`);
  return taxid;
}

export class Organisms {
  private readonly known: Set<number>;
  private readonly speciesByName = new Map<string, number | undefined>();

  /** Organisms that `records` lack are added to them. `builtIn` serves to look names up. */
  constructor(
    private readonly records: TaxonomyRecords,
    private readonly builtIn: Taxonomy,
  ) {
    this.known = new Set(records.names.map((name) => name.taxid));
  }

  speciesOf(taxid: number): number {
    return this.records.rollUp.get(taxid) ?? taxid;
  }

  /** As the entry gives it, else by the ending of its entry name, else by its organism's name. */
  taxidOf({ taxid, entryName, organism }: UniProtEntry): number | undefined {
    if (taxid === undefined) return entryNameEndings().get(entryName?.split("_")[1] ?? "") ?? this.find(organism);
    if (organism && !this.known.has(taxid) && !this.records.rollUp.has(taxid)) this.add(taxid, organism);
    return taxid;
  }

  private add(taxid: number, organism: string): void {
    const species = this.find(organism);
    if (species !== undefined && species !== taxid) this.records.rollUp.set(taxid, this.speciesOf(species));
    else this.records.names.push({ text: structuredClone(withoutBrackets(organism)), taxid, kind: "scientific" });
    this.known.add(taxid);
  }

  private find(organism: string | undefined): number | undefined {
    if (organism === undefined) return undefined;
    if (!this.speciesByName.has(organism)) {
      const name = withoutBrackets(organism);
      // A strain may follow its binomial, as in "Escherichia coli O157:H7"; a virus's second word is no epithet.
      const binomial = /virus|phage/.test(name) ? undefined : /^[A-Z][a-z]+ [a-z]{3,}(?= )/.exec(name)?.[0];
      this.speciesByName.set(
        structuredClone(organism),
        this.builtIn.find(name) ?? (binomial ? this.builtIn.find(binomial) : undefined),
      );
    }
    return this.speciesByName.get(organism);
  }
}

/** UniProt puts strains and common names in brackets. */
function withoutBrackets(organism: string): string {
  return organism.split(" (")[0];
}
