import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { MARKER, pageUpdater } from "../../src/evaluate/paper/page.ts";
import { interlit, jats, jsonLines } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";

const [MDM2, P53, BRCA1] = ["Q00987", "P04637", "P38398"];
const OWN = ["--articles", "articles", "--gold", "gold.tsv"];

/** Articles that each show MDM2 and p53, in words that no shipped pattern has. */
function ownCorpus(count: number, moreGold = "") {
  const pmids = Array.from({ length: count }, (_, index) => 1001 + index);
  const article = (pmid: number) => jats(pmid, { claim: "Human MDM2 binds amid p53", paragraphs: 3 });
  return scratchFolder({
    ...Object.fromEntries(pmids.map((pmid) => [`articles/${pmid}.xml`, article(pmid)])),
    "gold.tsv": pmids.map((pmid) => `${pmid}\t${MDM2}\t${P53}\n`).join("") + moreGold,
  });
}

it("train label writes BioC, and says which pairs it lost and why", async () => {
  const cwd = ownCorpus(2, `1001\t${BRCA1}\t${P53}\n`);
  const { code, stdout } = await interlit(["train", "label", ...OWN, "--out", "corpus.xml", "--lost"], { cwd });
  expect(code).toBe(0);
  expect(stdout).toContain("2 of 3 gold pairs recovered");
  expect(stdout).toContain(`| 1001 | ${P53} | ${BRCA1} | a protein was not found in the text |`);
  expect(readFileSync(join(cwd, "corpus.xml"), "utf8").match(/<relation /g)).toHaveLength(10);
});

it("train label joins by file name an article that has only a DOI", async () => {
  const cwd = scratchFolder({
    "articles/PMID1001.xml": jats("10.1000/made-up").replace('"pmid"', '"doi"'),
    "gold.tsv": `1001\t${MDM2}\t${P53}\n`,
  });
  const { stdout } = await interlit(["train", "label", ...OWN, "--out", "corpus.xml"], { cwd });
  expect(stdout).toContain("1 of 1 gold pairs recovered");
});

it("train label names the faulty line of the gold, and writes nothing", async () => {
  const cwd = ownCorpus(1, "1001\tTP53\tMDM2\n");
  const { code, stderr } = await interlit(["train", "label", ...OWN, "--out", "corpus.xml"], { cwd });
  expect([code, stderr]).toEqual([1, 'interlit: gold.tsv: line 2: "TP53" is not a UniProt accession\n']);
  expect(existsSync(join(cwd, "corpus.xml"))).toBe(false);
});

it("train paper learns patterns that extract --models uses", async () => {
  const cwd = ownCorpus(12);
  expect((await interlit(["train", "paper", ...OWN, "--out", "own"], { cwd })).code).toBe(0);
  const extract = ["extract", "articles/1001.xml", "--preset", "s01", "--simplification", "without"];
  const { stdout } = await interlit([...extract, "--models", "own", "--format", "jsonl"], { cwd });
  expect(jsonLines(stdout)[0].interactions[0].evidence[0].rule).toBe(
    "[interactor1] {w-bind-verb-s} amid [interactor2]",
  );
});

it("train paper refuses too few articles", async () => {
  const { code, stderr } = await interlit(["train", "paper", ...OWN, "--out", "own"], { cwd: ownCorpus(3) });
  expect(code).toBe(2);
  expect(stderr).toContain("needs 10 articles with a gold pair in a sentence, and has 3");
});

it("evaluate positions prints the table and draws it", async () => {
  const cwd = ownCorpus(2);
  const { stdout } = await interlit(["evaluate", "positions", ...OWN, "--svg", "positions.svg"], { cwd });
  expect(stdout).toContain("| Results | 0 | 6 | 0 | 0 | 6 |");
  expect(readFileSync(join(cwd, "positions.svg"), "utf8")).toMatch(/^<svg .*<circle/s);
});

it("simplify shows each step, and matches a user's patterns and concepts", async () => {
  const cwd = scratchFolder({ "patterns.txt": "[interactor1] {hug} [interactor2]", "concepts.txt": "hug: binds" });
  const text = "RESULTS: We show that MDM2 directly binds the human p53 protein (Fig. 1).";
  const { stdout } = await interlit(["simplify", text, "--patterns", "patterns.txt", "--concepts", "concepts.txt"], {
    cwd,
  });
  expect(stdout).toMatch(/^1 deleted +MDM2 directly binds the human p53 protein\.$/m);
  expect(stdout).toMatch(/^3 heads +GENE0 binds GENE1\.$/m);
  expect(stdout).toMatch(/^match +MDM2 \+ .*p53.*: \[interactor1\] \{hug\} \[interactor2\]$/m);
});

it("rewrites a page below its marker only, and refuses a page without one", () => {
  const folder = scratchFolder({ "page.md": `Written.\n${MARKER}\nStale.\n`, "other.md": "Written.\n" });
  const positions = { title: "Fig. 3", columns: ["section", "all"], rows: [["Title", 7]] };
  pageUpdater(join(folder, "page.md"))({ tables: [], positions });
  const page = readFileSync(join(folder, "page.md"), "utf8");
  expect(page).toMatch(/^Written\.\n<!--.*\| Title \| 7 \|.*\(page-positions\.svg\)\n$/s);
  expect(page).not.toContain("Stale");
  expect(existsSync(join(folder, "page-positions.svg"))).toBe(true);
  expect(() => pageUpdater(join(folder, "other.md"))).toThrow("other.md: has no place for the tables");
});
