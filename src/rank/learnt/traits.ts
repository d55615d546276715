import { once, resourceWords } from "../../assets/resource-table.ts";
import type { GroundedArticle } from "../../extract/grounded.ts";
import type { ProteinSentence } from "../../extract/sentences.ts";
import { cachedByTerm } from "../../extract/terms.ts";
import type { Passage } from "../../model/article.ts";

export const ZONES = ["summary", "introduction", "methods", "results", "heading", "caption", "discussion"] as const;

/** Where a sentence stands, as far as that tells what the article shows from what it cites. */
export type Zone = (typeof ZONES)[number];

/** What a sentence says about its own standing, whichever pair it speaks of. */
export interface Traits {
  zone: Zone;
  /** It reports others' or earlier work. */
  isCited: boolean;
  /** The authors speak of what they did or found. */
  isOwn: boolean;
  hasFigure: boolean;
  /** It names a method that shows a physical contact. */
  namesMethod: boolean;
  /** The families of the physical methods that it names or rests on. */
  methodFamilies: string[];
}

export function zoneOf({ kind, section }: Passage): Zone {
  if (section === "title" || section === "abstract") return "summary";
  if (kind === "figure-caption" || kind === "table-caption") return "caption";
  if (section === "introduction" || section === "methods") return section;
  if (section === "discussion" || section === "conclusions" || section === "back") return "discussion";
  return kind === "heading" ? "heading" : "results";
}

/** Being in one place is weak evidence of touching. */
const COLOCALIZATION = "MI:0403";
const ownWords = once(() => resourceWords("own-work-words.txt"));
const priorWords = once(() => resourceWords("prior-work-words.txt"));
const isOwnWord = cachedByTerm((term) => ownWords().has(term.lower));
const isPriorWord = cachedByTerm((term) => priorWords().has(term.lower));

export function traitsOf(sentence: ProteinSentence, { context }: GroundedArticle): Traits {
  const { words, references } = sentence;
  const zone = zoneOf(sentence.passage);
  const links = context.methodsOf(sentence).filter(({ method }) => method.type.id !== COLOCALIZATION);
  const hasFigure = references.figure || references.table;
  const isCited = !hasFigure && (references.citation || words.some(({ term }) => isPriorWord(term)));
  return {
    zone,
    isCited,
    isOwn: !isCited && words.some(({ term }) => isOwnWord(term)),
    hasFigure,
    namesMethod: links.some(({ via }) => via === "sentence"),
    methodFamilies: isCited ? [] : links.map(({ method }) => method.family),
  };
}
