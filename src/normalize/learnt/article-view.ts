/** Everything about an article that the two learnt choices, of a species and of an entry in it, draw on. */
import type { Lexicon } from "../../lexicon/lexicon.ts";
import { HUMAN, modelOrganisms } from "../../lexicon/model-organisms.ts";
import type { Entry } from "../../lexicon/shard.ts";
import type { SegmentedArticle } from "../../model/segmented.ts";
import { type Candidate, isDirect } from "../candidates.ts";
import type { NameGroup } from "../name-groups.ts";
import type { Occurrence, Recognized } from "../occurrence.ts";
import type { Scope } from "../scope.ts";
import { type SpeciesEvidence, speciesEvidence, support } from "../species-evidence.ts";
import { articleWords } from "./article-words.ts";
import { isContradicted } from "./long-forms.ts";

/** An entry that a name may stand for, with each way in which the article leads to it. One of them is set. */
export interface Option {
  candidate: Candidate;
  byName?: Candidate;
  byLongForm?: Candidate;
  byAlias?: Candidate;
}

/** Beside the model organisms, the article's most mentioned species are considered. */
const MAX_OTHER_SPECIES = 4;
const MIN_OTHER_SHARE = 0.03;
const MAX_SIBLINGS = 6;
const NO_SPECIES: ReadonlySet<number> = new Set();

export class ArticleView {
  readonly segmented: SegmentedArticle;
  readonly evidence: SpeciesEvidence;
  /** The species that the article's proteins may be of. */
  readonly taxids: number[];
  /** Those of them that are no model organisms. */
  readonly otherTaxids: number[];
  /** Those that the article names, and human. */
  readonly mentionedTaxids: number[];
  /** The names that each gene directly matches. */
  readonly namesOfGene = new Map<string, NameGroup[]>();
  private readonly optionCache = new Map<NameGroup, Map<number, Option[]>>();
  private readonly totalSupport: number;
  private readonly clones = new Map<string, Set<number>>();
  private readonly namesByStem = new Map<string, NameGroup[]>();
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
    this.totalSupport = [...this.evidence.tallies.values()].reduce((total, tally) => total + support(tally), 0);
    this.taxids = scope.taxids ?? [...modelOrganisms().keys(), ...this.otherSpecies()];
    this.otherTaxids = this.taxids.filter((taxid) => !modelOrganisms().has(taxid));
    this.mentionedTaxids = this.taxids.filter((taxid) => taxid === HUMAN || this.evidence.tallies.has(taxid));
    for (const group of groups) {
      const stem = withoutNumber(group.lookup.key);
      const siblings = this.namesByStem.get(stem) ?? [];
      if (stem !== group.lookup.key && siblings.length < MAX_SIBLINGS) this.namesByStem.set(stem, [...siblings, group]);
      const protein = group.lookup.gene ?? group.lookup.groupKey;
      for (const occurrence of this.evidence.cloned.size > 0 ? group.occurrences : []) {
        const taxid = this.evidence.cloned.get(occurrence);
        if (taxid !== undefined) this.clones.set(protein, new Set([...this.clonedFrom(group), taxid]));
      }
      for (const candidate of group.lookup.candidates) {
        if (!isDirect(candidate)) continue;
        const names = this.namesOfGene.get(candidate.entry.gene);
        if (names === undefined) this.namesOfGene.set(candidate.entry.gene, [group]);
        else if (names.at(-1) !== group) names.push(group);
      }
    }
  }

  /** A species' share of the article's species mentions. */
  shareOf(taxid: number): number {
    const tally = this.evidence.tallies.get(taxid);
    return tally ? support(tally) / (this.totalSupport + 1) : 0;
  }

  /** Whether a name that differs only in its number means a relative of the entry: SRC1 is NCOA1 where SRC3 is NCOA3. */
  hasSibling(group: NameGroup, entry: Entry): boolean {
    const stem = withoutNumber(entry.symbol);
    const isRelative = (other: Candidate): boolean =>
      other.entry.taxid === entry.taxid && other.entry !== entry && withoutNumber(other.entry.symbol) === stem;
    const siblings = this.namesByStem.get(withoutNumber(group.lookup.key)) ?? [];
    return siblings.some((sibling) => sibling !== group && sibling.lookup.candidates.some(isRelative));
  }

  isVirus(taxid: number): boolean {
    const { lexicon } = this;
    if (modelOrganisms().has(taxid) || lexicon.entryCount(taxid) === 0) return false;
    return /virus|phage/i.test(lexicon.taxonomy.nameOf(taxid) ?? "");
  }

  /** The species that a protein's constructs are said to come from, under any of its names. */
  clonedFrom(group: NameGroup): ReadonlySet<number> {
    return this.clones.get(group.lookup.gene ?? group.lookup.groupKey) ?? NO_SPECIES;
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

  private findOptions(group: NameGroup, taxid: number): Option[] {
    const { lookup, longForm, alias } = group;
    const options: Option[] = [];
    const sources = [
      ["byName", lookup],
      ["byLongForm", longForm?.lookup],
      ["byAlias", alias?.lookup],
    ] as const;
    for (const [way, source] of sources) {
      for (const candidate of source ? source.candidatesIn(taxid) : []) {
        if (!this.scope.allows(candidate.entry)) continue;
        const known = options.find((option) => option.candidate.entry.id === candidate.entry.id);
        if (known) known[way] = candidate;
        else {
          const option: Option = { candidate, byName: undefined, byLongForm: undefined, byAlias: undefined };
          option[way] = candidate;
          options.push(option);
        }
      }
    }
    // "Amphiregulin (AR)" settles which AR is meant.
    const defined = options.filter(({ byName, byLongForm }) => byName && byLongForm && isDirect(byLongForm));
    if (defined.length > 0 && !lookup.family) return defined;
    return options.filter(({ candidate, byLongForm }) => byLongForm || !isContradicted(group, candidate.entry));
  }

  private otherSpecies(): number[] {
    return [...this.evidence.tallies.keys()]
      .filter((taxid) => !modelOrganisms().has(taxid) && this.shareOf(taxid) >= MIN_OTHER_SHARE)
      .sort((a, b) => this.shareOf(b) - this.shareOf(a))
      .slice(0, MAX_OTHER_SPECIES);
  }
}

function withoutNumber(name: string): string {
  return name.replace(/\d+$/, "");
}
