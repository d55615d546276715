/** One pass over the tokens for everything that may name an organism. */
import { extendKeyHash, GENUS, NAME_BEGINNING, WHOLE_NAME } from "../../lexicon/taxon-names.ts";
import type { Taxonomy } from "../../lexicon/taxonomy.ts";
import type { SegmentedArticle, Tokens } from "../../model/segmented.ts";
import type { Span } from "../../model/span.ts";
import { firstTokenFrom } from "../../text/tokens.ts";
import { definedAbbreviation, isCellContext, standsAlone, startsWord } from "./context.ts";
import { GENUS_INITIAL, HOLDS_CELL_LINE, JOINER, type NameIndex, nameIndexFor, PLURAL_NAME } from "./name-index.ts";
import type { Reading } from "./readings.ts";

export interface Candidate extends Span {
  /** Likeliest first. */
  readings: Reading[];
  /** The two words of a name such as "E. coli". */
  shortBinomial?: [initial: string, epithet: string];
}

const MAX_NAME_TOKENS = 16;
/** Such a name is a cell line even inside a longer word ("H1299neo", "106HL60"); "K562R" is a mutation. */
const UNMISTAKABLE_CELL_LINE = /^.{5}|^[A-Za-z]{2,3}\d\d|^[A-Za-z]{3}\d/;
/** Shorter names and bare numbers, as "S2" and "293", have other uses within one article. */
const REUSABLE_CELL_LINE = /^(?=.*[A-Z])\S{3,4}$/;
const SHORT_BINOMIAL = /([A-Z][a-z]?)\.\s?([a-z]{3,})(?![\dA-Za-zÀ-ῼ])/y;
const FULL_STOP = 0x2e;
const DEFINED_SLOTS = 4096;
const NAME_START = WHOLE_NAME | NAME_BEGINNING | PLURAL_NAME;

/** In text order and disjoint. */
export function findCandidates(segmented: SegmentedArticle, taxonomy: Taxonomy): Candidate[] {
  const { tokens } = segmented;
  const index = nameIndexFor(taxonomy, tokens.spellings);
  const finder = new CandidateFinder(segmented.article.text, tokens, index);
  const { types, starts } = tokens;
  const { roles } = index;
  const { startsDefined } = finder;
  const candidates: Candidate[] = [];
  let taken = 0;
  for (const { firstToken, endToken } of segmented.sentences) {
    for (let token = firstToken; token < endToken; token++) {
      const type = types[token];
      if (((roles[type] & ~JOINER) | startsDefined[type % DEFINED_SLOTS]) === 0 || starts[token] < taken) continue;
      const candidate = finder.candidateAt(token, endToken);
      if (!candidate) continue;
      candidates.push(candidate);
      finder.noteDefinition(candidate, token);
      taken = candidate.end;
    }
  }
  return candidates;
}

class CandidateFinder {
  /** Set at the slot of each token type that begins one of the article's own abbreviations. */
  readonly startsDefined = new Uint8Array(DEFINED_SLOTS);
  private readonly defined = new Map<string, Reading[]>();

  constructor(
    private readonly text: string,
    private readonly tokens: Tokens,
    private readonly index: NameIndex,
  ) {}

  candidateAt(token: number, endToken: number): Candidate | undefined {
    const type = this.tokens.types[token];
    const roles = this.index.roles[type];
    let found = roles & NAME_START ? this.longestName(token, endToken) : undefined;
    if (roles & GENUS && token + 1 < endToken && (found?.end ?? 0) < this.tokens.ends[token + 1]) {
      found = this.binomialAt(token) ?? found;
    }
    if (this.startsDefined[type % DEFINED_SLOTS]) found = this.definedAt(token, endToken, found?.end ?? 0) ?? found;
    if (roles & GENUS_INITIAL && this.text.charCodeAt(this.tokens.ends[token]) === FULL_STOP) {
      found = this.shortBinomialAt(token, found) ?? found;
    }
    return found ?? (roles & HOLDS_CELL_LINE ? this.cellLineInside(token) : undefined);
  }

  /** An abbreviation holds from its definition on, and so does a doubtful cell line once it was called one. */
  noteDefinition(name: Candidate, token: number): void {
    if (name.readings.length === 0) return;
    const isCellLine = name.readings[0].kind === "cell-line";
    const reusable = isCellLine && REUSABLE_CELL_LINE.test(this.text.slice(name.start, name.end));
    const short = reusable ? name : definedAbbreviation(this.text, name);
    if (!short) return;
    this.startsDefined[this.tokens.types[firstTokenFrom(this.tokens, short.start, token)] % DEFINED_SLOTS] = 1;
    this.defined.set(this.text.slice(short.start, short.end), name.readings);
  }

