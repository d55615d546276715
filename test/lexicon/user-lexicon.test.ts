import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, describe, expect, it } from "vitest";
import { build } from "../../src/cli/lexicon.ts";
import { downloadSources } from "../../src/lexicon/download.ts";
import { openLexicon } from "../../src/lexicon/lexicon.ts";
import { buildUserLexicon, type UserSources } from "../../src/lexicon/user-lexicon.ts";
import { scratchFiles } from "../support/scratch-files.ts";
import { CELL_LINES, FLAT_ENTRIES, writeTaxdump } from "./made-up-sources.ts";

const { folder, file } = scratchFiles();
const { archive } = writeTaxdump(folder);
const FISSION_YEAST = "4896";
let built = 0;

async function lexiconOf(sources: UserSources) {
  const path = join(folder, `lexicon-${++built}.bin`);
  await buildUserLexicon(sources, path);
  return openLexicon(path);
}

describe("a user's lexicon", () => {
  it("holds the files' entries, with the built-in names of the same accessions", async () => {
    const fasta = file(">sp|P04637|P53_HUMAN Made-up name OS=Homo sapiens GN=NEWSYM\nM\n");
    const synonyms = file("accession,synonym,taxid\nQ0ZZY1,Frobozz,\nQ0ZZZ9,Xyzzy,10090\n");
    const lexicon = await lexiconOf({ uniprot: [file(FLAT_ENTRIES), fasta], synonyms: [synonyms], taxdump: archive });
    const best = (name: string) => lexicon.search(name, { limit: 1 })[0];
    expect(best("Frobozz")).toMatchObject({ accession: "Q0ZZZ1", symbol: "ZORK1" });
    expect(best("Xyzzy")).toMatchObject({ accession: "Q0ZZZ9", species: "Mus musculus" });
    expect(best("TP53")).toMatchObject({ accession: "P04637", symbol: "NEWSYM", taxid: 9606 });
    expect(best("gruA")).toMatchObject({ species: "Zorkella imaginaria" });
    expect(lexicon.find("P04637")?.popularity).toBe(openLexicon().find("P04637")?.popularity);
    expect(lexicon.entry("Q00987")).toBeUndefined();
  });

  it("is the built-in one plus the synonyms, given nothing else", async () => {
    const lexicon = await lexiconOf({ synonyms: [file("P04551\tFrobozz\n")], taxa: [FISSION_YEAST] });
    const builtIn = openLexicon();
    expect(lexicon.search("Frobozz", { limit: 1 })).toMatchObject([builtIn.entry("P04551")]);
    expect(lexicon.entryCount(Number(FISSION_YEAST))).toBe(builtIn.entryCount(Number(FISSION_YEAST)));
    expect(lexicon.find("P04551")?.context).toEqual(builtIn.find("P04551")?.context);
    expect(lexicon.taxonomy.find("lion")).toBe(9689);
    expect(lexicon.releases).toMatchObject(builtIn.releases);
  });

  it("refuses a synonym of an entry that it lacks", async () => {
    const sources = {
      uniprot: [file(FLAT_ENTRIES)],
      trembl: ["mouse"],
      synonyms: [file("A0A000ZZZ2\tGrue\n")],
      taxdump: archive,
    };
    await expect(lexiconOf(sources)).rejects.toThrow("line 1: A0A000ZZZ2 is not in the lexicon");
  });

  it("never replaces a file that is no lexicon", async () => {
    const table = file("P04637\tFrobozz\n");
    await expect(build({ out: table, synonyms: [table] })).rejects.toThrow("exists and is no lexicon");
    expect(readFileSync(table, "utf8")).toBe("P04637\tFrobozz\n");
  });
});

describe("downloading", async () => {
  const bodies: Record<string, string | Buffer> = {
    "/kb/reldate.txt":
      "UniProt Knowledgebase Release 2020_01 consists of:\nUniProtKB/Swiss-Prot Release 2020_01 of 26-Feb-2020\n",
    "/kb/uniprot_sprot.dat.gz": gzipSync(FLAT_ENTRIES),
    "/taxdump.tar.gz": readFileSync(archive),
    "/cellosaurus.txt": CELL_LINES,
    "/api/uniprotkb/stream":
      "Entry\tReviewed\tGene Names (primary)\tOrganism (ID)\nA0A000ZZZ3\tunreviewed\tGrue3\t10090\n",
  };
  const requests: URL[] = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url ?? "", "http://localhost");
    const isFirst = !requests.some(({ pathname }) => pathname === url.pathname);
    requests.push(url);
    if (url.pathname === "/cellosaurus.txt" && isFirst) response.writeHead(503, { "retry-after": "0" }).end();
    else if (url.pathname === "/cut")
      response.writeHead(200, { "content-length": 99, "retry-after": "0" }).write("x", () => response.destroy());
    else response.writeHead(url.pathname in bodies ? 200 : 404).end(bodies[url.pathname]);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  afterAll(() => void server.close());
  const base = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const addresses = {
    uniprotUrl: `${base}/kb/`,
    uniprotApiUrl: `${base}/api`,
    taxdumpUrl: `${base}/taxdump.tar.gz`,
    cellosaurusUrl: `${base}/cellosaurus.txt`,
  };
  const downloads = scratchFiles().folder;

  it("gets every source, waits out a busy server, and records the releases", async () => {
    const lexicon = await lexiconOf(await downloadSources(downloads, addresses, [10090], () => {}));
    expect(requests.at(-1)?.searchParams.get("query")).toBe("(taxonomy_id:10090) AND (reviewed:false)");
    expect(lexicon.find("A0A000ZZZ3")).toMatchObject({ reviewed: false, symbol: "Grue3" });
    expect(lexicon.releases).toMatchObject({
      "UniProtKB (uniprot_sprot.dat.gz)": "2020_01 of 26-Feb-2020",
      Cellosaurus: "1.5 of 01-May-2020",
    });
  });

  it.each([
    ["/missing", "/missing: the server answered 404"],
    ["/cut", "/cut: "],
  ])("fails on %s, and leaves no half file", async (path, message) => {
    await expect(downloadSources(downloads, { ...addresses, taxdumpUrl: base + path }, [], () => {})).rejects.toThrow(
      message,
    );
    expect(readdirSync(downloads).filter((name) => name.endsWith(".partial"))).toEqual([]);
  });
});
