/** From a name to the entries that it may stand for (section 2.2.1 of the paper). */
import { STORED_KINDS, type StoredKind } from "../lexicon/layout.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { HUMAN } from "../lexicon/model-organisms.ts";
import { isPhrase, nameKey, nameTokens } from "../lexicon/name-key.ts";
import type { FamilyRecord } from "../lexicon/records.ts";
import type { Entry, NameHit, Shard } from "../lexicon/shard.ts";
import { asciiSpelling } from "../text/fold.ts";
import { hasRole, isRange } from "./name-words.ts";
import { looseVariants, ROUTES, type Route, sureVariants, type Variant } from "./variants.ts";

/** How alike two names with one key are. */
export const SAME_LETTERS = 0;
export const OTHER_CASE = 1;
export const OTHER_LETTERS = 2;

export interface Candidate {
  entry: Entry;
  /** What it shares with its orthologs. */
  gene: string;
  route: Route;
  /** Of the entry's name that matched. */
  kind: StoredKind;
  spelling: number;
  /** The Jaccard index of the two names' tokens; 1 if their keys are equal. */
  similarity: number;
  /** Set if the name is not the entry's own but its ortholog's in this species. */
  borrowedFrom?: number;
}

/** What the lexicon's core has for a name. It does not depend on the article, so it is kept between articles. */
export interface Lookup {
  name: string;
  key: string;
  variants: KeyedVariant[];
  /** One for each entry, closest first. */
  candidates: Candidate[];
  /** The matches whose orthologs are candidates too, each with the key under which those are found. */
  lenders: { candidate: Candidate; key: string }[];
  family?: FamilyRecord;
  /** It is the name of a group of proteins, whatever single entries list it too. */
  isGroup: boolean;
  /** The species that a prefix points to, as in "hRad51". */
  prefixTaxid?: number;
}

type KeyedVariant = Variant & { key: string };

const MIN_JACCARD = 0.6;
const MAX_LENDERS = 5;
/** A name of more entries than this in one shard, such as "uncharacterized protein", identifies none of the rest. */
const MAX_HITS = 120;

export function lookUp(lexicon: Lexicon, name: string): Lookup {
  const { core } = lexicon;
  const variants = withKeys([{ text: name, route: "exact" }, ...sureVariants(name)]);
  const { key } = variants[0];
  const found = matches(core, variants);
  const identified = name.includes("_") ? lexicon.byEntryName(name) : undefined;
  if (identified) {
    const candidates = [candidateOf({ entry: identified, text: name, kind: "symbol" }, variants[0])];
    return { name, key, variants: [], candidates, lenders: [], isGroup: false, prefixTaxid: identified.taxid };
  }
  if (!found.some(({ entry }) => entry.taxid === HUMAN)) {
    const loose = withKeys(looseVariants(name));
    variants.push(...loose);
    found.push(...matches(core, loose), ...similarNames(core, name));
  }
  const lenders = lendersAmong(closestFirst(found));
  const family = variants.find(({ route, key }) => (route === "exact" || route === "plural") && lexicon.family(key));
  return {
    name,
    key,
    variants,
    candidates: closestFirst([...found, ...orthologs(core, lenders)]),
    lenders,
    family: family && lexicon.family(family.key),
    isGroup: isGroupName(name, variants, found, family !== undefined),
    prefixTaxid: variants.find((variant) => variant.taxid !== undefined)?.taxid,
  };
}

/** A listed family that no entry has as a gene name, a plural such as "HDACs", or a range such as "Mcm2-7". */
function isGroupName(
  name: string,
  variants: readonly KeyedVariant[],
  found: readonly Candidate[],
  isFamily: boolean,
): boolean {
  if (variants.some(({ route, key }) => (route === "exact" || route === "plural") && hasRole(key, "family")))
    return true;
  const isOwnName = found.some(
    ({ route, kind, entry }) =>
      route === "exact" &&
      (kind === "symbol" || kind === "full-name" || (kind !== "thesaurus" && entry.taxid === HUMAN)),
  );
  return !isOwnName && (isFamily || /[A-Z]{2}s$/.test(name) || isRange(name));
}

