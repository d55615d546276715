/** Features of the choice of an article's main species: the one whose proteins it is mostly about. */
import { mix } from "../../learn/hash.ts";
import type { FeatureSink } from "../../learn/linear.ts";
import { HUMAN } from "../../lexicon/model-organisms.ts";
import type { Tokens } from "../../model/segmented.ts";
import type { Span } from "../../model/span.ts";
import { firstTokenFrom } from "../../text/tokens.ts";
import { type Candidate, isDirect, isOfficial, SAME_LETTERS } from "../candidates.ts";
import type { NameGroup } from "../name-groups.ts";
import { support, TALLIES } from "../species-evidence.ts";
import type { ArticleView } from "./article-view.ts";
import { topicWords, wordHash } from "./article-words.ts";
import { bucket, evenSample, featureHashes } from "./feature-names.ts";
import { ownCandidates, sortOf } from "./name-matches.ts";

const F = featureHashes("main species", [
  "prior",
  "silent",
  "share",
  "support",
  "amplySupported",
  "leader",
  "alone",
  "first",
  "coverage",
  "prefixes",
  "style",
  "wellKnown",
  "topic",
  "before",
  "word",
  "after",
  "place",
]);

/** The share of the article's names that a species has, has as official names, has in the same case, and has alone. */
const [HAS, OFFICIAL, SAME_CASE, SOLE] = [0, 1, 2, 3];
const COVERAGES = 4;
/** Ways of writing a name that go with a species: Cdc28p, Rad51, RAD51, rad51, lin-12, FtsZ. */
const STYLES = [
  /^[A-Z][a-z]{2}\d+p$/,
  /^[A-Z][a-z]{2,4}\d+[a-z]?$/,
  /^[A-Z]{3,5}\d+[A-Z]?$/,
  /^[a-z]{3,4}\d+$/,
  /^[a-z]{3}-\d+$/,
  /^[A-Za-z][a-z]{2}[A-Z]$/,
];
/** Abstracts have a few dozen names, so the rare names of a full text are left out. */
const MAX_NAMES = 30;
const MAX_MENTIONS = 60;
const MENTION_WEIGHT = 3;
const WELL_KNOWN_POPULARITY = 7;
const AMPLE_MENTIONS = 15;
const AMPLE_WEIGHT = 3;
const PLACES = 5;
const PROMINENT_SHARE = 0.2;
const TOPIC_WEIGHT = 0.3;
const MENTIONS_LIKE_A_TOPIC = 3;

/** Returns what adds a species' features. */
export function mainSpeciesFeatures(view: ArticleView): (taxid: number, sink: FeatureSink) => void {
  const { evidence, lexicon } = view;
  const tallies = [...evidence.tallies.values()];
  const totals = TALLIES.map((name) => tallies.reduce((total, tally) => total + tally[name], 0));
  const totalSupport = tallies.reduce((total, tally) => total + support(tally), 0);
  const mostSupport = tallies.reduce((most, tally) => Math.max(most, support(tally)), 0);
  const { coverages, prefixes, styles, wellKnown } = nameShares(view);
  const best = Array.from({ length: COVERAGES }, (_, kind) =>
    Math.max(0, ...Array.from(coverages.values(), (shares) => shares[kind])),
  );
  const { tokens } = view.segmented;
  const sample = evenSample(evidence.mentions, MAX_MENTIONS);
  const mentionWeight = MENTION_WEIGHT / (sample.length + 1);
  const topics = topicWords(view.segmented);
  // What an article is about hints at its species, which matters most where it names none.
  const topicWeight = TOPIC_WEIGHT / Math.sqrt(1 + totalSupport / MENTIONS_LIKE_A_TOPIC);
  return (taxid, sink) => {
    const sort = sortOf(lexicon, taxid);
    const add = (feature: number, value = 1): void => {
      sink.add(feature, value);
      sink.add(mix(feature, sort), value);
    };
    add(F.prior);
    if (totalSupport === 0) add(F.silent);
    const tally = evidence.tallies.get(taxid);
    if (tally) {
      TALLIES.forEach((name, index) => {
        if (tally[name] > 0) add(mix(F.share, index), tally[name] / (totals[index] + 1));
      });
      const share = support(tally) / (totalSupport + 1);
      add(F.support, share);
      // A share of many mentions tells more than one of few.
      sink.add(F.amplySupported, (AMPLE_WEIGHT * share * totalSupport) / (totalSupport + AMPLE_MENTIONS));
      if (share > 0) {
        add(F.leader, Math.sqrt(support(tally) / mostSupport));
        sink.add(mix(F.alone, bucket(support(tally) / totalSupport, [0.1, 0.3, 0.5, 0.7, 0.9])));
      }
      if (evidence.mentions[0]?.taxid === taxid) sink.add(F.first);
      for (const mention of sample) if (mention.taxid === taxid) addMention(mention, tokens, mentionWeight, sink);
    }
    for (let kind = 0; kind < COVERAGES; kind++) {
      const gap = (coverages.get(taxid)?.[kind] ?? 0) - best[kind];
      sink.add(mix(F.coverage, kind), 2 * gap);
      // Swiss-Prot lacks most names of the frog and the zebrafish, which says little if the article is full of them.
      sink.add(mix(mix(F.coverage, kind), Number(view.shareOf(taxid) > PROMINENT_SHARE)), 2 * gap);
    }
    sink.add(F.prefixes, Math.sqrt(prefixes.get(taxid) ?? 0));
    styles.forEach((share, style) => {
      if (share > 0) sink.add(mix(mix(F.style, style), sort), 2 * share);
    });
    sink.add(mix(F.wellKnown, sort), 2 * wellKnown);
    const topic = mix(F.topic, sort);
    for (const word of topics) sink.add(mix(topic, word), topicWeight);
  };
}

