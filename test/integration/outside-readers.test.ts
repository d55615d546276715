import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { MI } from "../../src/write/mi-terms.ts";
import { sharedFile } from "../support/interlit.ts";
import { awkwardResults, sampleResult } from "../support/results.ts";
import { written } from "../write/written.ts";

/** The standards' own files are not ours to ship, so these checks need them beside the repository. */
const XSD = sharedFile("data/articles/psi-mi-formats/xsd/MIF254.xsd");
const DTD = sharedFile("data/articles/psi-mi-formats/bioc/BioC.dtd");
const VOCABULARY = sharedFile("data/vocabularies/psi-mi/psi-mi.obo.gz");

const folder = mkdtempSync(join(tmpdir(), "interlit-readers-"));
afterAll(() => rmSync(folder, { recursive: true }));

const results = [
  sampleResult(),
  { ...sampleResult({ id: "draft" }), interactions: [] },
  ...fc.sample(awkwardResults, 20),
];
const total = (count) => results.reduce((sum, result) => sum + count(result), 0);
const expected = [
  results.length,
  total(({ mentions, species }) => mentions.length + species.length),
  total(({ interactions }) => interactions.length),
];

async function fileOf(format) {
  const path = join(folder, format);
  writeFileSync(path, await written(format, results));
  return path;
}

/** Runs a script that prints JSON, with the path of our output as its argument. */
async function python(format, script) {
  const program = process.env.INTERLIT_PYTHON ?? "python3";
  return JSON.parse(
    execFileSync(program, ["-c", `import json, sys\n${script}`, await fileOf(format)], { encoding: "utf8" }),
  );
}

describe("xmllint", () => {
  const xmllint =
    (...args) =>
    () =>
      execFileSync("xmllint", ["--noout", "--nonet", ...args], { stdio: "pipe" });

  test.skipIf(!XSD)("validates PSI-MI XML against the 2.5.4 schema", async () => {
    expect(xmllint("--schema", XSD, await fileOf("psi-xml"))).not.toThrow();
    expect(xmllint("--schema", XSD, await fileOf("graphml"))).toThrow();
  });

  test.skipIf(!DTD)("validates BioC XML against its DTD", async () => {
    expect(xmllint("--dtdvalid", DTD, await fileOf("bioc-xml"))).not.toThrow();
  });
});

describe("PyPI's bioc", () => {
  test.each([
    ["bioc-xml", "biocxml"],
    ["bioc-json", "biocjson"],
  ])("reads %s and finds every annotation at its offset", async (format, module) => {
    const script = `
import bioc
from bioc import ${module}
collection = ${module}.load(open(sys.argv[1], "rb"))
bioc.validate(collection)
documents = collection.documents
annotations = [a for d in documents for p in d.passages for a in p.annotations]
print(json.dumps([len(documents), len(annotations), sum(len(d.relations) for d in documents)]))`;
    expect(await python(format, script)).toEqual(expected);
  });

  test("reads PubTator", async () => {
    const script = `
from bioc import pubtator
d = pubtator.load(open(sys.argv[1], encoding="utf8"))[0]
print(json.dumps([[d.text[a.start:a.end] == a.text for a in d.annotations], [r.id1 for r in d.relations]]))`;
    const [matches, firstMembers] = await python("pubtator", script);
    expect(matches).toEqual(Array(12).fill(true));
    expect(firstMembers).toEqual(["uniprot:P04637", "uniprot:P49841"]);
  });
});

test.each([
  ["graphml", "networkx.read_graphml(sys.argv[1])"],
  ["cytoscape", 'networkx.cytoscape_graph(json.load(open(sys.argv[1], "rb")))'],
])("networkx reads %s", async (format, read) => {
  const script = `
import networkx
graph = ${read}
print(json.dumps([graph.is_directed(), graph.nodes["P04637"], graph.edges["Q00987", "P04637"]]))`;
  expect(await python(format, script)).toMatchObject([
    false,
    { name: "TP53", taxid: 9606 },
    { score: 0.93, article_count: 1 },
  ]);
});

test.skipIf(!VOCABULARY)("every PSI-MI id has its name in the vocabulary, and none is obsolete", () => {
  const stanzas = gunzipSync(readFileSync(VOCABULARY)).toString().split("[Term]");
  for (const { id, name } of Object.values(MI)) {
    const stanza = stanzas.find((text) => text.startsWith(`\nid: ${id}\n`));
    const names = [...stanza.matchAll(/^name: (.*)|^synonym: "(.*?)" EXACT/gm)].map((match) =>
      (match[1] ?? match[2]).toLowerCase(),
    );
    expect(names, id).toContain(name);
    expect(stanza).not.toContain("is_obsolete");
  }
});
