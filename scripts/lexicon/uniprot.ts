import type { ProteinRecord } from "../../src/lexicon/records.ts";
import { entryNameEndings } from "../../src/lexicon/taxonomy.ts";
import { listedRows } from "./added-names.ts";
import type { Catalog } from "./catalog.ts";

const YEAST_ROW = /^(.*?) +(\S+) +([A-Z][A-Z\d]{5,9}) +(\w+_YEAST) +(S\d{9})/;

/** Swiss-Prot's entries in the organisms of resources/entry-name-endings.tsv, with their retired accessions. */
export function addSwissProt(catalog: Catalog): void {
  for (const [accession, symbols, entryName, rgd, mgi] of catalog.rows("uniprot_entries.tsv").slice(1)) {
    // TrEMBL's entry names repeat the accession.
    const record = entryName.startsWith(`${accession}_`) ? undefined : addEntry(catalog, accession, entryName);
    if (!record) continue;
    catalog.addNames([record], "symbol", symbols.split(";"));
    for (const id of rgd.split(";").filter(Boolean)) catalog.link(`RGD:${id}`, record);
    for (const id of mgi.split(";").filter(Boolean)) catalog.link(`MGI:${id}`, record);
  }
  for (const [accession, entryName, symbol] of listedRows("added-entries.tsv")) {
    catalog.addNames(
      [addEntry(catalog, accession, entryName)].filter((record) => record !== undefined),
      "symbol",
      [symbol],
    );
  }
  for (const [, secondary, primary] of catalog.text("uniprot_sec_ac.txt").matchAll(/^([A-Z\d]+) +([A-Z\d]+)$/gm)) {
    catalog.retire(secondary, primary);
  }
}

/** UniProt's list of yeast entries, and SGD's aliases and descriptions. */
export function addYeast(catalog: Catalog): void {
  for (const line of catalog.text("Yeast_Protein_Names.txt").split("\n")) {
    const [, designations, locus, accession, entryName, sgd] = YEAST_ROW.exec(line) ?? [];
    const record = accession && (catalog.get(accession) ?? addEntry(catalog, accession, entryName));
    if (!record) continue;
    catalog.addNames([record], "locus", [locus]);
    catalog.addNames(
      [record],
      "synonym",
      designations.split(";").filter((name) => name !== locus),
    );
    catalog.link(`SGD:${sgd}`, record);
  }
  for (const row of catalog.rows("SGD_features.tab")) {
    const records = catalog.linked(`SGD:${row[0]}`);
    const [symbol, aliases, description] = [row[4], row[5].split("|"), row[15]];
    catalog.addNames(records, "symbol", [symbol]);
    catalog.addNames(
      records,
      "synonym",
      aliases.filter((alias) => !/[a-z]{4}| /.test(alias)),
    );
    const phrases = aliases.filter((alias) => /[a-z]{4}| /.test(alias));
    // "cyclin-dependent serine/threonine-protein kinase CDC28" is also used without the symbol.
    catalog.addNames(
      records,
      "other-name",
      phrases.map((phrase) => (symbol ? phrase.replace(` ${symbol}`, "") : phrase)),
    );
    for (const record of records) record.context = [description];
  }
}

function addEntry(catalog: Catalog, accession: string, entryName: string): ProteinRecord | undefined {
  const [stem, ending] = entryName.split("_");
  const taxid = entryNameEndings().get(ending);
  if (taxid === undefined) return undefined;
  const record: ProteinRecord = { accession, taxid, entryName, names: [] };
  catalog.records.set(accession, record);
  catalog.index(record, "entry-name", stem);
  return record;
}
