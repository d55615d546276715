import { once } from "../assets/resource-table.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { HUMAN } from "../lexicon/model-organisms.ts";
import type { FamilyRecord } from "../lexicon/records.ts";
import { entryNameEndings } from "../lexicon/taxonomy.ts";
import {
  type Candidate,
  candidateOf,
  closestFirst,
  compareCloseness,
  isDirect,
  isOfficial,
  keyMatches,
  orthologs,
  similarNames,
} from "./candidates.ts";
import { hasRole, isRange, virusOf } from "./name-words.ts";
import { looseVariants, sureVariants, type Variant, variantOf } from "./variants.ts";

const MAX_LENDERS = 5;

/** What the lexicon has for a name. It does not depend on the article, so it is kept between articles. */
export class Lookup {
  readonly key: string;
  /** Its spellings share this: "Cdc28p" and "Cdc28" are one name, as are "c-Src" and "Src". */
  readonly groupKey: string;
  /** The model organisms' entries that have the name themselves. */
  readonly candidates: Candidate[];
  readonly family: FamilyRecord | undefined;
  /** It is the name of a group of proteins, whatever single entries list it too. */
  readonly isGroup: boolean;
  /** A species' prefix, as in "hRad51", unless the whole is a name of its own, as "mTOR" is. */
  readonly prefixed: Variant | undefined;
  readonly virus: { taxid?: number } | undefined;
  private readonly variants: Variant[];
  /** The best-known matches, whose orthologs are candidates too. */
  private readonly lenders: Candidate[];
  private readonly bySpecies = new Map<number, Candidate[]>();

  constructor(
    private readonly lexicon: Lexicon,
    readonly name: string,
  ) {
    const exact = variantOf(name, "exact");
    this.virus = virusOf(name);
    const variants = this.virus ? [exact] : [exact, ...sureVariants(name)];
    const found = this.virus ? [] : keyMatches(lexicon.core, variants);
    const identified = name.includes("_") ? lexicon.byEntryName(name) : undefined;
    if (identified) {
      found.push(candidateOf({ entry: identified, text: name, kind: "symbol" }, exact));
    } else if (!this.virus && !found.some(({ entry }) => entry.taxid === HUMAN)) {
      const loose = looseVariants(name);
      variants.push(...loose);
      found.push(...keyMatches(lexicon.core, loose), ...similarNames(lexicon.core, name));
    }
    const asWritten = variants.filter(({ route }) => route === "exact" || route === "plural");
    const withoutP = variants.find(({ route }) => route === "p-suffix");
    this.key = exact.key;
    this.groupKey = /^c-[A-Za-z]{3}/.test(name) ? exact.key.slice(1) : (withoutP ?? exact).key;
    this.variants = variants;
    this.family = asWritten.map(({ key }) => lexicon.family(key)).find(Boolean);
    this.candidates = withoutOutsiders(found, this.family);
    this.lenders = identified ? [] : lendersAmong(this.candidates);
    this.isGroup = asWritten.some(({ key }) => hasRole(key, "family")) || this.isUnlistedGroup();
    this.prefixed = identified ? { ...exact, taxid: identified.taxid } : this.speciesPrefix();
  }

  /** The best-known gene of this name. */
  get gene(): string | undefined {
    return this.lenders[0]?.entry.gene;
  }

  /** The candidates in one species, from the core and from the species' own shard, closest first. */
  candidatesIn(taxid: number): Candidate[] {
    let candidates = this.bySpecies.get(taxid);
    if (candidates === undefined) {
      candidates = closestFirst(this.findIn(taxid));
      this.bySpecies.set(taxid, candidates);
    }
    return candidates;
  }

  private findIn(taxid: number): Candidate[] {
    const { lexicon } = this;
    const found = this.candidates.filter(({ entry }) => entry.taxid === taxid);
    const lenders = this.lenders.filter(
      ({ entry: { gene } }) => !found.some((own) => own.entry.gene === gene && isDirect(own)),
    );
    found.push(...orthologs(lexicon.core, lenders, taxid));
    const shard = found.some(isDirect) ? undefined : lexicon.outerShard(taxid);
    if (!shard) return found;
    found.push(...keyMatches(shard, this.variants, taxid), ...orthologs(shard, lenders, taxid));
    if (found.length === 0) found.push(...similarNames(shard, this.name, taxid));
    const standings = found.map(standingOf);
    const best = Math.max(...standings);
    return found.filter((_, index) => standings[index] === best);
  }

  /** A family that no entry has as a gene name, a plural such as "HDACs", or a range such as "Mcm2-7". */
  private isUnlistedGroup(): boolean {
    if (!this.family && !/[A-Z]{2}s$/.test(this.name) && !isRange(this.name)) return false;
    return !this.candidates.some(
      (candidate) =>
        candidate.route === "exact" &&
        (isOfficial(candidate) || (candidate.kind !== "thesaurus" && candidate.entry.taxid === HUMAN)),
    );
  }

  private speciesPrefix(): Variant | undefined {
    const prefixed = this.variants.find(({ taxid }) => taxid !== undefined);
    const isOwnName = (candidate: Candidate): boolean =>
      candidate.route === "exact" && isOfficial(candidate) && candidate.entry.taxid === HUMAN;
    return prefixed && !this.candidates.some(isOwnName) ? prefixed : undefined;
  }
}

/** A thesaurus may file a family's name under a protein that is no member, as "TGF-beta" is under TGFBI. */
function withoutOutsiders(candidates: Candidate[], family: FamilyRecord | undefined): Candidate[] {
  if (!family?.members.length) return candidates;
  return candidates.filter(
    ({ kind, entry }) => kind !== "thesaurus" || entry.taxid !== HUMAN || family.members.includes(entry.symbol),
  );
}

const strainRanks = once(() => new Map([...entryNameEndings().keys()].map((ending, rank) => [ending, rank])));

/** Other strains' entries and TrEMBL's repeat a protein, so only those of the highest standing are candidates. */
function standingOf(candidate: Candidate): number {
  const { reviewed, referenceStrain, ending } = candidate.entry;
  const rank = strainRanks().get(ending);
  const strain = rank === undefined ? Number(referenceStrain) / 2 : 1 - rank / strainRanks().size / 2;
  return 4 * Number(isDirect(candidate)) + 2 * Number(reviewed) + strain;
}

/** The match of each of the best-known genes. */
function lendersAmong(candidates: readonly Candidate[]): Candidate[] {
  const lenders: Candidate[] = [];
  const bestKnownFirst = candidates.toSorted(
    (a, b) => b.entry.popularity - a.entry.popularity || compareCloseness(a, b),
  );
  for (const candidate of bestKnownFirst) {
    if (lenders.length === MAX_LENDERS) break;
    if (!lenders.some(({ entry }) => entry.gene === candidate.entry.gene)) lenders.push(candidate);
  }
  return lenders;
}
