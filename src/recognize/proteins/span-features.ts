/**
 * What can be told of a span only once the CRF has run: how its probability compares with its rivals', whether its
 * brackets close, and what became of the long form that it abbreviates. A classifier weighs these.
 */
import type { ProbableSpan } from "../../learn/crf/labels.ts";
import { hashText, mix } from "../../learn/hash.ts";
import type { FeatureSink } from "../../learn/linear.ts";
import { extendKey, GOES_ON, nameFlags } from "../../lexicon/name-filter.ts";
import type { Abbreviation, SegmentedArticle, Tokens } from "../../model/segmented.ts";
import { firstTokenFrom } from "../../text/tokens.ts";
import { pair } from "./context-features.ts";
import type { Tagger } from "./tagger.ts";
import { ALPHANUMERIC, KEY, KIND, MULTIPLIER, SHAPE, TRAITS, WORD_CLASS } from "./traits.ts";
import { coarseCluster, middleCluster } from "./word-classes.ts";

const [SALT, LISTED_SALT] = ["span", "span list"].map(hashText);
const LISTED_FEATURES = 19;
/** A feature's value sets how fast it is learnt: rare, sure signs fastest, and particular words slowest. */
const [BRACKETS_VALUE, ABBREVIATION_VALUE, WORD_VALUE] = [3, 2, 0.5];
const MAX_LOG_ODDS = 6;
const MAX_COUNTED_WORDS = 6;
const BRACKET_DEPTHS = new Map([..."([{)]}"].map((bracket, index) => [bracket.charCodeAt(0), index < 3 ? 1 : -1]));

/** Each token's probability of being in a name. */
export function coverageOf(spans: readonly ProbableSpan[], tokenCount: number): Float32Array {
  const coverage = new Float32Array(tokenCount);
  for (const { first, end, probability } of spans) {
    for (let token = first; token < end; token++) coverage[token] += probability;
  }
  return coverage;
}

export class SpanFeatures {
  private readonly tokens: Tokens;
  private readonly traits: Int32Array;
  private readonly nameFilter: Uint16Array;
  private readonly hashes = new Int32Array(LISTED_FEATURES);
  private readonly coverage: Float32Array;
  /** By a short form's text, how much of a name its long form is. */
  private readonly longForms = new Map<string, number>();
  /** By a long form's last token, how much of a name its short form is. */
  private readonly shortForms = new Map<number, number>();

  constructor(
    { article, tokens }: SegmentedArticle,
    spans: readonly ProbableSpan[],
    abbreviations: readonly Abbreviation[],
    tagger: Tagger,
  ) {
    this.traits = tagger.typeScores.types.traits;
    this.nameFilter = tagger.knowledge.nameFilter;
    this.tokens = tokens;
    this.coverage = coverageOf(spans, tokens.count);
    for (const { short, long } of abbreviations) {
      const [shortLast, longLast] = [short, long].map(({ end }) => firstTokenFrom(tokens, end) - 1);
      const text = article.text.slice(short.start, short.end);
      this.longForms.set(text, Math.max(this.longForms.get(text) ?? 0, this.coverage[longLast]));
      this.shortForms.set(longLast, this.coverage[shortLast]);
    }
  }

