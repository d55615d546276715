/** Features of the choice, within one species, among a name's entries and the outcomes that have none. */
import { hashText, mix } from "../../learn/hash.ts";
import type { FeatureSink } from "../../learn/linear.ts";
import { STORED_KINDS } from "../../lexicon/layout.ts";
import { areKin, modelOrganisms } from "../../lexicon/model-organisms.ts";
import { firstTokenFrom } from "../../text/tokens.ts";
import { type Candidate, isDirect, isOfficial, isSure } from "../candidates.ts";
import type { NameGroup } from "../name-groups.ts";
import { GREEK } from "../name-words.ts";
import { meanConfidence } from "../occurrence.ts";
import { ROUTES } from "../variants.ts";
import type { ArticleView, Option } from "./article-view.ts";
import { wordHash } from "./article-words.ts";
import { bucket, evenSample, featureHashes } from "./feature-names.ts";
import { sharedWords } from "./long-forms.ts";

/** `absent` is a protein that is not among the candidates, and `none` is no protein at all. */
export const OUTCOMES = ["family", "absent", "none"] as const;
export type Outcome = (typeof OUTCOMES)[number];

const F = featureHashes("entry", [
  "way",
  "route",
  "kind",
  "spelling",
  "similarity",
  "borrowed",
  "longForm",
  "longWords",
  "supported",
  "neighbour",
  "sibling",
  "popularity",
  "popularityGap",
  "described",
  "context",
  "contextGap",
  "remembered",
  "rivals",
  "designated",
  "outcome",
  "confidence",
  "origin",
  "count",
  "shape",
  "key",
  "head",
  "family",
  "before",
  "after",
  "entries",
  "genes",
  "length",
]);

const MAX_SAMPLED_OCCURRENCES = 8;
const GREEK_LETTERS = new RegExp(GREEK, "g");
/** A number or a Greek letter picks one member of a family. */
const DESIGNATED = new RegExp(`\\d|${GREEK}`);
const LENGTH_LIMITS = [3, 4, 5, 8];

/** Returns what adds the features of each of a name's options in one species. */
export function optionFeatures(
  view: ArticleView,
  group: NameGroup,
  options: readonly Option[],
): (index: number, sink: FeatureSink) => void {
  const { lookup, longForm } = group;
  const overlaps = options.map(({ candidate }) => view.contextOverlap(candidate.entry.context));
  const bestOverlap = Math.max(...overlaps);
  const mostPopular = Math.max(...options.map(({ candidate }) => candidate.entry.popularity));
  const mostDescribed = Math.max(...options.map(({ candidate }) => candidate.entry.nameBytes));
  const length = bucket(lookup.key.length, LENGTH_LIMITS);
  const longFormState = longForm
    ? 1 + Number(options.some(({ byLongForm }) => byLongForm && byLongForm.similarity === 1))
    : 0;
  const hasSymbol = options.some(({ byName }) => byName && isDirect(byName) && isOfficial(byName));
  const rivals = bucket(options.filter(({ byName }) => byName && isDirect(byName)).length, [1, 2, 3, 5]);
  return (index, sink) => {
    const { candidate, byName, byLongForm, byAlias } = options[index];
    const { entry } = candidate;
    const { gene } = entry;
    sink.add(mix(F.way, mix(longFormState, (byName ? 1 : 0) + (byLongForm ? 2 : 0) + (byAlias ? 4 : 0))));
    if (byName) {
      addMatch(byName, 0, sink);
      sink.add(mix(F.length, mix(length, mix(byName.spelling, Number(isOfficial(byName))))));
      sink.add(mix(F.rivals, mix(rivals, 2 * Number(isDirect(byName)) + Number(isOfficial(byName)))));
      if (isSure(byName)) sink.add(mix(F.designated, mix(rivals, Number(DESIGNATED.test(lookup.name)))));
    } else if (byAlias) sink.add(mix(F.rivals, mix(rivals, -1)));
    if (byLongForm) addMatch(byLongForm, byName ? 1 : 2, sink);
    if (longForm && !byLongForm)
      sink.add(mix(F.longWords, bucket(sharedWords(longForm.lookup.name, entry), [0.01, 0.34, 0.6, 0.9])));
    const others = view.namesOfGene.get(gene)?.filter((other) => other !== group) ?? [];
    // Where the name is another entry's symbol, an article that uses both is more likely to mean two proteins.
    const standing = hasSymbol && !isOfficial(candidate) ? 2 : Number(isDirect(candidate));
    if (others.length > 0) sink.add(mix(F.supported, mix(Math.min(others.length, 2), standing)));
    if (others.some((other) => group.neighbours.has(other))) sink.add(F.neighbour);
    if (options.length > 1 && view.hasSibling(group, entry)) sink.add(mix(F.sibling, Number(/\d$/.test(lookup.key))));
    sink.add(F.popularityGap, (entry.popularity - mostPopular) / 3);
    sink.add(mix(F.popularity, bucket(entry.popularity, [0.1, 4, 5, 6, 7, 8, 9, 10])));
    sink.add(F.described, Math.log(entry.nameBytes / mostDescribed));
    sink.add(F.contextGap, (overlaps[index] - bestOverlap) / (bestOverlap + 0.05));
    if (entry.context.length > 0) sink.add(mix(F.context, bucket(overlaps[index], [0.01, 0.04, 0.08, 0.14])));
    sink.add(mix(F.remembered, mix(hashText(lookup.key), hashText(gene))));
  };
}

