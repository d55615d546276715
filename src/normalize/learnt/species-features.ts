/** Features of the choice of a name's species. Most are the article's, which keeps its proteins in one organism. */
import { hashText, mix } from "../../learn/hash.ts";
import type { FeatureSink } from "../../learn/linear.ts";
import { HUMAN, modelOrganisms } from "../../lexicon/model-organisms.ts";
import { firstSpanEndingAfter, spansWithin } from "../../model/span.ts";
import { isDirect, isOfficial, SAME_LETTERS } from "../candidates.ts";
import type { NameGroup } from "../name-groups.ts";
import { support, TALLIES } from "../species-evidence.ts";
import type { ArticleView, Option } from "./article-view.ts";
import { bucket, featureHashes } from "./feature-names.ts";

const F = featureHashes("species", [
  "prior",
  "silent",
  "share",
  "present",
  "support",
  "leader",
  "first",
  "coverage",
  "officialCoverage",
  "caseCoverage",
  "prefixes",
  "pSuffixes",
  "match",
  "stated",
  "otherStated",
  "sentence",
  "prefix",
  "entries",
  "statedAlone",
  "titleCase",
  "upperCase",
  "mentioned",
]);

const NO_MATCH = 0;
const LOOSE_MATCH = 1;
const BORROWED_MATCH = 2;
const SYNONYM_MATCH = 3;
const OFFICIAL_MATCH = 4;
const WELL_COVERED_ENTRIES = 1000;
const MAX_SAMPLED_OCCURRENCES = 30;

/** For each species, the share of the article's names that it has, has as official names, and has in the same case. */
type Coverage = Record<"coverage" | "officialCoverage" | "caseCoverage", number>;

export class SpeciesFeatures {
  private readonly totals = Object.fromEntries(TALLIES.map((tally) => [tally, 0]));
  private readonly totalSupport: number;
  private readonly mostSupport: number;
  private readonly coverages: Map<number, Coverage>;
  private readonly nameWeight: number;

  constructor(private readonly view: ArticleView) {
    const tallies = [...view.evidence.tallies.values()];
    for (const tally of tallies) for (const name of TALLIES) this.totals[name] += tally[name];
    this.totalSupport = tallies.reduce((total, tally) => total + support(tally), 0);
    this.mostSupport = tallies.reduce((most, tally) => Math.max(most, support(tally)), 0);
    this.nameWeight = view.groups.reduce((total, group) => total + weightOf(group), 1);
    this.coverages = new Map(view.taxids.map((taxid) => [taxid, this.coverageOf(taxid)]));
  }

  /** The features that are the same for every name. */
  ofArticle(taxid: number, sink: FeatureSink): void {
    const { evidence, groups } = this.view;
    const sort = this.sortOf(taxid);
    const add = (feature: number, value = 1): void => {
      sink.add(feature, value);
      sink.add(mix(feature, sort), value);
    };
    add(F.prior);
    if (this.totalSupport === 0) add(F.silent);
    const tally = evidence.tallies.get(taxid);
    if (tally) {
      TALLIES.forEach((name, index) => {
        if (tally[name] === 0) return;
        add(mix(F.present, index));
        add(mix(F.share, index), tally[name] / (this.totals[name] + 1));
      });
      add(F.support, support(tally) / (this.totalSupport + 1));
      if (support(tally) > 0) add(F.leader, support(tally) / this.mostSupport);
      if (evidence.mentions[0]?.taxid === taxid) sink.add(F.first);
    }
    for (const name of ["coverage", "officialCoverage", "caseCoverage"] as const) {
      const best = Math.max(...Array.from(this.coverages.values(), (coverage) => coverage[name]));
      add(F[name], (this.coverages.get(taxid)?.[name] ?? 0) - best);
    }
    let [prefixes, pSuffixes, titleCase, upperCase] = [0, 0, 0, 0];
    for (const group of groups) {
      if (group.lookup.prefixTaxid === taxid && !isOfficialAsWritten(group)) prefixes += weightOf(group);
      if (group.lookup.variants[1]?.route === "p-suffix") pSuffixes += weightOf(group);
      if (/^[A-Z][a-z]{2,4}\d+[a-z]?$/.test(group.lookup.name)) titleCase += weightOf(group);
      if (/^[A-Z]{3,5}\d+[A-Z]?$/.test(group.lookup.name)) upperCase += weightOf(group);
    }
    sink.add(mix(F.titleCase, sort), titleCase / this.nameWeight);
    sink.add(mix(F.upperCase, sort), upperCase / this.nameWeight);
    sink.add(F.prefixes, Math.sqrt(prefixes / this.nameWeight));
    sink.add(mix(F.pSuffixes, sort), Math.sqrt(pSuffixes / this.nameWeight));
  }

