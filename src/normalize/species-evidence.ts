/** What an article's species mentions say about the organisms of its proteins. */
import type { Section } from "../model/article.ts";
import type { SpeciesMention } from "../model/mention.ts";
import { firstSpanEndingAfter } from "../model/span.ts";
import { matchesAt } from "../text/matches-at.ts";
import { DASHES } from "./name-words.ts";
import type { Occurrence, Recognized } from "./occurrence.ts";

/** Each is a weighted count of one species' mentions. */
export const TALLIES = [
  "named",
  "implied",
  "cell-line",
  "title",
  "abstract",
  "modifier",
  "homolog",
  "reagent",
  "genotype",
] as const;
export type Tally = (typeof TALLIES)[number];

export interface SpeciesEvidence {
  /** In order of first mention. */
  tallies: Map<number, Record<Tally, number>>;
  /** The mentions that are not of a reagent or an assay. */
  mentions: SpeciesMention[];
  /** The species that stands right before a name, as in "mouse Mdm2". */
  stated: Map<Occurrence, number>;
  /** Those of them in the introduction or the discussion, which speak of other people's work. */
  asides: Set<Occurrence>;
  /** Those of them that tell where a construct came from, as "mouse Mdm2 cDNA" does. */
  cloned: Map<Occurrence, number>;
}

/** Introductions and discussions speak of other people's organisms. */
const SECTION_WEIGHTS: Partial<Record<Section, number>> = {
  title: 3,
  abstract: 2,
  introduction: 0.3,
  discussion: 0.3,
  back: 0,
};

const REAGENT_AFTER = new RegExp(
  `\\)?[ ${DASHES}]?(?:(?:two|2|one|three|tri)[ ${DASHES}]?hybrid|[Aa]nti(?!gen)|α[${DASHES}]|(?:\\S+ ){0,2}(?:mono|poly)clonal|(?:\\S+ )?(?:antibod|antiser|m?Abs?\\b|Ig[GM])|` +
    "ser(?:um|a)\\b|pre-?immune|secondary|reticulocyte|sperm DNA|thymus DNA|intestin\\w+ (?:alkaline )?phosphatase|luciferase|peroxidase|germ (?:extract|lysate)|extract,|t?RNA\\b|" +
    "(?:strains? |cells? )?\\(?(?:BL21|DH5|DH10|XL-?1|Rosetta|TOP10|JM109|AH109|Y187|Y190|L40|EGY48|PJ69|HF7c|Y2H))",
  "y",
);
const REAGENT_BEFORE = new RegExp(
  `(?<=(?:[Aa]nti[${DASHES} ]|(?:[Ff]o?etal|clonal|conjugated|normal) |(?:raised|generated) in |immuni[sz]\\w+ (?:of )?|antibod\\w+ \\())`,
  "y",
);
/** Only microbes and insect cells are mere factories: "expressed in mouse brain" says whose protein it is. */
const HOST_BEFORE =
  /(?<=(?:(?:[Ee]xpress|[Pp]roduc)\w+ in|(?:urified|repared) from|ransform\w+ (?:into|in)) (?:the )?)/y;
const HOSTS = new Set([562, 4922, 7108, 7111]);
/** CHO, BHK, COS, Vero and MDCK cells are transfected with other species' proteins. */
const HOST_CELLS = new Set([...HOSTS, 10029, 10036, 9534, 9612]);
const XENOGRAFT_HOST =
  /(?<=(?:nude|SCID|NSG|athymic|immunodeficient|immunocompromised|bearing|xenograft(?:ed|s in)?) )|\w+ xenograft/y;
const GENOTYPE_BEFORE = /(?<=(?:[-−–+]\)?|deficient|null|knock-?(?:out|in)|KO\)?|mutant|fl|flox|Cre) )/y;
const HOMOLOG_AFTER = / (?:\S+ )?(?:homolog|ortholog|counterpart)/y;
const HOMOLOG_BEFORE =
  /(?<=(?:homolog\w*|ortholog\w*|similar\w*|related|counterparts?|identi\w+) (?:of|to|with) (?:the )?)/y;
/** What may stand between a species and the name that it qualifies. */
const MODIFIER_GAP =
  /^\)? (?:(?:full[- ]length|wild[- ]type|WT|recombinant|protein|gene|type \d|\(\w+\)|cDNAs? (?:for|of|encoding)) ){0,2}$/;
