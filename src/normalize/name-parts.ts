/**
 * Finds the protein names inside a recognised span, which may carry tags, mutations and descriptions ("GST-tagged
 * p53ΔN") or join several proteins ("Cdc2/cyclin B"). A span that the lexicon knows as a whole is left whole.
 */
import type { Lexicon } from "../lexicon/lexicon.ts";
import { nameKey, nameTokens } from "../lexicon/name-key.ts";
import type { Span } from "../model/span.ts";
import { DASHES, GREEK, hasRole, isNeverProtein, isRange, virusOf } from "./name-words.ts";
import { sureVariants } from "./variants.ts";

const MAX_NAME_LENGTH = 120;
const MAX_ATOMS = 14;
/** A phrase this much like a name of the lexicon is that name, not a list of others. */
const WHOLE_PHRASE_JACCARD = 0.75;

const ATOM = /[Δ∆][\p{L}\p{N}]*|(?:(?![Δ∆])[\p{L}\p{N}'′]|(?<=\d)\.(?=\d))+/gu;
const LIST_SEPARATOR = /[/–—:;·•∙⋅+,()[\]&]/;
const AMINO_ACID = "[AC-IK-NP-TV-Y]";
const MUTATION = `(?:${AMINO_ACID}\\d{1,4}${AMINO_ACID})+`;
const LABEL = new RegExp(`^(?:${MUTATION}|[Δ∆].*|[Dd]elta[A-Z\\d].*|[STYK]\\d{2,}|\\d+[AEDR]|\\d{3,}|\\d+x)$`);
const RESIDUE =
  /^(?:p?(?:Ser|Thr|Tyr|Lys|Arg|Trp|Glu|Asp|Leu|Phe|Cys|Gly|Ala)-?\d{2,}|p?(?:Ser|Thr|Tyr|Lys)-?\d|p[STY]\d{2,}|[STYK]\d{3,4}|\d+Delta|(?!S100)[STYKRDE]\d{2,4}[ADEFQR])$/;
const UNNAMED_PART = new RegExp(`^(?:class [IVX]+|Ca2|(?:${GREEK})[- ]?\\d?[- ](?:chain|subunit)s?)$`);
const ALLELE = /^([a-z]{3}\d+)-\d+$/;
const ACTIVITY = /^(?:kinase|phosphatase|GTPase|ATPase|helicase|ligase|protease|subunit|chaperone|adaptor)$/;
const DESIGNATOR = new RegExp(`^(?:\\d{1,2}[A-Za-z]?|[A-Za-z]\\d?|[IVX]+|(?:${GREEK})\\d?)$`);
const LETTER = new RegExp(`^(?:.|${GREEK})$`);
const COMPRESSED = new RegExp(`^(.*?[A-Za-z].*?(?:\\d|${GREEK}))(?:/[${DASHES}]?(?:\\d{1,2}|${GREEK}))+$`);
/** What is written onto a name without a break. The name is the first group. */
const AFFIXED = [
  new RegExp(
    `^(.{3,}?)(?:${MUTATION}|WT|wt|FL|KD|DN|KO|mut|fl|flox|ts|RNAi|[Dd]elta\\w*|[NC][Tt]D?|E?[GYCR]FP|HA|FLAG|[Mm]yc)$`,
  ),
  /^(?:si|sh|sg|wt|dn|ca|rh|Ad|anti|E?[GYCR]FP|GST|HA|FLAG|Flag|His6?|[Mm]yc|[Δ∆]N?|DeltaN)([A-Z].{2,}|p\d\d)$/,
  /^(?:[Δ∆]|Delta)([a-z]{3}[A-Z\d].*)$/,
  /^pp?\d{2,3}([A-Za-z]{3}.*)$/,
  new RegExp(`^(.{2,}[a-z\\d])${AMINO_ACID}\\d{2,3}$`),
  /^([A-Za-z]{3,}\d+p?|[A-Z][a-z]{2,})[NC]$/,
];

/** The names in `text`, in order, with offsets into it. */
export function nameParts(lexicon: Lexicon, text: string): Span[] {
  return new PartFinder(lexicon, text).parts();
}

export function isKnownName(lexicon: Lexicon, name: string): boolean {
  if (name.length > MAX_NAME_LENGTH) return false;
  const key = nameKey(name);
  if (lexicon.core.hasKey(key) || lexicon.family(key) || hasRole(key, "family") || virusOf(name)) return true;
  return sureVariants(name).some((variant) => lexicon.core.hasKey(variant.key));
}

/** Whether a word is written as gene symbols are, and not as English. */
function looksLikeSymbol(word: string): boolean {
  return /^.+[A-Z\dα-ω]|^[A-Z][a-z]{2,3}$/.test(word) && /[A-Za-z]/.test(word);
}

type Atom = Span & { text: string; key: string };

function isConjunction({ text }: Atom): boolean {
  return text === "and" || text === "or";
}

/** Methods take a range of atoms, `to` exclusive. */
class PartFinder {
  private readonly atoms: Atom[];

  constructor(
    private readonly lexicon: Lexicon,
    private readonly text: string,
  ) {
    this.atoms = Array.from(text.matchAll(ATOM), ({ 0: word, index }) => ({
      start: index,
      end: index + word.length,
      text: word,
      key: nameKey(word),
    }));
  }

  parts(): Span[] {
    if (this.text.includes("_") && this.lexicon.byEntryName(this.text)) return [{ start: 0, end: this.text.length }];
    return this.within(0, this.atoms.length);
  }

  private within(from: number, to: number): Span[] {
    if (to - from > MAX_ATOMS) return this.listed(from, to) ?? [];
    if (from >= to) return [];
    const { start } = this.atoms[from];
    const name = this.slice(from, to);
    const key = nameKey(name);
    if (
      isNeverProtein(key) ||
      RESIDUE.test(name) ||
      UNNAMED_PART.test(name) ||
      (this.isDescription(from, to) && !hasRole(key, "family"))
    )
      return [];
    const first = (COMPRESSED.exec(name) ?? ALLELE.exec(name))?.[1];
    if (first && isKnownName(this.lexicon, first)) return [{ start, end: start + first.length }];
    // "14-3-3 proteins" is the family, though some species' entry is called just "14-3-3 protein".
    if (/\S\S proteins?$/.test(name) && hasRole(key.replace(/proteins?$/, ""), "family"))
      return [this.span(from, to - 1)];
    if (this.isKnown(from, to) || isRange(name)) return [this.span(from, to)];
    if (this.isTrailingNoise(from, to)) return this.keepingHead(this.within(from, to - 1), to - 1);
    const leadingNoise = this.isNoise(from) && !this.isKnown(from, from + 2) && this.atoms[from].key.length > 1;
    // "CDK2/cyclin A2" is two names, however like the name of their complex it is.
    const isPair =
      /^[^/]{3,}\/[^/]{3,}$/.test(name) && name.split("/").every((half) => isKnownName(this.lexicon, half));
    if (!isPair && this.isLikeKnownPhrase(from, to, leadingNoise ? 1 : WHOLE_PHRASE_JACCARD))
      return [this.span(from, to)];
    if (leadingNoise && to - from > 1) return this.within(from + 1, to);
    return this.listed(from, to) ?? this.covered(from, to) ?? this.unknown(from, to);
  }

  /** "Protein" is noise after "p53", but not after "LPS-binding". */
  private keepingHead(parts: Span[], at: number): Span[] {
    const last = parts.at(-1);
    if (!last || last.end !== this.atoms[at].start - 1 || !/^proteins?$/.test(this.atoms[at].key)) return parts;
    const name = this.text.slice(last.start, last.end);
    if (!/[a-z]{4}$/.test(name) || isKnownName(this.lexicon, name)) return parts;
    return [...parts.slice(0, -1), { start: last.start, end: this.atoms[at].end }];
  }

  /** The parts of each item, if the range is a list. */
  private listed(from: number, to: number): Span[] | undefined {
    const cuts = [from];
    for (let at = from + 1; at < to; at++) {
      const conjunction = isConjunction(this.atoms[at]);
      if (conjunction || LIST_SEPARATOR.test(this.text.slice(this.atoms[at - 1].end, this.atoms[at].start)))
        cuts.push(at);
    }
    if (cuts.length === 1) return undefined;
    return cuts.flatMap((cut, index) =>
      this.within(cut + Number(isConjunction(this.atoms[cut])), cuts[index + 1] ?? to),
    );
  }

  /** The longest known names from left to right, unless the words after one make it part of another protein's name. */
  private covered(from: number, to: number): Span[] | undefined {
    const parts: Span[] = [];
    const unknownSymbols: Span[] = [];
    for (let at = from; at < to; ) {
      const end = this.knownEnd(at, to);
      const part = end > at ? this.span(at, end) : this.withoutAffix(at);
      const next = Math.max(end, at + 1);
      if (part && this.isContinued(next, to) && next === to - 1)
        return parts.length > 0 ? [...parts, this.span(at, to)] : undefined;
      if (part && !this.isContinued(next, to)) parts.push(part);
      else if (!part && !this.isNoise(at) && this.isSymbol(at) && !this.isContinued(next, to))
        unknownSymbols.push(this.span(at, next));
      at = next;
    }
    return parts.length > 0 ? [...parts, ...unknownSymbols].sort((a, b) => a.start - b.start) : undefined;
  }

  private unknown(from: number, to: number): Span[] {
    const atoms = this.atoms.slice(from, to);
    const isName = atoms.some(
      ({ text, key }, index) =>
        !this.isNoise(from + index) && !DESIGNATOR.test(text) && key.length > 1 && !hasRole(key, "generic"),
    );
    return isName && this.slice(from, to).length <= MAX_NAME_LENGTH ? [this.span(from, to)] : [];
  }

  private knownEnd(from: number, to: number): number {
    for (let end = to; end > from + 1; end--) if (this.isKnown(from, end) && !this.isDescription(from, end)) return end;
    const { text, start } = this.atoms[from];
    if (/^[A-Z]{2}$/.test(text) && this.text[start - 1] === "-") return from;
    const isNameLike = this.isSymbol(from) || /^[A-Z][a-z]{4,}$|[a-z]{3}(?:in|ase)$/.test(text);
    return isNameLike && !this.isNoise(from) && !this.isDescription(from, from + 1) && this.isKnown(from, from + 1)
      ? from + 1
      : from;
  }

  private withoutAffix(at: number): Span | undefined {
    const { text, start } = this.atoms[at];
    for (const pattern of AFFIXED) {
      const name = pattern.exec(text)?.[1];
      if (name === undefined || isNeverProtein(nameKey(name)) || !isKnownName(this.lexicon, name)) continue;
      const offset = start + (text.startsWith(name) ? 0 : text.length - name.length);
      return { start: offset, end: offset + name.length };
    }
    return undefined;
  }

  private isContinued(at: number, to: number): boolean {
    if (at >= to) return false;
    const { text } = this.atoms[at];
    // The "GL" of "Bcl-GL" may be a name elsewhere, but here it is an ending.
    const isEnding = DESIGNATOR.test(text) || (/^[A-Za-z][A-Z]$/.test(text) && !/\d/.test(this.atoms[at - 1].text));
    const numbered = isEnding && !this.isNoise(at) && !(at + 2 <= to && this.isKnown(at, at + 2));
    return numbered || this.atoms.slice(at, to).some(({ key }) => hasRole(key, "relational"));
  }

  private isLikeKnownPhrase(from: number, to: number, minJaccard: number): boolean {
    const phrase = this.slice(from, to);
    if (!/[a-z]{4}.* | .*[a-z]{4}/.test(phrase) || this.isDescription(from, to)) return false;
    return this.lexicon.core.hasTokens(nameTokens(phrase), minJaccard);
  }

  /** Besides the usual noise, a range of residues or an allele's number: "p53 1-200", "cdc28-4". */
  private isTrailingNoise(from: number, to: number): boolean {
    if (this.isNoise(to - 1)) return to - from === 1 ? !this.withoutAffix(from) : true;
    if (to - from === 2 && ACTIVITY.test(this.atoms[to - 1].text))
      return this.isSymbol(from) && this.isKnown(from, to - 1);
    if (to - from < 2 || !/^\d+$/.test(this.atoms[to - 1].text)) return false;
    return /\dp?$/.test(this.atoms[to - 2].text) || this.text[this.atoms[to - 1].start - 1] === "(";
  }

  private isNoise(at: number): boolean {
    return isNeverProtein(this.atoms[at].key) || LABEL.test(this.atoms[at].text);
  }

  private isSymbol(at: number): boolean {
    const { text, key } = this.atoms[at];
    return looksLikeSymbol(text) && !DESIGNATOR.test(text) && !hasRole(key, "generic");
  }

  private isDescription(from: number, to: number): boolean {
    return this.atoms.slice(from, to).every(({ key }) => hasRole(key, "generic") || hasRole(key, "qualifier"));
  }

  private isKnown(from: number, to: number): boolean {
    if (to > this.atoms.length) return false;
    const name = this.slice(from, to);
    return !LETTER.test(name) && /[A-Za-z]|\d.\d.\d/.test(name) && isKnownName(this.lexicon, name);
  }

  private span(from: number, to: number): Span {
    const { start } = this.atoms[from];
    const { end } = this.atoms[to - 1];
    const closes = this.text[end] === ")" && /\([^)]*$/.test(this.text.slice(start, end));
    return { start, end: closes ? end + 1 : end };
  }

  private slice(from: number, to: number): string {
    return this.text.slice(this.atoms[from].start, this.atoms[to - 1].end);
  }
}
