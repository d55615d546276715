/** Swiss-Prot's gene synonyms and protein names. Their table has a row for each name and does not tell its kind. */
import { HUMAN } from "../../src/lexicon/model-organisms.ts";
import { nameKey } from "../../src/lexicon/name-key.ts";
import type { NameRecord, ProteinRecord } from "../../src/lexicon/records.ts";
import { impliedNames } from "../../src/lexicon/sources/implied-names.ts";
import type { Catalog } from "./catalog.ts";

const E_COLI_K12 = 83333;
const NO_NAME = /^(?:(?:Putative )?[Uu]ncharacterized|UPF\d|EC \d|Fragment|[\d.]+$)/;

export function addSwissProtNames(catalog: Catalog): void {
  const texts = new Map<ProteinRecord, Set<string>>();
  for (const [, text, accession] of catalog.text("uniprot-proteins.tsv.gz").matchAll(/^([^\t\n]+)\t(\w+)\t/gm)) {
    // A retired accession may have been split, and then its names are several entries'.
    const record = catalog.records.get(accession);
    if (record && !NO_NAME.test(text)) texts.set(record, (texts.get(record) ?? new Set<string>()).add(text));
  }
  const lent = new Set<string>();
  for (const [record, own] of texts) if (isLender(record)) for (const text of own) lent.add(orthologName(record, text));
  for (const [record, own] of texts) {
    const keys = new Set(record.names.map(({ text }) => nameKey(text)));
    for (const { text, kind } of [...own].flatMap((name) => namesIn(name, record))) {
      // An entry is found under its ortholog's names anyway, so the long ones are stored once.
      const isBorrowed = text.includes(" ") && !isLender(record) && lent.has(orthologName(record, text));
      const key = nameKey(text);
      if (isBorrowed || keys.has(key)) continue;
      keys.add(key);
      catalog.addNames([record], kind, [text]);
    }
  }
}

function isLender({ taxid }: ProteinRecord): boolean {
  return taxid === HUMAN || taxid === E_COLI_K12;
}

function orthologName({ entryName = "" }: ProteinRecord, text: string): string {
  return `${entryName.split("_")[0]} ${text}`;
}

/** Outside the lenders, a description that ends in a symbol is kept as that symbol alone. */
function namesIn(text: string, record: ProteinRecord): NameRecord[] {
  const implied = impliedNames(text);
  if (implied.length > 0 && !isLender(record)) return implied;
  return [{ text, kind: / |[a-z]{6}/.test(text) ? "other-name" : "synonym" }, ...implied];
}
