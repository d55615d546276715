/** The ways in which an article's name for a protein differs from a database's, beyond case, dashes and Greek. */
import { once, resourceRows } from "../assets/resource-table.ts";
import { arabicOf, nameKey } from "../lexicon/name-key.ts";
import { asciiSpelling } from "../text/fold.ts";
import { GREEK } from "./name-words.ts";

/** How a candidate was reached, from the surest way to the least sure. */
export const ROUTES = [
  "exact",
  "p-suffix",
  "species-prefix",
  "numeral",
  "contracted",
  "reordered",
  "form-prefix",
  "plural",
  "tokens",
  "one-added",
  "one-dropped",
  "isoform",
] as const;
export type Route = (typeof ROUTES)[number];

export interface Variant {
  text: string;
  key: string;
  route: Route;
  /** The species that a prefix points to. */
  taxid: number | undefined;
}

export function variantOf(text: string, route: Route, taxid?: number): Variant {
  return { text, key: nameKey(text), route, taxid };
}

const speciesPrefixes = once(
  () => new Map(resourceRows("species-prefixes.tsv").map(([prefix, taxid]) => [prefix, Number(taxid)])),
);

const PREFIXED = /^([a-z]{1,2}|[A-Z][a-z])-?([A-Z][\w-].*|p\d\d.*)$|^([XD])-?([A-Za-z][a-z]{2}.*)$/;
const LEADING_GREEK = new RegExp(`^((?:${GREEK})\\d?)[- ]?([A-Za-z].{2,})$`);
const TRAILING_GREEK = new RegExp(`^(.{3,}?)[- ]?((?:${GREEK})\\d?)$`);
const ISOFORM = new RegExp(
  `^(.*\\d)[- ]?(?:[A-Za-z]|${GREEK})\\d?$|^(.{3,}?)[- ]?(?:${GREEK}|[- ][A-Z]|(?<=[A-Z])[a-z]|(?<=[a-z]|-[A-Z])[LS])\\d?$`,
);

/** Respellings that surely mean the same protein, if the lexicon has them. */
export function sureVariants(name: string): Variant[] {
  const plain = asciiSpelling(name);
  const variants: Variant[] = [];
  const add = (route: Route, text: string | undefined, taxid?: number): void => {
    if (text) variants.push(variantOf(text, route, taxid));
  };
  const withoutP = /^([A-Za-z]{3,5}\d+|[A-Z][a-z]{2}\d+[a-z]|Y[A-Pa-p][LRlr]\d{3}[WCwc])p$/.exec(plain)?.[1];
  add("p-suffix", withoutP);
  const prefixed = PREFIXED.exec(plain);
  const taxid = prefixed ? speciesPrefixes().get(prefixed[1] ?? prefixed[3]) : undefined;
  if (prefixed && taxid) add("species-prefix", (prefixed[2] ?? prefixed[4]).replace(/(?<=\d)p$/, ""), taxid);
  const [, head, numeral] = /^(.*(?:[a-z]|[- ])|[A-Z]{3,}?)([IV]{1,4})$/.exec(plain) ?? [];
  add("numeral", numeral && arabicOf(numeral.toLowerCase()) && `${head}${arabicOf(numeral.toLowerCase())}`);
  add("form-prefix", /^(?:(?:[cvp]|pro|pre)-|(?:[cp]|pro)(?=[A-Z]))(.{3,})$/.exec(plain)?.[1]);
  add("contracted", /^(\S+) (?:receptor|ligand)$/.test(plain) ? plain.replace(/ (.).*/, "$1") : undefined);
  add("plural", /^(.{3,})s$/.exec(plain)?.[1] ?? (/[a-z]s /.test(plain) ? plain.replace(/s /, " ") : undefined));
  return variants;
}

/** Respellings that may mean the same protein. */
export function looseVariants(name: string): Variant[] {
  const plain = asciiSpelling(name);
  const variants: Variant[] = [];
  const reordered = LEADING_GREEK.exec(plain) ?? TRAILING_GREEK.exec(plain);
  if (reordered) variants.push(variantOf(`${reordered[2]}-${reordered[1]}`, "reordered"));
  if (/^.{2,}[A-Za-z]$/.test(plain)) variants.push(variantOf(`${plain}1`, "one-added"));
  const withoutOne = /^(.{2,}[A-Za-z])[- ]?[1I]$/.exec(plain)?.[1];
  if (withoutOne) variants.push(variantOf(withoutOne, "one-dropped"));
  const isoform = ISOFORM.exec(plain);
  if (isoform) variants.push(variantOf(isoform[1] ?? isoform[2], "isoform"));
  return variants;
}
