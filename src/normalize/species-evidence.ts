/** What an article's species mentions say about the organisms of its proteins. */
import type { Section } from "../model/article.ts";
import type { SpeciesMention } from "../model/mention.ts";
import { firstSpanEndingAfter } from "../model/span.ts";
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
] as const;
export type Tally = (typeof TALLIES)[number];

export interface SpeciesEvidence {
  /** In order of first mention. */
  tallies: Map<number, Record<Tally, number>>;
  /** The mentions that are not of a reagent or an assay. */
  mentions: SpeciesMention[];
  /** The species that stands right before a name, as in "mouse Mdm2". */
  stated: Map<Occurrence, number>;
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
const HOMOLOG_AFTER = / (?:\S+ )?(?:homolog|ortholog|counterpart)/y;
const HOMOLOG_BEFORE =
  /(?<=(?:homolog\w*|ortholog\w*|similar\w*|related|counterparts?|identi\w+) (?:of|to|with) (?:the )?)/y;
/** What may stand between a species and the name that it qualifies. */
const MODIFIER_GAP = /^\)? (?:(?:full-length|wild-type|recombinant|protein|gene|type \d|\(\w+\)) )?$/;
const MAX_MODIFIER_GAP = 14;

export function speciesEvidence(
  { segmented, species }: Recognized,
  occurrences: readonly Occurrence[],
): SpeciesEvidence {
  const { text, passages } = segmented.article;
  const evidence: SpeciesEvidence = { tallies: new Map(), mentions: [], stated: new Map() };
  for (const mention of species) {
    const { section } = passages[firstSpanEndingAfter(passages, mention.start)];
    const weight = SECTION_WEIGHTS[section] ?? 1;
    const tally = evidence.tallies.get(mention.taxid) ?? emptyTally();
    evidence.tallies.set(mention.taxid, tally);
    if (isReagent(text, mention)) {
      tally.reagent += weight;
      continue;
    }
    evidence.mentions.push(mention);
    const qualified = qualifiedName(text, mention, occurrences);
    if (qualified) evidence.stated.set(qualified, mention.taxid);
    if (matchesAt(HOMOLOG_BEFORE, text, mention.start)) {
      tally.homolog += weight;
      continue;
    }
    tally[mention.kind === "name" ? "named" : mention.kind] += weight;
    if (section === "title" || section === "abstract") tally[section]++;
    if (qualified || matchesAt(HOMOLOG_AFTER, text, mention.end)) tally.modifier += weight;
  }
  return evidence;
}

/** All of a species' mentions that speak for it. */
export function support(tally: Record<Tally, number>): number {
  return tally.named + tally.implied + tally["cell-line"];
}

function emptyTally(): Record<Tally, number> {
  return { named: 0, implied: 0, "cell-line": 0, title: 0, abstract: 0, modifier: 0, homolog: 0, reagent: 0 };
}

function isReagent(text: string, { start, end, taxid, kind }: SpeciesMention): boolean {
  if (HOSTS.has(taxid) && (kind === "cell-line" || matchesAt(HOST_BEFORE, text, start))) return true;
  return kind === "name" && (matchesAt(REAGENT_AFTER, text, end) || matchesAt(REAGENT_BEFORE, text, start));
}

function qualifiedName(
  text: string,
  mention: SpeciesMention,
  occurrences: readonly Occurrence[],
): Occurrence | undefined {
  const next: Occurrence | undefined = occurrences[firstSpanEndingAfter(occurrences, mention.end)];
  if (next === undefined || mention.kind !== "name") return undefined;
  if (next.phraseStart <= mention.start) return next;
  const isNear = next.phraseStart - mention.end <= MAX_MODIFIER_GAP;
  return isNear && MODIFIER_GAP.test(text.slice(mention.end, next.phraseStart)) ? next : undefined;
}

function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}
