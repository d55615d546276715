import type { Tokens } from "../model/segmented.ts";
import type { Span } from "../model/span.ts";

export interface PhraseMatch<T> extends Span {
  value: T;
}

interface Phrase<T> {
  /** Lower case. One that ends in `*` matches any ending. */
  parts: string[];
  value: T;
}

const PART = /\p{L}+\*?|\d+/gu;
const DASH = /^[-\u2010-\u2015\u2212]$/;
const WORD_CHARACTER = /[\p{L}\d]/u;
/** Phrases are looked up by this many leading characters, so none may begin with a shorter stem before its `*`. */
const KEY_LENGTH = 4;

const fits = (part: string, lower: string): boolean =>
  part.endsWith("*") ? lower.startsWith(part.slice(0, -1)) : lower === part;

/** Finds fixed phrases in a whole article at one array read a token. Case and hyphens are ignored. */
export class PhraseFinder<T> {
  private readonly byKey = new Map<string, Phrase<T>[]>();
  private spellings: readonly string[] = [];
  /** For each token type, the phrases that can begin with it. */
  private openers: (Phrase<T>[] | undefined)[] = [];

  constructor(entries: Iterable<[phrase: string, value: T]>) {
    const phrases = Array.from(entries, ([text, value]) => ({ parts: text.toLowerCase().match(PART) ?? [], value }));
    for (const phrase of phrases.sort((first, second) => second.parts.length - first.parts.length)) {
      const key = (phrase.parts[0] ?? "").slice(0, KEY_LENGTH);
      this.byKey.set(key, [...(this.byKey.get(key) ?? []), phrase]);
    }
  }

  /** The matches in text order, disjoint; the longest wins where several begin together. */
  find(text: string, tokens: Tokens): PhraseMatch<T>[] {
    const openers = this.openersFor(tokens.spellings);
    const matches: PhraseMatch<T>[] = [];
    for (let token = 0; token < tokens.count; token++) {
      const candidates = openers[tokens.types[token]];
      if (candidates === undefined) continue;
      for (const { parts, value } of candidates) {
        const last = lastTokenOf(parts, tokens, token);
        if (last < 0) continue;
        const [start, end] = [tokens.starts[token], tokens.ends[last]];
        if (WORD_CHARACTER.test(text.charAt(start - 1) + text.charAt(end))) continue;
        matches.push({ start, end, value });
        token = last;
        break;
      }
    }
    return matches;
  }

  private openersFor(spellings: readonly string[]): (Phrase<T>[] | undefined)[] {
    if (spellings !== this.spellings) this.openers = [];
    this.spellings = spellings;
    for (let type = this.openers.length; type < spellings.length; type++) {
      const lower = spellings[type].toLowerCase();
      const fitting = this.byKey.get(lower.slice(0, KEY_LENGTH))?.filter(({ parts }) => fits(parts[0], lower));
      this.openers.push(fitting?.length ? fitting : undefined);
    }
    return this.openers;
  }
}

/** The last token of the phrase whose first part is at `first`, or -1 if the rest does not follow. */
function lastTokenOf(parts: readonly string[], { count, types, spellings }: Tokens, first: number): number {
  let token = first;
  for (let part = 1; part < parts.length; part++) {
    token++;
    if (token < count && DASH.test(spellings[types[token]])) token++;
    if (token >= count || !fits(parts[part], spellings[types[token]].toLowerCase())) return -1;
  }
  return token;
}
