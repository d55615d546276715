/** Features of the choice of one name's species, given the article's main species. */
import { mix } from "../../learn/hash.ts";
import type { FeatureSink } from "../../learn/linear.ts";
import { areKin, HUMAN, modelOrganisms } from "../../lexicon/model-organisms.ts";
import { firstSpanEndingAfter, spansWithin } from "../../model/span.ts";
import { isDirect, SAME_LETTERS } from "../candidates.ts";
import type { NameGroup } from "../name-groups.ts";
import type { ArticleView } from "./article-view.ts";
import { bucket, evenSample, featureHashes } from "./feature-names.ts";
import { LOOSE_MATCH, matchIn, NO_MATCH, OFFICIAL_MATCH, sortOf } from "./name-matches.ts";

const F = featureHashes("name's species", [
  "main",
  "other",
  "match",
  "entries",
  "uses",
  "mentioned",
  "sameCase",
  "stated",
  "statedAlone",
  "sentence",
  "prefix",
]);

const MAX_SAMPLED_OCCURRENCES = 8;
const MAX_DISTANCE = 300;
const MIN_RIVAL_SHARE = 0.03;
const MIN_STATED_SHARE = 0.02;
const MIN_SUBJECT_USES = 12;
/** One "hamster DPH2" among a hundred plain "Dph2" is an aside. */
const TELLING_STATED_SHARE = 0.12;
const MIN_OTHER_SHARE = 0.15;
const SHARE_LIMITS = [0.001, 0.03, 0.15, 0.35];

/** What an article says about one name's species. */
export class NameSpecies {
  /** The shares of its occurrences that each species qualifies. */
  readonly stated = new Map<number, number>();
  private inSentence: Map<number, number> | undefined = undefined;

  constructor(
    private readonly view: ArticleView,
    private readonly group: NameGroup,
  ) {
    for (const occurrence of group.occurrences) {
      const taxid = view.evidence.stated.get(occurrence);
      if (taxid === undefined || (view.evidence.asides.has(occurrence) && !view.isVirus(taxid))) continue;
      this.stated.set(taxid, (this.stated.get(taxid) ?? 0) + 1 / group.occurrences.length);
    }
  }

  /** The main species first, then those that the text gives the name, then the article's others that have it. */
  choices(main: number): number[] {
    const { view, group } = this;
    const { prefixed, virus } = group.lookup;
    const choices = new Set([main, ...view.clonedFrom(group)]);
    if (prefixed?.taxid) choices.add(prefixed.taxid);
    const isInMain = this.match(main) > NO_MATCH;
    // An article's subject is named beside every organism that was used, and moving it alone would break all its pairs.
    const stays = group.occurrences.length >= MIN_SUBJECT_USES && this.match(main) > LOOSE_MATCH;
    for (const [taxid, share] of this.stated) {
      if (!stays || share >= MIN_STATED_SHARE || view.isVirus(taxid)) choices.add(taxid);
    }
    for (const taxid of view.mentionedTaxids) {
      const minShare = modelOrganisms().has(taxid) ? MIN_RIVAL_SHARE : MIN_OTHER_SHARE;
      const isRival = isInMain
        ? view.shareOf(taxid) >= minShare && !(stays && modelOrganisms().has(taxid))
        : view.shareOf(taxid) >= MIN_RIVAL_SHARE || taxid === HUMAN || virus !== undefined;
      if (isRival && this.match(taxid) > NO_MATCH) choices.add(taxid);
    }
    if (virus?.taxid && ![...choices].some((taxid) => this.match(taxid) > NO_MATCH)) choices.add(virus.taxid);
    return [...choices];
  }

  /** Whether the name is a virus's own, and not plainly its host's as "p21" and "IL-6" are. */
  isViralIn(taxid: number): boolean {
    const { view, group } = this;
    const { lookup } = group;
    if (!view.isVirus(taxid) || !lookup.candidatesIn(taxid).some(isDirect)) return false;
    if (lookup.virus || this.stated.has(taxid)) return true;
    return view.shareOf(taxid) >= MIN_OTHER_SHARE && !/^p\d+$/.test(lookup.key) && this.match(HUMAN) < OFFICIAL_MATCH;
  }

  addFeatures(taxid: number, main: number, sink: FeatureSink): void {
    const { view, stated } = this;
    const { lexicon } = view;
    const { lookup } = this.group;
    const match = this.match(taxid);
    const sort = sortOf(lexicon, taxid);
    if (taxid === main) {
      sink.add(F.main);
      sink.add(mix(F.main, match));
      sink.add(mix(F.uses, mix(Math.min(match, 2), bucket(this.group.occurrences.length, [2, 4, 10]))));
      sink.add(mix(F.entries, mix(match, bucket(lexicon.entryCount(taxid), [10, 300, 5500, 15000]))));
    } else {
      const mentioned = mix(F.mentioned, bucket(view.shareOf(taxid), SHARE_LIMITS));
      const kinship = modelOrganisms().has(taxid) ? Number(areKin(taxid, main)) : 2;
      sink.add(mix(F.other, sort));
      sink.add(mix(F.other, mix(sort, sortOf(lexicon, main))));
      sink.add(mix(F.match, match));
      sink.add(mix(F.match, mix(kinship, mix(match, this.match(main)))));
      sink.add(mentioned);
      sink.add(mix(mentioned, kinship));
    }
    const [closest] = lookup.candidatesIn(taxid);
    if (closest && isDirect(closest) && closest.spelling === SAME_LETTERS) sink.add(F.sameCase);
    const statedShare = stated.get(taxid);
    if (statedShare) {
      if (stated.size === 1) sink.add(F.statedAlone, Math.min(1, statedShare / TELLING_STATED_SHARE));
      sink.add(F.stated, Math.sqrt(statedShare));
      sink.add(mix(F.stated, Number(stated.size > 1)), statedShare);
    }
    if (taxid !== main) sink.add(F.sentence, this.sentenceShares().get(taxid) ?? 0);
    if (lookup.prefixed?.taxid === taxid) {
      sink.add(F.prefix);
      sink.add(mix(F.prefix, Number(closest?.route === "species-prefix")));
    }
  }

  private match(taxid: number): number {
    const { lookup, longForm } = this.group;
    return Math.max(matchIn(lookup, taxid), longForm ? matchIn(longForm.lookup, taxid) : NO_MATCH);
  }

  /** The share of the occurrences that are in one sentence with each species. */
  private sentenceShares(): Map<number, number> {
    if (this.inSentence) return this.inSentence;
    const { evidence, segmented } = this.view;
    const shares = new Map<number, number>();
    const sample = evenSample(this.group.occurrences, MAX_SAMPLED_OCCURRENCES);
    for (const { start } of sample) {
      const sentence = segmented.sentences[firstSpanEndingAfter(segmented.sentences, start)];
      const mentions = spansWithin(evidence.mentions, {
        start: Math.max(sentence.start, start - MAX_DISTANCE),
        end: Math.min(sentence.end, start + MAX_DISTANCE),
      });
      const weight = 1 / mentions.length / sample.length;
      for (const { taxid } of mentions) shares.set(taxid, (shares.get(taxid) ?? 0) + weight);
    }
    this.inSentence = shares;
    return shares;
  }
}
