/** One pass over the tokens for everything that may name an organism. */
import { extendKeyHash, NAME_BEGINNING, WHOLE_NAME } from "../../lexicon/taxon-names.ts";
import type { Taxonomy } from "../../lexicon/taxonomy.ts";
import type { SegmentedArticle } from "../../model/segmented.ts";
import type { Span } from "../../model/span.ts";
import { definedAbbreviation, isCellContext, standsAlone } from "./context.ts";
import { type NameIndex, nameIndexFor, PLURAL_NAME } from "./name-index.ts";
import type { Reading } from "./readings.ts";

export interface Candidate extends Span {
  /** Likeliest first. */
  readings: Reading[];
  /** The two words of a name such as "E. coli". */
  shortBinomial?: [initial: string, epithet: string];
}

const MAX_NAME_TOKENS = 16;
/** Punctuation that may stand inside a name. */
const JOINERS = new Set("-‐‑–−./'’_;");
const SHORT_BINOMIAL = /(\p{Lu}\p{Ll}?)\.\s?(\p{Ll}{3,})(?![\p{L}\p{N}])/uy;
const FULL_STOP = 0x2e;

export function findCandidates(segmented: SegmentedArticle, taxonomy: Taxonomy): Candidate[] {
  const { text } = segmented.article;
  const { starts, ends, types, spellings } = segmented.tokens;
  const index = nameIndexFor(taxonomy, spellings);
  const { roles } = index;
  const candidates: Candidate[] = [];
  /** The article's own abbreviations, by the type of their first token. */
  const defined = new Map<number, { text: string; readings: Reading[] }>();
  const startsDefined = new Uint8Array(DEFINED_SLOTS);
  let taken = 0;
  for (const { firstToken, endToken } of segmented.sentences) {
    for (let token = firstToken; token < endToken; token++) {
      const type = types[token];
      const mayBeInitial = ends[token] - starts[token] <= 2 && text.charCodeAt(ends[token]) === FULL_STOP;
      if ((roles[type] === 0 && startsDefined[type % DEFINED_SLOTS] === 0 && !mayBeInitial) || starts[token] < taken)
        continue;
      const start = starts[token];
      let candidate = roles[type] === 0 ? undefined : longestName(segmented, index, token, endToken);
      const own = startsDefined[type % DEFINED_SLOTS] === 0 ? undefined : defined.get(type);
      if (own && text.startsWith(own.text, start)) {
        const end = start + own.text.length + Number(text[start + own.text.length] === "s");
        if (end >= (candidate?.end ?? 0) && standsAlone(text, start, end, false))
          candidate = { start, end, readings: own.readings };
      }
      if (mayBeInitial) candidate = withShortBinomial(text, start, candidate);
      if (!candidate) continue;
      candidates.push(candidate);
      // A mere guess at a binomial must not hide a name that starts at its second word.
      taken = candidate.end;
      const short = candidate.readings.length > 0 ? definedAbbreviation(text, candidate) : undefined;
      if (short === undefined) continue;
      let shortToken = token;
      while (starts[shortToken] < short.start) shortToken++;
      startsDefined[types[shortToken] % DEFINED_SLOTS] = 1;
      defined.set(types[shortToken], { text: text.slice(short.start, short.end), readings: candidate.readings });
    }
  }
  return candidates;
}

const DEFINED_SLOTS = 4096;

function withShortBinomial(text: string, start: number, found: Candidate | undefined): Candidate | undefined {
  SHORT_BINOMIAL.lastIndex = start;
  const match = SHORT_BINOMIAL.exec(text);
  if (!match) return found;
  const end = start + match[0].length;
  if (found && found.end > end) return found;
  return { start, end, readings: found?.end === end ? found.readings : [], shortBinomial: [match[1], match[2]] };
}

function longestName(
  segmented: SegmentedArticle,
  index: NameIndex,
  first: number,
  endToken: number,
): Candidate | undefined {
  const { types, spellings } = segmented.tokens;
  const { keys } = index;
  let longest: Candidate | undefined;
  let roles = index.roles[types[first]];
  let hash = 0;
  for (let last = first; ; ) {
    if (roles & (WHOLE_NAME | PLURAL_NAME)) longest = nameAt(segmented, index, first, last, roles) ?? longest;
    if (!(roles & NAME_BEGINNING)) return longest;
    hash = extendKeyHash(hash, keys[types[last++]]);
    if (last < endToken && keys[types[last]] === "" && JOINERS.has(spellings[types[last]])) last++;
    if (last >= endToken || last - first >= MAX_NAME_TOKENS || keys[types[last]] === "") return longest;
    roles = index.rolesOf(hash, keys[types[last]]);
  }
}

function nameAt(
  segmented: SegmentedArticle,
  index: NameIndex,
  first: number,
  last: number,
  roles: number,
): Candidate | undefined {
  const { text } = segmented.article;
  const { starts, ends, types, spellings } = segmented.tokens;
  let written = spellings[types[first]];
  for (let token = first + 1; token <= last; token++) {
    written += starts[token] > ends[token - 1] ? ` ${spellings[types[token]]}` : spellings[types[token]];
  }
  const all = index.readingsOf(written, roles);
  if (all.length === 0) return undefined;
  const [start, end] = [starts[first], ends[last]];
  const isCellLine = all[0].kind === "cell-line";
  const inCellContext = isCellLine && isCellContext(text, start, end);
  if (isCellLine && all[0].doubtful && !inCellContext) return undefined;
  if (!standsAlone(text, start, end, isCellLine && !all[0].doubtful && (inCellContext || written.length > 5)))
    return undefined;
  return { start, end, readings: isCellLine ? [{ ...all[0], doubtful: false }] : all };
}
