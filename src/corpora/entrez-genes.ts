import type { Lexicon } from "../lexicon/lexicon.ts";
import { nameKey } from "../lexicon/name-key.ts";
import type { Entry } from "../lexicon/shard.ts";
import { append } from "../model/maps.ts";
import { vocabularyRows } from "./vocabulary.ts";

/** Each file of `vocabularies/entrez-uniprot`, with its columns of accessions and of Entrez Gene ids, and its species. */
const GENE_FILES: [name: string, accession: number, gene: number, taxid: number][] = [
  ["uniprot_entrez_human", 0, 2, 9606],
  ["uniprot_entrez_mouse", 0, 2, 10090],
  ["uniprot_entrez_rat", 0, 2, 10116],
  ["uniprot_entrez_fly", 1, 0, 7227],
  ["uniprot_entrez_bovine", 1, 0, 9913],
  ["uniprot_entrez_dog", 1, 0, 9615],
  ["org.Hs.eg-uniprot", 1, 0, 9606],
];

/** Joins the Entrez Gene ids that most corpora use to UniProt's entries. */
export interface EntrezGenes {
  speciesOf(gene: string): number | undefined;
  /** By the entry's own cross-references, else by its accession, else by its symbol in its species. */
  genesOf(entry: Entry): string[];
}

/** Every known pair of an accession and an Entrez Gene id. */
export function entrezAccessions(data: string): { accession: string; gene: string; taxid: number }[] {
  return GENE_FILES.flatMap(([name, accession, gene, taxid]) =>
    vocabularyRows(data, `entrez-uniprot/${name}.tsv.gz`).map((row) => ({
      accession: row[accession],
      gene: row[gene],
      taxid,
    })),
  );
}

export function readEntrezGenes(data: string, { taxonomy }: Lexicon): EntrezGenes {
  const species = new Map<string, number>();
  const genes = new Map<string, string[]>();
  const link = (key: string, gene: string, taxid: number): void => {
    if (!/^\d+$/.test(gene)) return;
    species.set(gene, taxid);
    append(genes, key, gene);
  };
  for (const { accession, gene, taxid } of entrezAccessions(data)) link(accession, gene, taxid);
  for (const [accession, , taxid, , , , ids = ""] of vocabularyRows(
    data,
    "swissprot-union/swissprot-union.tsv.gz",
  ).slice(1)) {
    for (const gene of ids.split(";")) link(accession, gene, taxonomy.speciesOf(Number(taxid)));
  }
  for (const [, gene, symbol, taxid] of vocabularyRows(data, "orthologs/homologeneData.tsv.gz")) {
    link(`${taxid} ${nameKey(symbol)}`, gene, Number(taxid));
  }
  return {
    speciesOf: (gene) => species.get(gene),
    genesOf(entry: Entry): string[] {
      const own = entry.geneIds.map(String);
      return own.length > 0
        ? own
        : (genes.get(entry.accession) ?? genes.get(`${entry.taxid} ${nameKey(entry.symbol)}`) ?? []);
    },
  };
}
