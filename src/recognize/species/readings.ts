/** Decides whether a stretch of text that has a name's letters is written as that name is. */
import { once, resourceRows } from "../../assets/resource-table.ts";
import type { ListedName } from "../../lexicon/listed-taxa.ts";
import type { TaxonName } from "../../lexicon/taxon-names.ts";
import type { Taxonomy } from "../../lexicon/taxonomy.ts";
import type { SpeciesMention } from "../../model/mention.ts";

export interface Reading {
  taxid: number;
  kind: SpeciesMention["kind"];
  /** A doubtful species needs another of its names in the article, and a doubtful cell line a word such as "cells". */
  doubtful: boolean;
  /** Of a scientific name, as the taxonomy spells it. */
  genus?: string;
}

/** From this length on, letters that spell a name are no coincidence, whatever their case and spacing. */
const UNMISTAKABLE_LENGTH = 12;
const MAX_CASED_CELL_LINE = 4;
const MIN_SURE_ACRONYM = 5;
const MIN_SURE_WORD = 5;

const ambiguous = once(
  () =>
    new Map(
      resourceRows("ambiguous-species-names.tsv").flatMap(([rule, words]) =>
        words.split(" ").map((word) => [word.replaceAll("_", " ").toLowerCase(), rule]),
      ),
    ),
);

/** Here and below, `written` is the text less the "s" of a plural. */
export function listedReading(
  written: string,
  plural: boolean,
  name: ListedName,
  taxonomy: Taxonomy,
): Reading | undefined {
  const { text, use } = name;
  if (!spellsListed(written, name) || (plural && use === "doubtful-cell-line")) return undefined;
  return {
    taxid: taxonomy.speciesOf(name.taxid),
    kind: use.endsWith("cell-line") ? "cell-line" : use === "implied" ? "implied" : "name",
    doubtful: use.startsWith("doubtful") || (ambiguous().get(text) === "capitalised" && /^[A-Z]/.test(written)),
    genus: use === "name" ? /^[A-Z][a-z]{3,}/.exec(text)?.[0] : undefined,
  };
}

function spellsListed(written: string, { text, use }: ListedName): boolean {
  const [letters, nameLetters] = [squeeze(written), squeeze(text)];
  if (use.endsWith("cell-line")) return spellsCellLine(written, text, use === "cell-line");
  if (/\d/.test(text)) return letters.toUpperCase() === nameLetters.toUpperCase() && /^[A-Z]/.test(letters);
  if (/^[A-Z][A-Z]/.test(text)) return letters === nameLetters && !/\s[a-z]/.test(written);
  return spellsWords(written, text) || (letters === nameLetters && /^[A-Z]/.test(text));
}

function spellsCellLine(written: string, name: string, sure: boolean): boolean {
  const letters = squeeze(written);
  // "3T3" and "A549" stay whole, so that a list such as "A 549" or "by 2" is not taken for them.
  if (
    letters.length <= MAX_CASED_CELL_LINE &&
    /^[A-Za-z]{1,2}\s|^\d\s|\s\d$/.test(written) &&
    !/^[A-Za-z]{3}/.test(written)
  )
    return false;
  if (letters === squeeze(name)) return true;
  return sure && (letters.length > MAX_CASED_CELL_LINE || (/\d/.test(letters) && /[A-Z]/.test(letters)));
}

export function indexedReading(
  written: string,
  plural: boolean,
  { text, taxid, kind }: TaxonName,
): Reading | undefined {
  const rule = ambiguous().get(text.toLowerCase());
  if (rule === "never") return undefined;
  if (kind === "cell-line") {
    const fits = !plural && text.length > 2 && squeeze(written) === squeeze(text) && /[A-Z]/.test(text);
    return fits ? { taxid, kind: "cell-line", doubtful: true } : undefined;
  }
  if (kind === "abbreviated") {
    return !plural && /^[A-Z][.\s]\s?[a-z]+$/.test(written)
      ? { taxid, kind: "name", doubtful: !written.includes(".") }
      : undefined;
  }
  if (kind === "acronym" || !/[a-z]{3}/.test(text)) {
    if (squeeze(written) !== squeeze(text)) return undefined;
    const sure = text.length >= MIN_SURE_ACRONYM && /V(?:-?\d+)?$/.test(text) && rule === undefined;
    return { taxid, kind: "name", doubtful: !sure };
  }
  const isLatin = kind !== "common" && /^[A-Z][a-z]+ [a-z]/.test(text) && !/virus|phage/.test(text);
  if (isLatin ? plural || !spellsLatin(written, text) : !spellsWords(written, text.toLowerCase())) return undefined;
  const genus = isLatin ? text.slice(0, text.indexOf(" ")) : undefined;
  const weakWord = !/[\s-]/.test(text) && (text.length < MIN_SURE_WORD || /^[A-Z]/.test(written));
  return { taxid, kind: "name", doubtful: rule === "doubtful" || weakWord, genus };
}

function spellsLatin(written: string, name: string): boolean {
  return written.length >= UNMISTAKABLE_LENGTH || words(written) === words(name);
}

/** The same words, capitalised or not. A short word in capitals is a gene's symbol: "CAT", "RAT". */
function spellsWords(written: string, name: string): boolean {
  if (written.length >= UNMISTAKABLE_LENGTH) return true;
  if (words(written).toLowerCase() !== words(name).toLowerCase()) return false;
  if (/^[A-Z]/.test(name) && !/^[A-Z]/.test(written)) return false;
  return !/[A-Za-z][A-Z]/.test(written) || (written.length > MAX_CASED_CELL_LINE && !/[a-z]/.test(written));
}

function squeeze(text: string): string {
  return text.replace(/[^\dA-Za-zÀ-ῼ]+/g, "");
}

function words(text: string): string {
  return text.replace(/[^\dA-Za-zÀ-ῼ]+/g, " ");
}