function addMatch(
  { route, kind, spelling, similarity, borrowedFrom, entry }: Candidate,
  way: number,
  sink: FeatureSink,
): void {
  const routeFeature = mix(F.route, mix(way, ROUTES.indexOf(route)));
  sink.add(routeFeature);
  sink.add(mix(F.kind, mix(way, STORED_KINDS.indexOf(kind))));
  sink.add(mix(routeFeature, STORED_KINDS.indexOf(kind)));
  if (route === "tokens") sink.add(mix(F.similarity, mix(way, bucket(similarity, [0.65, 0.7, 0.8, 1]))));
  else sink.add(mix(F.spelling, mix(way, mix(spelling, STORED_KINDS.indexOf(kind)))));
  if (borrowedFrom === undefined) return;
  sink.add(mix(F.borrowed, modelOrganisms().has(entry.taxid) ? Number(areKin(borrowedFrom, entry.taxid)) : 2));
}

/** The features of an outcome without an entry that are the same in every species. */
export function outcomeFeatures(view: ArticleView, group: NameGroup, sinks: readonly FeatureSink[]): void {
  const { lookup, longForm, occurrences } = group;
  const add = (feature: number, value = 1): void => {
    for (let outcome = 0; outcome < sinks.length; outcome++) sinks[outcome].add(mix(feature, outcome), value);
  };
  add(F.outcome);
  add(mix(F.confidence, bucket(meanConfidence(occurrences), [0.3, 0.5, 0.7, 0.85, 0.95, 0.99])));
  add(mix(F.count, bucket(occurrences.length, [2, 3, 6])));
  if (occurrences.every(({ isPart }) => isPart)) add(F.origin);
  add(mix(F.shape, hashText(shapeOf(lookup.name))));
  add(mix(F.key, hashText(lookup.key)));
  add(mix(F.head, hashText(headOf(longForm?.lookup.name ?? lookup.name))));
  add(mix(F.family, mix(Number(lookup.family !== undefined), Number(longForm?.lookup.family !== undefined))));
  if (longForm) add(mix(F.longForm, mix(Number(longForm.recognized), Number(longForm.lookup.candidates.length > 0))));
  const numbered = lookup.candidates.some(({ route }) => route === "one-added");
  add(mix(F.genes, mix(Number(numbered), Number(lookup.candidates.some(isDirect)))));
  const { tokens, article } = view.segmented;
  const sample = evenSample(occurrences, MAX_SAMPLED_OCCURRENCES);
  for (const { start, end } of sample) {
    add(mix(F.before, wordHash(tokens, firstTokenFrom(tokens, start) - 1)), 1 / sample.length);
    add(
      mix(F.after, wordHash(tokens, firstTokenFrom(tokens, end + Number(article.text[end] === "-")))),
      1 / sample.length,
    );
  }
}

/** In a species with few entries, a protein is more often absent, unless one of them has its very name. */
export function absenceFeature(view: ArticleView, taxid: number, options: readonly Option[]): number {
  const isNamed = options.some(({ candidate }) => isDirect(candidate));
  return mix(F.entries, isNamed ? -1 : bucket(view.lexicon.entryCount(taxid), [300, 3000, 6000, 10000]));
}

function shapeOf(name: string): string {
  return name
    .replace(GREEK_LETTERS, "α")
    .replace(/[A-Z]+/g, "A")
    .replace(/[a-z]+(?<!s$)/g, "a")
    .replace(/\d+/g, "0")
    .replace(/α/g, "g")
    .slice(-5);
}

/** The last word of a phrase, or the end of a word. */
function headOf(name: string): string {
  return name.includes(" ") ? name.slice(name.lastIndexOf(" ")).toLowerCase() : name.slice(-3);
}