  /** Returns what adds one name's features for a species. */
  ofName(group: NameGroup): (taxid: number, sink: FeatureSink) => void {
    const { view } = this;
    const { stated, inSentence } = this.localSpecies(group);
    const bestMatch = Math.max(...view.taxids.map((taxid) => matchOf(view.options(group, taxid))));
    return (taxid, sink) => {
      const match = mix(F.match, mix(matchOf(view.options(group, taxid)), bestMatch));
      sink.add(match);
      sink.add(mix(match, bucket(view.lexicon.entryCount(taxid), [10, 300, 5500, 15000])));
      if (view.evidence.tallies.has(taxid)) sink.add(mix(F.mentioned, match));
      const statedShare = stated.get(taxid);
      if (statedShare) {
        if (stated.size === 1) sink.add(F.statedAlone);
        sink.add(F.stated, Math.sqrt(statedShare));
        sink.add(mix(F.stated, Number(stated.size > 1)), statedShare);
        sink.add(mix(F.stated, this.sortOf(taxid)), Math.sqrt(statedShare));
      }
      if (inSentence.has(taxid)) sink.add(F.sentence, inSentence.get(taxid));
      if (group.lookup.prefixTaxid === taxid) sink.add(mix(F.prefix, Number(isOfficialAsWritten(group))));
    };
  }

  /** The shares of a name's occurrences that a species qualifies, and that are in one sentence with it. */
  private localSpecies({ occurrences }: NameGroup): Record<"stated" | "inSentence", Map<number, number>> {
    const { evidence, segmented } = this.view;
    const [stated, inSentence] = [new Map<number, number>(), new Map<number, number>()];
    if (evidence.mentions.length === 0) return { stated, inSentence };
    for (const occurrence of occurrences) {
      const taxid = evidence.stated.get(occurrence);
      if (taxid !== undefined) stated.set(taxid, (stated.get(taxid) ?? 0) + 1 / occurrences.length);
    }
    const sample = occurrences.slice(0, MAX_SAMPLED_OCCURRENCES);
    for (const { start } of sample) {
      const sentence = segmented.sentences[firstSpanEndingAfter(segmented.sentences, start)];
      const near = { start: Math.max(sentence.start, start - 300), end: Math.min(sentence.end, start + 300) };
      const mentions = spansWithin(evidence.mentions, near);
      for (const { taxid } of mentions)
        inSentence.set(taxid, (inSentence.get(taxid) ?? 0) + 1 / mentions.length / sample.length);
    }
    return { stated, inSentence };
  }

  private coverageOf(taxid: number): Coverage {
    const coverage: Coverage = { coverage: 0, officialCoverage: 0, caseCoverage: 0 };
    for (const group of this.view.groups) {
      const options = this.view.options(group, taxid);
      const match = matchOf(options);
      const share = weightOf(group) / this.nameWeight;
      if (match >= SYNONYM_MATCH) coverage.coverage += share;
      if (match === OFFICIAL_MATCH) coverage.officialCoverage += share;
      if (match >= SYNONYM_MATCH && options[0].candidate.spelling === SAME_LETTERS) coverage.caseCoverage += share;
    }
    return coverage;
  }

  /** Human, mouse and rat have weights of their own; other species share them by clade, or by their number of entries. */
  private sortOf(taxid: number): number {
    const clade = modelOrganisms().get(taxid);
    if (clade === undefined)
      return mix(F.entries, bucket(this.view.lexicon.entryCount(taxid), [1, WELL_COVERED_ENTRIES]));
    return clade === modelOrganisms().get(HUMAN) ? taxid : hashText(clade);
  }
}

/** How much a name says about the article. */
export function weightOf({ occurrences }: NameGroup): number {
  return Math.sqrt(occurrences.reduce((count, { origin }) => count + Number(origin !== "missed"), 0));
}

/** "mTOR" is a symbol, not the mouse's TOR. */
function isOfficialAsWritten({ lookup }: NameGroup): boolean {
  return lookup.candidates.some(
    (candidate) => candidate.route === "exact" && isOfficial(candidate) && candidate.entry.taxid === HUMAN,
  );
}

function matchOf(options: readonly Option[]): number {
  let best = NO_MATCH;
  for (const { candidate } of options) {
    if (isDirect(candidate)) best = Math.max(best, isOfficial(candidate) ? OFFICIAL_MATCH : SYNONYM_MATCH);
    else best = Math.max(best, isDirect({ ...candidate, borrowedFrom: undefined }) ? BORROWED_MATCH : LOOSE_MATCH);
  }
  return best;
}