/** The candidates in one species, from the core and from the species' own shard. */
export function candidatesIn(lexicon: Lexicon, lookup: Lookup, taxid: number): Candidate[] {
  const inCore = lookup.candidates.filter(({ entry }) => entry.taxid === taxid);
  const shard = lexicon.outerShard(taxid);
  if (!shard || inCore.some(isDirect)) return inCore;
  const found = [...inCore, ...matches(shard, lookup.variants, taxid), ...orthologs(shard, lookup.lenders, taxid)];
  if (found.length === 0) found.push(...similarNames(shard, lookup.name, taxid));
  // Other strains' entries and TrEMBL's repeat a protein that the reference strain has in Swiss-Prot.
  const standing = (candidate: Candidate): number =>
    4 * Number(isDirect(candidate)) + 2 * Number(candidate.entry.reviewed) + Number(candidate.entry.referenceStrain);
  const best = Math.max(...found.map(standing));
  return closestFirst(found.filter((candidate) => standing(candidate) === best));
}

/** Whether the name, or a sure respelling of it, is one of the entry's own. */
export function isDirect({ route, borrowedFrom }: Candidate): boolean {
  return borrowedFrom === undefined && ROUTES.indexOf(route) < ROUTES.indexOf("tokens");
}

export function isOfficial({ kind }: Candidate): boolean {
  return kind === "symbol" || kind === "full-name";
}

function withKeys(variants: Variant[]): KeyedVariant[] {
  return variants.map((variant) => ({ ...variant, key: nameKey(variant.text) }));
}

function matches(shard: Shard, variants: readonly KeyedVariant[], taxid?: number): Candidate[] {
  return variants.flatMap((variant) =>
    shard
      .byKey(variant.key, taxid)
      .slice(0, MAX_HITS)
      .map((hit) => candidateOf(hit, variant)),
  );
}

function similarNames(shard: Shard, name: string, taxid?: number): Candidate[] {
  if (!isPhrase(name)) return [];
  return shard.byTokens(nameTokens(name), MIN_JACCARD, taxid).map(({ entry, kind, jaccard }) => ({
    entry,
    gene: geneOf(entry),
    route: "tokens",
    kind,
    spelling: OTHER_LETTERS,
    similarity: jaccard,
  }));
}

function candidateOf({ entry, text, kind }: NameHit, variant: Variant): Candidate {
  return {
    entry,
    gene: geneOf(entry),
    route: variant.route,
    kind,
    spelling: spellingOf(variant.text, text),
    similarity: 1,
  };
}

function geneOf(entry: Entry): string {
  return entry.stem || entry.symbol.toUpperCase();
}

function spellingOf(first: string, second: string): number {
  if (first === second) return SAME_LETTERS;
  const [a, b] = [first, second].map((name) => asciiSpelling(name).replace(/[^A-Za-z\d]/g, ""));
  if (a === b) return SAME_LETTERS;
  return a.toLowerCase() === b.toLowerCase() ? OTHER_CASE : OTHER_LETTERS;
}

function lendersAmong(candidates: readonly Candidate[]): Lookup["lenders"] {
  const byGene = new Map<string, Candidate>();
  for (const candidate of candidates.toSorted((a, b) => b.entry.popularity - a.entry.popularity)) {
    if (!byGene.has(candidate.gene)) byGene.set(candidate.gene, candidate);
  }
  return [...byGene.values()].slice(0, MAX_LENDERS).map((candidate) => ({ candidate, key: nameKey(candidate.gene) }));
}

function orthologs(shard: Shard, lenders: Lookup["lenders"], taxid?: number): Candidate[] {
  return lenders.flatMap(({ candidate, key }) =>
    shard
      .byKey(key, taxid)
      .filter(({ kind, entry }) => kind === "entry-name" || (kind === "symbol" && entry.stem === ""))
      .slice(0, MAX_HITS)
      .map(({ entry }) => ({ ...candidate, entry, borrowedFrom: candidate.entry.taxid })),
  );
}

/** The best match of each entry. The order depends on nothing but the name and the lexicon. */
function closestFirst(candidates: Candidate[]): Candidate[] {
  const best = new Map<number, Candidate>();
  for (const candidate of candidates.sort(compareCloseness)) {
    if (!best.has(candidate.entry.id)) best.set(candidate.entry.id, candidate);
  }
  return [...best.values()];
}

function compareCloseness(a: Candidate, b: Candidate): number {
  return (
    Number(isDirect(b)) - Number(isDirect(a)) ||
    ROUTES.indexOf(a.route) - ROUTES.indexOf(b.route) ||
    b.similarity - a.similarity ||
    Number(a.borrowedFrom !== undefined) - Number(b.borrowedFrom !== undefined) ||
    STORED_KINDS.indexOf(a.kind) - STORED_KINDS.indexOf(b.kind) ||
    a.spelling - b.spelling ||
    b.entry.popularity - a.entry.popularity ||
    a.entry.id - b.entry.id
  );
}
