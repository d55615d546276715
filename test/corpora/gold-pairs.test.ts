import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { readGoldPairs } from "../../src/corpora/gold-pairs.ts";
import { scratchFiles } from "../support/scratch-files.ts";

const { file } = scratchFiles();
const mitab = (cells: Record<number, string>) =>
  Array.from({ length: 42 }, (_, column) => ({ 8: "imex:IM-1|pubmed:11", ...cells })[column] ?? "-").join("\t");

describe("readGoldPairs", () => {
  it.each([
    "12345678\tQ0ZZZ2\tQ0ZZZ1\n12345678\tQ0ZZZ1\tQ0ZZZ2-3\n",
    '\ufeffOur gold,,\r\nPMID,Protein A,Protein B\r\n"12,345,678",q0zzz1,Q0ZZZ2\r\n,,\r\n',
    Buffer.from("\ufeffPMID:12345678;Q0ZZZ1;Q0ZZZ2", "utf16le"),
    "# a comment\n12345678.0 Q0ZZZ1  Q0ZZZ2",
  ])("reads table %#", async (content) => {
    expect([...(await readGoldPairs(file(content)))]).toEqual([["12345678", [["Q0ZZZ1", "Q0ZZZ2"]]]]);
  });

  it("reads MITAB's positive rows between proteins", async () => {
    const rows = [
      mitab({ 0: "ID(s) interactor A", 1: "ID(s) interactor B" }),
      mitab({
        0: "uniprotkb:Q0ZZZ2-PRO_0000001",
        1: "intact:EBI-1",
        3: "uniprotkb:B3GNT2(gene name)|uniprotkb:Q0ZZZ1",
      }),
      mitab({ 0: "uniprotkb:Q0ZZZ1", 1: "uniprotkb:Q0ZZZ3", 35: "true" }),
      mitab({ 0: "uniprotkb:Q0ZZZ1", 1: 'chebi:"CHEBI:1"' }),
      mitab({ 0: "entrez gene/locuslink:1", 2: "uniprot/swiss-prot:Q0ZZZ4", 8: "doi:10.1000/x" }),
    ];
    expect([...(await readGoldPairs(file(gzipSync(rows.join("\n")), "gold.mitab.gz")))]).toEqual([
      ["11", [["Q0ZZZ1", "Q0ZZZ2"]]],
      ["10.1000/x", [["Q0ZZZ4", "Q0ZZZ4"]]],
    ]);
  });

  it("says how many MITAB rows it left out, and where", async () => {
    const pair = { 0: "uniprotkb:Q0ZZZ1", 1: "uniprotkb:Q0ZZZ2" };
    const rows = [mitab(pair), mitab({ ...pair, 1: "intact:EBI-1" }), mitab({ ...pair, 8: "-" })];
    const messages = [];
    await readGoldPairs(file(rows.join("\n")), (message) => messages.push(message));
    expect(messages).toEqual([expect.stringMatching(/rows left out .*: 2, the first on line 2$/)]);
  });

  it.each([
    [mitab({ 0: "uniprotkb:Q0ZZZ1", 1: "uniprotkb:Q0ZZZ2", 8: "-" }), "no row cites"],
    ["", "holds no pair"],
    ["1\tTP53\tMDM2", 'line 1: "TP53" is not a UniProt accession'],
    ["1\tQ0ZZZ1\tQ0ZZZ2\n\tQ0ZZZ1\tQ0ZZZ3", "line 2: names no article"],
    ["1\tQ0ZZZ1\tQ0ZZZ2\n#N/A\tQ0ZZZ1\tQ0ZZZ3", "line 2: names no article"],
    ["a,pmid,b\nQ0ZZZ1,1,Q0ZZZ2", "column must come first"],
    ["1.23E+07\tQ0ZZZ1\tQ0ZZZ2", "a spreadsheet rounded"],
    ["PK\u0003\u0004\0\0", "not a text file"],
  ])("refuses %j", async (content, cause) => {
    await expect(readGoldPairs(file(content))).rejects.toThrow(cause);
  });
});
