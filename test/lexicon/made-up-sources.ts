/** Made-up entries in the layouts of UniProt, NCBI Taxonomy and Cellosaurus. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { create } from "tar";

export const FLAT_ENTRIES = `ID   ZORK1_HUMAN             Reviewed;         100 AA.
AC   Q0ZZZ1; Q0ZZY1;
AC   Q0ZZY2;
DE   RecName: Full=Zork kinase 1 {ECO:0000305};
DE            Short=ZK-1;
DE            EC=2.7.11.1;
DE   AltName: Full=Grue-binding protein;
DE   Contains:
DE     RecName: Full=Zork light chain;
DE   Flags: Precursor;
GN   Name=ZORK1 {ECO:0000303|PubMed:1,
GN   ECO:0000312|HGNC:HGNC:1}; Synonyms=ZRK, ZRK;1;
GN   ORFNames=ZZ0001;
OS   Homo sapiens (Human).
OX   NCBI_TaxID=9606;
DR   GeneID; 900001; -.
DR   GO; GO:0005737; C:cytoplasm; IDA:UniProtKB.
SQ   SEQUENCE   100 AA;
     MAAAAAAAAA
//
ID   A0A000ZZZ2_9BACT        Unreviewed;       100 AA.
AC   A0A000ZZZ2;
DE   SubName: Full=Uncharacterized protein;
GN   Name=gruA;
OS   Zorkella imaginaria (strain
OS   Z1).
OX   NCBI_TaxID=3999001 {ECO:0000313|EMBL:X};
//
`;

export const CELL_LINES = ` Description: Cellosaurus: a knowledge resource on cell lines
 Version: 1.5
 Last update: 01-May-2020
 ID         Identifier (cell line name)     Once; starts an entry
 //         Terminator                      Once; ends an entry
ID   ZRK-77
AC   CVCL_ZZ01
SY   Zork77; Z7
OX   NCBI_TaxID=10090; ! Mus musculus (Mouse)
//
ID   GRU-8 [Human]
AC   CVCL_ZZ02
SY   Z7
OX   NCBI_TaxID=9606; ! Homo sapiens (Human)
//
ID   HYB-9
AC   CVCL_ZZ03
OX   NCBI_TaxID=9606; ! Homo sapiens (Human)
OX   NCBI_TaxID=10090; ! Mus musculus (Mouse)
//
`;

const TAXA: [taxid: number, parent: number, rank: string, names: Record<string, string>][] = [
  [1, 1, "no rank", { root: "scientific name" }],
  [9606, 1, "species", { "Homo sapiens": "scientific name" }],
  [10090, 1, "species", { "Mus musculus": "scientific name" }],
  [561, 1, "genus", { Escherichia: "scientific name" }],
  [562, 561, "species", { "Escherichia coli": "scientific name", "Escherichia coli Someone 1900": "authority" }],
  [83333, 562, "strain", { "Escherichia coli K-12": "scientific name" }],
  [511145, 83333, "no rank", { "Escherichia coli str. K-12 substr. MG1655": "scientific name" }],
  [7001, 1, "species", { "Toxocara canis": "scientific name", "dog roundworm": "common name" }],
  [7002, 1, "species", { "Trichodectes canis": "scientific name" }],
  [7003, 1, "species", { "Cancer pagurus": "scientific name", cancer: "common name" }],
  [7004, 1, "species", { "Laserpitium siler": "scientific name", laser: "common name" }],
  [7005, 1, "species", { "Zork mottle virus": "scientific name", ZMV: "acronym" }],
  [7006, 1, "species", { "Allium sativum": "scientific name", garlic: "genbank common name" }],
];

/** Writes the dump into a new folder `taxdump` of `parent`, and beside it as an archive. */
export function writeTaxdump(parent: string) {
  const folder = join(parent, "taxdump");
  mkdirSync(folder);
  const write = (name: string, rows: unknown[][]) =>
    writeFileSync(join(folder, name), rows.map((row) => `${row.join("\t|\t")}\t|\n`).join(""));
  write(
    "nodes.dmp",
    TAXA.map(([taxid, above, rank]) => [taxid, above, rank, ""]),
  );
  write(
    "names.dmp",
    TAXA.flatMap(([taxid, , , names]) => Object.entries(names).map(([name, kind]) => [taxid, name, "", kind])),
  );
  write("merged.dmp", [[469598, 562]]);
  const archive = join(parent, "taxdump.tar.gz");
  create({ file: archive, cwd: folder, gzip: true, sync: true }, ["nodes.dmp", "names.dmp", "merged.dmp"]);
  return { folder, archive };
}
