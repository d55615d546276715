/** Names from the gene nomenclature databases. */
import { join } from "node:path";
import Database from "better-sqlite3";
import { HUMAN } from "../../src/lexicon/model-organisms.ts";
import type { ProteinRecord } from "../../src/lexicon/records.ts";
import type { Catalog } from "./catalog.ts";

const ENSEMBL_SPECIES = [
  "Homo sapiens",
  "Mus musculus",
  "Rattus norvegicus",
  "Bos taurus",
  "Gallus gallus",
  "Danio rerio",
  "Caenorhabditis elegans",
];

export function addHgnc(catalog: Catalog): void {
  for (const row of catalog.rows("hgnc_entries.tsv").slice(1)) {
    const [id, symbol, name, status, aliases, geneId, accessions, , , previous, , locusType] = row;
    if (status !== "Approved") continue;
    const listed = accessions.split(", ").filter(Boolean);
    const records = listed.flatMap((accession) => catalog.get(accession) ?? []);
    if (records.length === 0) records.push(...catalog.named(HUMAN, "symbol", symbol));
    if (records.length === 0 && listed.length > 0 && locusType === "gene with protein product") {
      records.push({ accession: listed[0], taxid: HUMAN, names: [] });
      catalog.records.set(listed[0], records[0]);
    }
    catalog.addNames(records, "symbol", [symbol]);
    catalog.addFullName(records, name);
    catalog.addNames(records, "synonym", `${aliases},${previous}`.split(","));
    for (const record of records) {
      promoteSymbol(record, symbol);
      catalog.link(id, record);
      if (geneId === "") continue;
      catalog.link(`GeneID:${geneId}`, record);
      record.geneIds = [...(record.geneIds ?? []), Number(geneId)];
    }
  }
}

/** HGNC's symbol is newer than Swiss-Prot's, so it is the one shown. Of several genes for one protein, the first's is. */
function promoteSymbol(record: ProteinRecord, symbol: string): void {
  if (!record.geneIds) record.names.unshift({ text: symbol, kind: "symbol" });
}

export function addRodents(catalog: Catalog): void {
  for (const [database, taxid] of [
    ["MGI", 10090],
    ["RGD", 10116],
  ] as const) {
    for (const [id, symbol, synonyms] of catalog.rows(`${database.toLowerCase()}_entries.tsv`).slice(1)) {
      const linked = catalog.linked(`${database}:${id}`);
      const records = linked.length > 0 ? linked : catalog.named(taxid, "symbol", symbol);
      catalog.addNames(records, "symbol", [symbol]);
      catalog.addNames(records, "synonym", synonyms.split(/[|;]/));
    }
  }
}

export function addEnsembl(catalog: Catalog): void {
  for (const species of ENSEMBL_SPECIES) {
    const prefix = species.toLowerCase().replace(" ", "-");
    const named = (symbol: string): ProteinRecord[] =>
      catalog.named(catalog.taxonomy.find(species) ?? 0, "symbol", symbol);
    for (const [symbol, ...synonyms] of catalog.rows(`${prefix}-synonyms.tsv.gz`)) {
      catalog.addNames(
        named(symbol),
        "synonym",
        synonyms.filter((synonym) => !synonym.includes(" ")),
      );
      catalog.addNames(
        named(symbol),
        "other-name",
        synonyms.filter((synonym) => synonym.includes(" ")),
      );
    }
    for (const [, , , , symbol, description = ""] of catalog.rows(`${prefix}-genes.tsv.gz`)) {
      catalog.addFullName(named(symbol), description.replaceAll("%2C", ",").replaceAll("%3B", ";"));
    }
  }
}

/** Entrez Gene's human aliases, citation counts and GO terms. */
export function addEntrez(catalog: Catalog): void {
  const terms: { id: string; name: string }[] = JSON.parse(catalog.text("go.json"));
  const termNames = new Map(terms.map(({ id, name }) => [id, name]));
  const database = new Database(join(catalog.folder, "org.Hs.eg.sqlite"), { readonly: true });
  const forEach = (
    value: string,
    table: string,
    rest: string,
    visit: (records: ProteinRecord[], value: string) => void,
  ): void => {
    const query = database.prepare<[], [string, string]>(
      `SELECT gene_id, ${value} FROM genes JOIN ${table} USING (_id) ${rest}`,
    );
    for (const [geneId, found] of query.raw().iterate()) visit(catalog.linked(`GeneID:${geneId}`), found);
  };
  forEach("alias_symbol", "alias", "ORDER BY 1, 2", (records, alias) => catalog.addNames(records, "synonym", [alias]));
  forEach("count(*)", "pubmed", "GROUP BY 1", (records, count) => {
    for (const record of records) record.citations = Math.max(record.citations ?? 0, Number(count));
  });
  forEach("go_id", "go", "GROUP BY 1, 2", (records, id) => {
    for (const record of records) record.context = [...(record.context ?? []), termNames.get(id) ?? ""];
  });
  database.close();
}
