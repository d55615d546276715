/** Everything about an article that the two learnt choices, of a species and of an entry in it, draw on. */
import type { Lexicon } from "../../lexicon/lexicon.ts";
import { modelOrganisms } from "../../lexicon/model-organisms.ts";
import type { SegmentedArticle } from "../../model/segmented.ts";
import { type Candidate, candidatesIn, isDirect, type Lookup } from "../candidates.ts";
import type { NameGroup } from "../name-groups.ts";
import type { Occurrence, Recognized } from "../occurrence.ts";
import type { Scope } from "../scope.ts";
import { type SpeciesEvidence, speciesEvidence, support } from "../species-evidence.ts";
import { articleWords } from "./article-words.ts";

/** An entry that a name may stand for, with each way in which the article leads to it. One of them is set. */
export interface Option {
  candidate: Candidate;
  byName?: Candidate;
  byLongForm?: Candidate;
  byAlias?: Candidate;
}

/** Beside the model organisms, the article's most mentioned species are considered. */
const MAX_OTHER_SPECIES = 5;

export class ArticleView {
  readonly segmented: SegmentedArticle;
  readonly evidence: SpeciesEvidence;
  /** The species that the article's proteins may be of. */
  readonly taxids: number[];
  /** The names that each gene directly matches. */
  readonly namesOfGene = new Map<string, NameGroup[]>();
  private readonly optionCache = new Map<NameGroup, Map<number, Option[]>>();
  private words?: Uint8Array;

  constructor(
    recognized: Recognized,
    occurrences: readonly Occurrence[],
    readonly groups: readonly NameGroup[],
    readonly lexicon: Lexicon,
    readonly scope: Scope,
  ) {
    this.segmented = recognized.segmented;
    this.evidence = speciesEvidence(recognized, occurrences);
    this.taxids = scope.taxids ?? this.likelySpecies();
    for (const group of groups) {
      for (const gene of directGenes(group.lookup)) {
        if (!this.namesOfGene.get(gene)?.push(group)) this.namesOfGene.set(gene, [group]);
      }
    }
  }

  /** The entries of one species that a name may stand for, the closest matches first. */
  options(group: NameGroup, taxid: number): Option[] {
    const bySpecies = this.optionCache.get(group) ?? new Map<number, Option[]>();
    this.optionCache.set(group, bySpecies);
    const options = bySpecies.get(taxid) ?? this.findOptions(group, taxid);
    bySpecies.set(taxid, options);
    return options;
  }

  /** The share of a context profile's words that the article has. */
  contextOverlap(profile: Uint16Array): number {
    this.words ??= articleWords(this.segmented.tokens);
    let shared = 0;
    for (const slot of profile) shared += this.words[slot];
    return shared / (profile.length + 1);
  }

  private findOptions({ lookup, longForm, alias }: NameGroup, taxid: number): Option[] {
    const options: Option[] = [];
    const sources = [
      ["byName", lookup],
      ["byLongForm", longForm?.lookup],
      ["byAlias", alias?.lookup],
    ] as const;
    for (const [way, source] of sources) {
      for (const candidate of source ? candidatesIn(this.lexicon, source, taxid) : []) {
        if (!this.scope.allows(candidate.entry)) continue;
        const known = options.find((option) => option.candidate.entry.id === candidate.entry.id);
        if (known) known[way] = candidate;
        else
          options.push({ candidate, byName: undefined, byLongForm: undefined, byAlias: undefined, [way]: candidate });
      }
    }
    return options;
  }

  private likelySpecies(): number[] {
    const mentioned = [...this.evidence.tallies]
      .filter(([taxid, tally]) => !modelOrganisms().has(taxid) && support(tally) > 0)
      .sort(([, a], [, b]) => support(b) - support(a))
      .slice(0, MAX_OTHER_SPECIES)
      .map(([taxid]) => taxid);
    const identified = this.groups.flatMap(({ lookup }) =>
      lookup.name.includes("_") ? (lookup.prefixTaxid ?? []) : [],
    );
    return [...new Set([...modelOrganisms().keys(), ...mentioned, ...identified])];
  }
}

function directGenes({ candidates }: Lookup): Set<string> {
  const genes = new Set<string>();
  for (const candidate of candidates) if (isDirect(candidate)) genes.add(candidate.gene);
  return genes;
}
