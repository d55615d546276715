/** UniProt often gives the name that articles use only as the end of a description: "E3 ubiquitin-protein ligase CHIP". */
import type { NameRecord } from "../records.ts";

const HEAD =
  "[Pp]rotein|Proto-oncogene|Nucleoporin|[a-z]ase|factor|subunit|enzyme|antigen|regulator|receptor|component";
const ENDS_IN_SYMBOL = new RegExp(`(?:${HEAD}) (p\\d{2,3}|(?=\\S*[A-Z\\d])(?:[a-z]-)?[A-Za-z]{2}[\\w.-]+)$`);
/** The fly's names are words: "Protein hedgehog", "Serine/threonine-protein kinase polo". */
const ENDS_IN_WORDS = /^Protein ([A-Za-z]{3,}(?: [A-Za-z\d]+)*)$|(?: protein|-protein kinase) ([a-z]{4,})$/;
const NO_NAME =
  /^(?:(?:alpha|beta|gamma|delta|epsilon|zeta|theta)\b|[IVX]+[A-Da-d]?\b)|(?:ase|homolog|receptor|subunit|like|chain|factor|inhibitor|activator|regulator|precursor|ligand|substrate)\b/;
/** In "Inhibitor of protein kinase PKR", the last word is another protein. */
const NAMES_ANOTHER = / (?:of|to|with|for|by) /;

export function impliedNames(description: string): NameRecord[] {
  const symbol = NAMES_ANOTHER.test(description) ? undefined : ENDS_IN_SYMBOL.exec(description)?.[1];
  const text = symbol ?? ENDS_IN_WORDS.exec(description)?.slice(1).find(Boolean);
  if (text === undefined || NO_NAME.test(text)) return [];
  return [{ text, kind: symbol ? "synonym" : "other-name" }];
}
