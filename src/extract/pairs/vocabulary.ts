/** The word lists of `resources/pairs/`, looked up once for each spelling. */
import { once, resourceRows } from "../../assets/resource-table.ts";
import { hashText } from "../../learn/hash.ts";
import { cachedByTerm, type Term, termOf } from "../terms.ts";

/** A part of speech. The tagger chooses among the first `OPEN_KINDS`; the spelling settles the rest. */
export enum Kind {
  Noun,
  Plural,
  Adjective,
  Adverb,
  FiniteVerb,
  BaseVerb,
  Participle,
  Gerund,
  Protein,
  Preposition,
  Determiner,
  Conjunction,
  Auxiliary,
  Subordinator,
  Relative,
  That,
  Pronoun,
  Not,
  Comma,
  Stop,
  Open,
  Close,
  Number,
  Symbol,
  Edge,
}
export const OPEN_KINDS = Kind.Protein;

/** Those from `Bind` to `Structure` are cues: words that can state a physical interaction, the clearest first. */
export enum Sense {
  Plain,
  Bind,
  Precipitate,
  Complex,
  Modify,
  Substrate,
  Contact,
  Partner,
  Assay,
  Member,
  Structure,
  Colocalize,
  Part,
  Thing,
  Locus,
  Nucleic,
  Amount,
  Perturb,
  Raise,
  Lower,
  Affect,
  Detect,
  Blot,
  Antibody,
  Show,
  Test,
  Able,
  Similar,
  Host,
  Indirect,
  Physical,
}

/** The determiners that never stand alone. */
export const ARTICLES: ReadonlySet<string> = new Set(["the", "a", "an", "its", "their"]);

export const isCue = (sense: Sense): boolean => sense >= Sense.Bind && sense <= Sense.Structure;
export const isVerb = (kind: Kind): boolean => kind >= Kind.FiniteVerb && kind <= Kind.Gerund;
export const isTensed = (kind: Kind | undefined): boolean => kind === Kind.FiniteVerb || kind === Kind.Auxiliary;
export const isNominal = (kind: Kind): boolean => kind <= Kind.Plural || kind === Kind.Protein;

export interface Entry {
  /** `Noun` for every word that is left to the tagger. */
  kind: Kind;
  sense: Sense;
  /** Hashes of the last letters, for the tagger. */
  shortEnding: number;
  longEnding: number;
  /** As "purified" does, and "need" does not. */
  endsInEd: boolean;
  /** It looks like a code rather than a word, and says nothing: "D246C", "NTD", "ΔC". */
  isLabel: boolean;
  /** The phrases that it ends, by the word before it. */
  phrases: ReadonlyMap<string, Term> | undefined;
  /** Its classes in `modifiers.tsv`. */
  isTag: boolean;
  isPlainModifier: boolean;
  isAnti: boolean;
  introducesAlias: boolean;
}

/** The rows of a word list in `resources/pairs/`, as sets by the row's name. */
export function wordLists(file: string): Record<string, Set<string>> {
  return Object.fromEntries(resourceRows(`pairs/${file}`).map(([name, words]) => [name, new Set(words.split(" "))]));
}

function classesByWord<T>(
  file: string,
  classes: Record<string, T | string>,
  key: (word: string) => string,
): Map<string, T> {
  return new Map(
    Object.entries(wordLists(file)).flatMap(([name, words]) =>
      [...words].map((word) => [key(word), classes[name] as T] as const),
    ),
  );
}

function phrasesByLastWord(): Map<string, Map<string, Term>> {
  const phrases = new Map<string, Map<string, Term>>();
  for (const [whole, firsts, lasts] of resourceRows("pairs/phrases.tsv")) {
    const added = firsts.split(" ").map((first) => [first, termOf(whole)] as const);
    for (const last of lasts.split(" ")) phrases.set(last, new Map([...(phrases.get(last) ?? []), ...added]));
  }
  return phrases;
}

const lists = once(() => ({
  kinds: classesByWord<Kind>("function-words.tsv", Kind, (word) => word),
  senses: classesByWord<Sense>("word-senses.tsv", Sense, (word) => (word.endsWith("=") ? word : termOf(word).stem)),
  modifiers: wordLists("modifiers.tsv"),
  phrases: phrasesByLastWord(),
}));

export const entryOf = cachedByTerm(({ text, lower, stem }): Entry => {
  const { kinds, senses, modifiers, phrases } = lists();
  const isName = /^.+\p{Lu}|\d/u.test(text);
  const shape = /^\d+$/.test(text) ? Kind.Number : /[\p{L}\p{N}]/u.test(text) ? Kind.Noun : Kind.Symbol;
  const kind = kinds.get(lower) ?? shape;
  const sense = senses.get(`${lower}=`) ?? senses.get(stem) ?? Sense.Plain;
  return {
    kind,
    sense,
    isLabel: sense === Sense.Plain && ((kind === Kind.Noun && (isName || /^\p{Lu}$/u.test(text))) || text === "∆"),
    phrases: phrases.get(lower),
    shortEnding: hashText(isName ? "name" : lower.slice(-2)),
    longEnding: hashText(isName ? "name" : lower.slice(-4)),
    endsInEd: /..[^e]ed$/.test(text),
    isTag: modifiers.Tag.has(lower),
    isPlainModifier: modifiers.Plain.has(lower),
    isAnti: modifiers.Anti.has(lower),
    introducesAlias: modifiers.Alias.has(lower),
  };
});