  write({ first, end, probability }: ProbableSpan, text: string, sink: FeatureSink): void {
    const last = end - 1;
    let key = 0;
    let shape = 0;
    let depth = 0;
    let lowestDepth = 0;
    let words = 1;
    let most = 0;
    let least = 1;
    for (let token = first; token < end; token++) {
      if (this.trait(token, KIND) & ALPHANUMERIC) {
        key = extendKey(key, this.trait(token, KEY), this.trait(token, MULTIPLIER));
      } else {
        // A lone character's key is its code.
        depth += BRACKET_DEPTHS.get(this.trait(token, KEY)) ?? 0;
        lowestDepth = Math.min(lowestDepth, depth);
      }
      if (token > first && !this.isJoined(token)) words++;
      shape = pair(shape, this.trait(token, SHAPE));
      most = Math.max(most, this.coverage[token]);
      least = Math.min(least, this.coverage[token]);
    }
    const own = logOdds(probability);
    const flags = nameFlags(this.nameFilter, key) & ~GOES_ON;
    const longForm = this.longForms.get(text);
    const shortForm = this.shortForms.get(last);
    const left = Number(this.isJoined(first));
    const right = Number(this.isJoined(end));
    const { hashes } = this;
    const isPhrase = Number(words > 1);
    sink.add(SALT + 1, own / 2);
    sink.add(SALT + 2, logOdds(most) / 2);
    sink.add(SALT + 3, logOdds(least) / 2);
    sink.add(SALT + 4, logOdds(probability / most) / 2);
    sink.add(SALT + 5 + Number(depth !== 0 || lowestDepth < 0), BRACKETS_VALUE);
    sink.add(mix(SALT + 7, longForm === undefined ? -1 : band(longForm)), ABBREVIATION_VALUE);
    sink.add(mix(SALT + 8, shortForm === undefined ? -1 : band(shortForm)), ABBREVIATION_VALUE);
    let count = 0;
    hashes[count++] = Math.round(own);
    hashes[count++] = Math.min(words, MAX_COUNTED_WORDS);
    hashes[count++] = pair(flags, isPhrase);
    hashes[count++] = left && pair(this.trait(first - 1, SHAPE), this.trait(first, KIND));
    hashes[count++] = right && pair(this.trait(end, SHAPE), this.trait(last, KIND));
    hashes[count++] = pair(left, this.bandAt(first - 1));
    hashes[count++] = pair(right, this.bandAt(end));
    const general = count;
    hashes[count++] = shape;
    hashes[count++] = key;
    hashes[count++] = this.trait(first, KEY);
    hashes[count++] = this.trait(last, KEY);
    hashes[count++] = this.trait(first - 1, KEY);
    hashes[count++] = this.trait(end, KEY);
    hashes[count++] = pair(isPhrase, coarseCluster(this.trait(first, WORD_CLASS)));
    hashes[count++] = pair(isPhrase, coarseCluster(this.trait(last, WORD_CLASS)));
    hashes[count++] = middleCluster(this.trait(first - 1, WORD_CLASS));
    hashes[count++] = middleCluster(this.trait(end, WORD_CLASS));
    hashes[count++] = pair(this.trait(first - 1, SHAPE), this.bandAt(first - 2));
    hashes[count++] = pair(this.trait(end, SHAPE), this.bandAt(end + 1));
    for (let index = 0; index < count; index++)
      sink.add(mix(LISTED_SALT + index, hashes[index]), index < general ? 1 : WORD_VALUE);
    for (let token = first + 1; token < last; token++) sink.add(mix(SALT, this.trait(token, KEY)), WORD_VALUE);
  }

  private bandAt(token: number): number {
    return token < 0 || token >= this.tokens.count ? 0 : band(this.coverage[token]);
  }

  /** Past either end of the text lies the blank row. */
  private trait(token: number, field: number): number {
    const row = token < 0 || token >= this.tokens.count ? 0 : this.tokens.types[token] + 1;
    return this.traits[TRAITS * row + field];
  }

  private isJoined(token: number): boolean {
    return token > 0 && token < this.tokens.count && this.tokens.starts[token] === this.tokens.ends[token - 1];
  }
}

function logOdds(probability: number): number {
  const odds = probability / Math.max(1 - probability, Number.MIN_VALUE);
  return Math.max(-MAX_LOG_ODDS, Math.min(MAX_LOG_ODDS, Math.log(odds)));
}

function band(probability: number): number {
  return (
    Number(probability > 0.02) + Number(probability > 0.15) + Number(probability > 0.5) + Number(probability > 0.85)
  );
}