/** And between a name and the species that it is said to be from: "Rab21 murine cDNA", "Gab1 was cloned from a mouse". */
const SOURCE_GAP =
  /^(?: cDNAs?| genes?)?(?: \(| from | (?:was|were) (?:PCR[- ])?(?:cloned|amplified|isolated|obtained)(?: by (?:RT-)?PCR)? from (?:an? |the )?| )$/;
const SOURCE_AFTER_SPACE = / cDNA/y;
const LIST_GAP = /^(?:,|,? and|,? or) $/;
const SPECIES_LIST_GAP = /^(?:,? (?:and|or) |\/)$/;
const MAX_GAP = 48;
const CONSTRUCT_WORD =
  /cDNA|[Cc]lon(?:ed|ing|es?)\b|[Pp]lasmid|[Cc]onstruct|[Vv]ector|encoding|expressing|transfected with|amplified|coding (?:seq|reg)|ORF|[Rr]ecombinant/;
const REAGENT_WORD = /antibod|si(?:RNA|GENOME)|shRNA|primer|ng\/m[lL]|targeting|against/;
const CONSTRUCT_DISTANCE = 90;

export function speciesEvidence(
  { segmented, species }: Recognized,
  occurrences: readonly Occurrence[],
): SpeciesEvidence {
  const { text, passages } = segmented.article;
  const evidence: SpeciesEvidence = {
    tallies: new Map(),
    mentions: [],
    stated: new Map(),
    asides: new Set(),
    cloned: new Map(),
  };
  for (const mention of species) {
    const { section } = passages[firstSpanEndingAfter(passages, mention.start)];
    const weight = SECTION_WEIGHTS[section] ?? 1;
    const tally = evidence.tallies.get(mention.taxid) ?? emptyTally();
    evidence.tallies.set(mention.taxid, tally);
    if (isReagent(text, mention)) {
      tally.reagent += weight;
      continue;
    }
    // "Human and mouse TRAM" says nothing of which is used.
    const previous = evidence.mentions.at(-1);
    const isCoordinated = previous?.kind === "name" && isGap(SPECIES_LIST_GAP, text, previous.end, mention.start);
    evidence.mentions.push(mention);
    const qualified = mention.kind === "name" && !isCoordinated ? qualifiedNames(text, mention, occurrences) : [];
    const isAside = section === "introduction" || section === "discussion";
    const isCloned = qualified.length > 0 && !isAside && isAboutConstruct(text, mention, section);
    for (const occurrence of qualified) {
      evidence.stated.set(occurrence, mention.taxid);
      if (isAside) evidence.asides.add(occurrence);
      if (isCloned) evidence.cloned.set(occurrence, mention.taxid);
    }
    if (matchesAt(GENOTYPE_BEFORE, text, mention.start)) tally.genotype += weight;
    if (matchesAt(HOMOLOG_BEFORE, text, mention.start)) {
      tally.homolog += weight;
      continue;
    }
    tally[mention.kind === "name" ? "named" : mention.kind] += weight;
    if (section === "title" || section === "abstract") tally[section]++;
    if (qualified.length > 0 || matchesAt(HOMOLOG_AFTER, text, mention.end)) tally.modifier += weight;
  }
  return evidence;
}

/** All of a species' mentions that speak for it. */
export function support(tally: Record<Tally, number>): number {
  return tally.named + tally.implied + tally["cell-line"];
}

function emptyTally(): Record<Tally, number> {
  return {
    named: 0,
    implied: 0,
    "cell-line": 0,
    title: 0,
    abstract: 0,
    modifier: 0,
    homolog: 0,
    reagent: 0,
    genotype: 0,
  };
}

function isReagent(text: string, { start, end, taxid, kind }: SpeciesMention): boolean {
  if (kind === "name" && matchesAt(XENOGRAFT_HOST, text, start)) return true;
  if (kind === "cell-line") return HOST_CELLS.has(taxid);
  if (HOSTS.has(taxid) && matchesAt(HOST_BEFORE, text, start)) return true;
  return kind === "name" && (matchesAt(REAGENT_AFTER, text, end) || matchesAt(REAGENT_BEFORE, text, start));
}

/** The names that a species stands before, as in "human Rad51 and Rad52", else the one that it is the source of. */
function qualifiedNames(text: string, mention: SpeciesMention, occurrences: readonly Occurrence[]): Occurrence[] {
  const first = firstSpanEndingAfter(occurrences, mention.end);
  const phraseStart = occurrences[first]?.phraseStart ?? Infinity;
  if (phraseStart <= mention.start || isGap(MODIFIER_GAP, text, mention.end, phraseStart)) {
    let end = first + 1;
    while (end < occurrences.length && isGap(LIST_GAP, text, occurrences[end - 1].end, occurrences[end].phraseStart))
      end++;
    return occurrences.slice(first, end);
  }
  const previous: Occurrence | undefined = occurrences[first - 1];
  if (previous === undefined || !isGap(SOURCE_GAP, text, previous.end, mention.start)) return [];
  const gap = text.slice(previous.end, mention.start);
  const isSource = gap.endsWith("(")
    ? text[mention.end] === ")"
    : (gap.length > 1 && gap.includes("from")) || matchesAt(SOURCE_AFTER_SPACE, text, mention.end);
  return isSource ? [previous] : [];
}

function isAboutConstruct(text: string, { start, end }: SpeciesMention, section: Section): boolean {
  const around = text.slice(Math.max(0, start - CONSTRUCT_DISTANCE), end + CONSTRUCT_DISTANCE);
  return section !== "title" && section !== "abstract" && CONSTRUCT_WORD.test(around) && !REAGENT_WORD.test(around);
}

function isGap(pattern: RegExp, text: string, start: number, end: number): boolean {
  return end - start <= MAX_GAP && pattern.test(text.slice(start, end));
}
