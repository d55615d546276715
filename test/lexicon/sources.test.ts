import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { lineBatches } from "../../src/assets/file-lines.ts";
import { readCellosaurus } from "../../src/lexicon/sources/cellosaurus.ts";
import { readSynonymTable } from "../../src/lexicon/sources/synonym-table.ts";
import { forEachUniProtEntry } from "../../src/lexicon/sources/uniprot.ts";
import type { UniProtEntry } from "../../src/lexicon/sources/uniprot-entry.ts";
import { scratchFiles } from "../support/scratch-files.ts";
import { CELL_LINES, FLAT_ENTRIES } from "./made-up-sources.ts";

const { file } = scratchFiles();

async function entriesOf(path: string) {
  const entries: UniProtEntry[] = [];
  await forEachUniProtEntry(path, (entry) => entries.push(entry));
  return entries.map((entry) => ({ ...entry, names: entry.names.map(({ text, kind }) => `${kind}: ${text}`) }));
}

describe("lineBatches", () => {
  it("gives the same lines for every encoding and line ending", async () => {
    const lines = fc.array(fc.stringMatching(/^[a-zα\t ]{1,9}$/), { minLength: 1 });
    await fc.assert(
      fc.asyncProperty(
        lines,
        fc.constantFrom("\n", "\r\n", "\r"),
        fc.constantFrom("utf8", "utf16le" as const),
        async (own, ending, encoding) => {
          const read: string[] = [];
          for await (const batch of lineBatches(file(Buffer.from(`\ufeff${own.join(ending)}${ending}`, encoding))))
            read.push(...batch);
          expect(read).toEqual(own);
        },
      ),
      { numRuns: 30 },
    );
  });
});

describe("UniProt files", () => {
  it("reads the text format, gzipped", async () => {
    expect(await entriesOf(file(gzipSync(FLAT_ENTRIES), "entries.dat.gz"))).toMatchObject([
      {
        accession: "Q0ZZZ1",
        secondaryAccessions: ["Q0ZZY1", "Q0ZZY2"],
        entryName: "ZORK1_HUMAN",
        reviewed: true,
        taxid: 9606,
        geneIds: [900001],
        context: ["cytoplasm"],
        names: [
          "symbol: ZORK1",
          "synonym: ZRK",
          "synonym: ZRK;1",
          "locus: ZZ0001",
          "full-name: Zork kinase 1",
          "synonym: ZK-1",
          "other-name: Grue-binding protein",
          "other-name: Zork light chain",
        ],
      },
      { reviewed: false, taxid: 3999001, organism: "Zorkella imaginaria (strain Z1)", names: ["symbol: gruA"] },
    ]);
  });

  it("reads FASTA headers, and an isoform as its entry", async () => {
    const fasta =
      ">sp|Q0ZZZ1-2|ZORK1_HUMAN Isoform 2 of Zork kinase (Fragment) OS=Homo sapiens OX=9606 GN=ZORK1 PE=1\nMAAA\n";
    expect(await entriesOf(file(fasta))).toMatchObject([
      { accession: "Q0ZZZ1", taxid: 9606, names: ["symbol: ZORK1", "full-name: Zork kinase"] },
    ]);
  });

  it("reads a table, keeping brackets that are part of a name", async () => {
    const table = [
      "Entry\tEntry Name\tProtein names\tGene Names (primary)\tGene Names (synonym)\tOrganism (ID)",
      "Q0ZZZ1\tZORK1_HUMAN\tNa(+) zork (ZK-1) (EC 2.7.11.1) (Grue (big) binder) [Cleaved into: Zork A (ZA); Zork B]\tZORK1\tZRK ZRL\t9606",
      "Q0ZZZ3\t\tdeleted",
    ];
    expect(await entriesOf(file(table.join("\n")))).toMatchObject([
      {
        taxid: 9606,
        reviewed: true,
        names: [
          "symbol: ZORK1",
          "synonym: ZRK",
          "synonym: ZRL",
          "full-name: Na(+) zork",
          "synonym: ZK-1",
          "other-name: Grue (big) binder",
          "other-name: Zork A",
          "synonym: ZA",
          "other-name: Zork B",
        ],
      },
    ]);
  });

  it.each([
    ["", "a.txt", "is empty"],
    [FLAT_ENTRIES.slice(0, -10), "b.txt", "cut short"],
    [gzipSync(FLAT_ENTRIES).subarray(0, 200), "c.txt.gz", "unexpected end"],
    ["<?xml version='1.0'?>", "d.xml", "XML"],
    [">NP_000001 something\nMAAA", "e.fasta", "line 1: not a UniProtKB header"],
    ["Entry\tLength\nQ0ZZZ1\t100", "f.tsv", "needs a column"],
    ["Entry\tGene Names\tOrganism\nError encountered", "g.tsv", "line 2"],
  ])("refuses bad input %#, naming the file and the cause", async (content, name, cause) => {
    await expect(entriesOf(file(content, name))).rejects.toThrow(new RegExp(`${name}: .*${cause}`));
  });
});

describe("Cellosaurus", () => {
  it("gives the release, and each name that has one species", async () => {
    const { names, release } = await readCellosaurus(file(CELL_LINES));
    expect(release).toBe("1.5 of 01-May-2020");
    expect(names.map(({ text, taxid }) => `${text}=${taxid}`)).toEqual(["ZRK-77=10090", "Zork77=10090", "GRU-8=9606"]);
  });
});

describe("a synonym table", () => {
  it.each([
    "Q0ZZZ1\tZork, big|B3GNT2\nQ0ZZZ2\tGrue\n",
    "Zork, big|B3GNT2\tq0zzz1\nGrue\tQ0ZZZ2-2",
    '\ufeffMy names,,\r\n,,\r\nNote,Synonym,UniProt ID\r\nx,"Zork, big|B3GNT2",Q0ZZZ1\r\n,Grue , Q0ZZZ2\r\n',
    "accession;name;alias\nQ0ZZZ1;Zork, big;B3GNT2\nQ0ZZZ2;Grue;\n",
  ])("reads %j", async (content) => {
    const rows = await readSynonymTable(file(content));
    expect(rows.map(({ accession, names }) => [accession, ...names.map(({ text }) => text)])).toEqual([
      ["Q0ZZZ1", "Zork, big", "B3GNT2"],
      ["Q0ZZZ2", "Grue"],
    ]);
  });

  it.each([
    ["Q0ZZZ1\tZork\nTP53\tp53", 'line 2: "TP53" is not a UniProt accession'],
    ["Q0ZZZ1\t2-Sep", "a spreadsheet turned a name"],
    ["Q0ZZZ1\tZork\tseen in a talk", "more than 2 columns"],
    [Buffer.from("Q0ZZZ1\tZork\xb5", "latin1"), "not UTF-8"],
    ["accession\tsynonym\n", "holds no synonym"],
  ])("refuses bad input %#", async (content, cause) => {
    await expect(readSynonymTable(file(content))).rejects.toThrow(cause);
  });
});