  private longestName(first: number, endToken: number): Candidate | undefined {
    const { index } = this;
    const { types } = this.tokens;
    const limit = Math.min(endToken, first + MAX_NAME_TOKENS);
    let longest: Candidate | undefined;
    let roles = index.roles[types[first]];
    let hash = index.hashes[types[first]];
    for (let last = first; ; ) {
      if (roles & (WHOLE_NAME | PLURAL_NAME)) longest = this.nameAt(first, last, roles) ?? longest;
      if (!(roles & NAME_BEGINNING)) return longest;
      last++;
      if (last < limit && index.roles[types[last]] === JOINER) last++;
      const piece = last < limit ? index.keys[types[last]] : "";
      if (piece === "") return longest;
      roles = index.rolesOf(hash, piece);
      if (roles & NAME_BEGINNING) hash = extendKeyHash(hash, piece);
    }
  }

  private nameAt(first: number, last: number, roles: number): Candidate | undefined {
    const { text } = this;
    const written = this.writtenFrom(first, last);
    const readings = this.index.readingsOf(written, roles);
    if (readings.length === 0) {
      if (first === last) this.index.ruleOut(this.tokens.types[first]);
      return undefined;
    }
    const [start, end] = [this.tokens.starts[first], this.tokens.ends[last]];
    const [likeliest] = readings;
    if (likeliest.kind !== "cell-line") return standsAlone(text, start, end) ? { start, end, readings } : undefined;
    const accepted = likeliest.doubtful
      ? startsWord(text, start) && isCellContext(text, start, end)
      : standsAlone(text, start, end) || UNMISTAKABLE_CELL_LINE.test(written) || isCellContext(text, start, end);
    return accepted ? { start, end, readings: [{ ...likeliest, doubtful: false }] } : undefined;
  }

  /** Built from spellings, since a slice of the text as a cache key would keep the whole article alive. */
  private writtenFrom(first: number, last: number): string {
    const { starts, ends, types, spellings } = this.tokens;
    let written = spellings[types[first]];
    for (let token = first + 1; token <= last; token++) {
      written += starts[token] > ends[token - 1] ? ` ${spellings[types[token]]}` : spellings[types[token]];
    }
    return written;
  }

  private definedAt(first: number, endToken: number, minEnd: number): Candidate | undefined {
    const { starts, ends } = this.tokens;
    const start = starts[first];
    let last = first;
    while (last + 1 < Math.min(endToken, first + MAX_NAME_TOKENS) && starts[last + 1] === ends[last]) last++;
    for (; last >= first && ends[last] >= minEnd; last--) {
      const written = this.text.slice(start, ends[last]);
      const readings = this.defined.get(written);
      if (readings && standsAlone(this.text, start, ends[last])) return { start, end: ends[last], readings };
    }
    return undefined;
  }

  private binomialAt(genus: number): Candidate | undefined {
    const epithet = this.tokens.spellings[this.tokens.types[genus + 1]];
    return /^[a-z]{3}/i.test(epithet) ? this.nameAt(genus, genus + 1, WHOLE_NAME) : undefined;
  }

  private shortBinomialAt(initial: number, found: Candidate | undefined): Candidate | undefined {
    const start = this.tokens.starts[initial];
    SHORT_BINOMIAL.lastIndex = start;
    const match = SHORT_BINOMIAL.exec(this.text);
    const end = SHORT_BINOMIAL.lastIndex;
    if (!match || (found && found.end > end)) return undefined;
    const readings = this.index.readingsOf(this.writtenFrom(initial, initial + 2), WHOLE_NAME);
    return { start, end, readings, shortBinomial: [match[1], match[2]] };
  }

  /** Text that lost its superscripts runs words together: "Atg5floxMEFs", "HeLacells". */
  private cellLineInside(token: number): Candidate | undefined {
    const { starts, types, spellings } = this.tokens;
    const inside = this.index.cellLineInside(spellings[types[token]]);
    if (!inside) return undefined;
    const start = starts[token] + inside.index;
    return { start, end: start + inside[0].length, readings: this.index.readingsOf(inside[0], WHOLE_NAME) };
  }
}