/** "In mice" and "human disease" differ in what they tell, as do the opening and the end. */
function addMention({ start, end }: Span, tokens: Tokens, weight: number, sink: FeatureSink): void {
  const first = firstTokenFrom(tokens, start);
  sink.add(mix(F.before, wordHash(tokens, first - 1)), weight);
  sink.add(mix(F.word, wordHash(tokens, first)), weight);
  sink.add(mix(F.after, wordHash(tokens, firstTokenFrom(tokens, end))), weight);
  sink.add(mix(F.place, Math.floor((PLACES * first) / tokens.count)), weight);
}

interface NameShares {
  coverages: Map<number, number[]>;
  prefixes: Map<number, number>;
  styles: number[];
  wellKnown: number;
}

function nameShares({ groups, otherTaxids }: ArticleView): NameShares {
  const names = groups
    .filter(({ lookup }) => !lookup.isGroup)
    .map((group) => ({ lookup: group.lookup, weight: weightOf(group) }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_NAMES);
  const total = names.reduce((sum, { weight }) => sum + weight, 1);
  const shares: NameShares = { coverages: new Map(), prefixes: new Map(), styles: STYLES.map(() => 0), wellKnown: 0 };
  for (const { lookup, weight } of names) {
    const share = weight / total;
    const kinds = new Map<number, number>();
    for (const candidate of ownCandidates(lookup, otherTaxids)) {
      if (!isDirect(candidate)) continue;
      const bits =
        (1 << HAS) |
        (Number(isOfficial(candidate)) << OFFICIAL) |
        (Number(candidate.spelling === SAME_LETTERS) << SAME_CASE);
      kinds.set(candidate.entry.taxid, (kinds.get(candidate.entry.taxid) ?? 0) | bits);
    }
    for (const [taxid, bits] of kinds) {
      const coverage = shares.coverages.get(taxid) ?? new Array<number>(COVERAGES).fill(0);
      shares.coverages.set(taxid, coverage);
      for (let kind = 0; kind < SOLE; kind++) if (bits & (1 << kind)) coverage[kind] += share;
      if (kinds.size === 1) coverage[SOLE] += share;
    }
    const prefixed = lookup.prefixed?.taxid;
    if (prefixed !== undefined) shares.prefixes.set(prefixed, (shares.prefixes.get(prefixed) ?? 0) + share);
    const style = STYLES.findIndex((pattern) => pattern.test(lookup.name));
    if (style >= 0) shares.styles[style] += share;
    if (lookup.candidates.some(isWellKnownInHuman)) shares.wellKnown += share;
  }
  return shares;
}

function isWellKnownInHuman(candidate: Candidate): boolean {
  const { taxid, popularity } = candidate.entry;
  return taxid === HUMAN && popularity >= WELL_KNOWN_POPULARITY && isDirect(candidate);
}

/** How much a name says about the article. Two or three letters are a name in nearly every species. */
function weightOf({ occurrences, lookup }: NameGroup): number {
  const count = occurrences.reduce((total, { confidence }) => total + confidence, 0);
  return Math.sqrt(count) * (/^[a-z]{1,3}$/.test(lookup.key) ? 0.5 : 1);
}
