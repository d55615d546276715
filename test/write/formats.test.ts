import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../src/assets/paths.ts";
import { formatForPath, OUTPUT_FORMATS, openWriter } from "../../src/write/index.ts";
import { sampleResult } from "../support/results.ts";
import { elementsOf, rowsOf, written } from "./written.ts";

const sample = sampleResult();
const nothing = { ...sampleResult({ id: "1002" }), interactions: [], triage: 0.2 };

describe("the table of formats", () => {
  test.each([
    ["x.mitab", "mitab27"],
    ["x.json", "json"],
    ["dir.tsv/X.BIOC.JSON", "bioc-json"],
    ["x.bioc.xml", "bioc-xml"],
    ["x.xml", "psi-xml"],
    ["x.docx", undefined],
  ])("%s is %s", (path, format) => expect(formatForPath(path)).toBe(format));

  test("an unknown format is a usage error that lists the known ones", async () => {
    await expect(openWriter("xls")).rejects.toMatchObject({ name: "UsageError", message: /mitab27/ });
  });

  test.each(OUTPUT_FORMATS.map(({ name }) => name))(
    "%s gives the same text through a worker's message",
    async (name) => {
      const writer = await openWriter(name);
      const document = writer.createDocument();
      const chunks = [sample, nothing].map((result) => structuredClone(writer.render(result)));
      const text = document.begin() + chunks.map((chunk) => document.add(chunk)).join("") + document.end();
      expect(text).toBe(await written(name, [sample, nothing]));
    },
  );

  test.each([
    "tsv",
    "csv",
    "bc-ipt",
    "bc-int",
    "mitab25",
    "mitab27",
    "psi-xml",
    "sda",
    "indra",
    "sif",
    "graphml",
    "cytoscape",
  ])("%s leaves out negated statements and families", async (name) =>
    expect(await written(name, [sample])).toBe(await written(name, [{ ...sample, otherInteractions: [] }])),
  );

  test.each(["json", "bioc-json", "indra", "cytoscape"])(
    "%s is JSON however many articles have pairs",
    async (name) => {
      for (const results of [[], [nothing], [nothing, sample, nothing, sample]]) {
        expect(JSON.parse(await written(name, results))).toBeTypeOf("object");
      }
    },
  );
});

describe("table", () => {
  test("shows each pair with its best sentence, method and place", async () => {
    expect(await written("table", [sample, nothing], { columns: 80 })).toMatchInlineSnapshot(`
      "1001: A made-up 𝒚 study of p53
        #  Score  Protein A       UniProt  Protein B           UniProt  Species
        1  0.93   p53 (TP53)      P04637   MDM2                Q00987   H. sapiens
           "MDM2 co-precipitated with "wild-type" p53 (Fig. 2A; P < 0.05)."
           by coimmunoprecipitation, two hybrid [results, Figure 2A; 1 more sentence]
        2  0.61   GSK-3β (GSK3B)  P49841   β-catenin (CTNNB1)  P35222   H. sapiens
           "GSK-3β phosphorylated β-catenin in vitro."
           by protein kinase assay [results]
        Also stated, but with no accession: p53 with Ras (a family).

      1002: A made-up 𝒚 study of p53
        No interactions found (--format html shows 2 weaker or negated candidates).
        Also stated, but with no accession: p53 with Ras (a family).
      "
    `);
  });

  test("names a retraction and the pairs that a database lacks", async () => {
    const result = sampleResult({ retraction: "Retracted in 2021" });
    result.interactions[1].known = false;
    const table = await written("table", [result]);
    expect(table).toContain("RETRACTED: Retracted in 2021");
    expect(table).toMatch(/P35222.*NEW\n/);
  });

  test("quotes a huge sentence only around the two names", async () => {
    const result = sampleResult();
    const [evidence] = result.interactions[0].evidence;
    evidence.text += " and so on".repeat(500_000);
    evidence.end = evidence.start + evidence.text.length;
    expect((await written("table", [result])).length).toBeLessThan(1500);
  });

  test("quotes an affirming sentence, even if a negated one scores higher", async () => {
    const result = sampleResult();
    result.interactions[0].evidence[0].assertion = "negated";
    expect(await written("table", [result])).toContain('"In human cells p53 binds MDM2."');
  });
});

test("jsonl has a whole result a line, also for an article with no pair", async () => {
  const lines = (await written("jsonl", [sample, nothing])).trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toEqual([sample, nothing]);
});

test("csv has a row a pair, and a mark that tells spreadsheets its encoding", async () => {
  const text = await written("csv", [sample]);
  expect(text[0]).toBe("\ufeff");
  expect(parse(text, { bom: true, columns: true })).toMatchObject([
    {
      article: "1001",
      accession_a: "P04637",
      methods: "coimmunoprecipitation; two hybrid",
      evidence: sample.interactions[0].evidence[0].text,
    },
    { name_a: "GSK-3β", score: "0.61" },
  ]);
});

describe("BioCreative", () => {
  test("pairs and proteins are ranked within their article", async () => {
    expect(await written("bc-ipt", [sample, nothing])).toBe(
      "1001\tP04637\tQ00987\t1\t0.930000\n1001\tP49841\tP35222\t2\t0.610000\n",
    );
    expect(rowsOf(await written("bc-int", [sample])).map((row) => row.slice(1, 3).join())).toEqual([
      "P04637,1",
      "Q00987,2",
      "P49841,3",
      "P35222,4",
    ]);
  });

  test("articles are ranked within their class, the surest first", async () => {
    const results = [0.2, 0.6, 0, 0.9].map((triage, index) => ({ ...sampleResult({ id: `${index}` }), triage }));
    expect(await written("bc-act", results)).toBe(
      "3\t1\t1\t0.900000\n1\t1\t2\t0.600000\n2\t0\t1\t1.000000\n0\t0\t2\t0.800000\n",
    );
  });

  test("a confidence is never zero", async () => {
    const result = sampleResult();
    result.interactions[1].score = 0;
    expect(Number(rowsOf(await written("bc-ipt", [result]))[1][4])).toBeGreaterThan(0);
  });
});

test("docs/output.md gives every format and ending", () => {
  const page = readFileSync(packagePath("docs/output.md"), "utf8");
  const names = OUTPUT_FORMATS.flatMap(({ name, endings }) => [name, ...endings]);
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});

describe("PSI-MI", () => {
  test("MITAB has a row an experiment, marked as text-mined", async () => {
    const [, first, ...others] = rowsOf(
      await written("mitab27", [sampleResult({ firstAuthor: "Placeholder", doi: "10.1/a(b)" })]),
    );
    expect(others.map((row) => row[6])).toEqual([
      'psi-mi:"MI:0018"(two hybrid)',
      'psi-mi:"MI:0424"(protein kinase assay)',
    ]);
    expect(others[1].slice(16, 18)).toEqual(['psi-mi:"MI:0501"(enzyme)', 'psi-mi:"MI:0502"(enzyme target)']);
    expect(first.filter((cell) => cell !== "-")).toMatchInlineSnapshot(`
      [
        "uniprotkb:P04637",
        "uniprotkb:Q00987",
        "uniprotkb:TP53(gene name)|unknown:p53(author assigned name)",
        "uniprotkb:MDM2(gene name)|unknown:MDM2(author assigned name)",
        "psi-mi:"MI:0019"(coimmunoprecipitation)",
        "Placeholder et al. (2020)",
        "pubmed:1001|doi:"10.1/a(b)"",
        "taxid:9606(Homo sapiens)",
        "taxid:9606(Homo sapiens)",
        "psi-mi:"MI:0915"(physical association)",
        "psi-mi:"MI:1056"(text-mining)",
        "interlit-text-mining:0.93",
        "psi-mi:"MI:0499"(unspecified role)",
        "psi-mi:"MI:0499"(unspecified role)",
        "psi-mi:"MI:0498"(prey)",
        "psi-mi:"MI:0496"(bait)",
        "psi-mi:"MI:0326"(protein)",
        "psi-mi:"MI:0326"(protein)",
        "text-mining:text-mined by interlit 0.0.0, not reviewed|figure legend:Figure 2A|comment:"MDM2 co-precipitated with \\"wild-type\\" p53 (Fig. 2A; P < 0.05)."|comment:"host: HeLa"",
        "taxid:9606(Homo sapiens)",
        "false",
      ]
    `);
  });

  test("in a self-interaction one copy is the bait and the other the prey", async () => {
    const result = sampleResult();
    result.interactions[0].b = 0;
    result.interactions[0].experiments[0].bait = 0;
    expect(
      rowsOf(await written("mitab27", [result]))[1]
        .slice(18, 20)
        .join(),
    ).toMatch(/bait.*prey/);
  });

  test("only a self-interaction has the stoichiometry of a homo-oligomer", async () => {
    const result = sampleResult();
    result.interactions[0].b = 0;
    const [, ...rows] = rowsOf(await written("mitab27", [result]));
    expect(rows.map((row) => row.slice(38, 40).join())).toEqual(["0,0", "0,0", "-,-"]);
  });

  test("a structured abstract gives a reaction's verb only where the enzyme is known", async () => {
    const result = sampleResult();
    const [experiment] = result.interactions[1].experiments;
    experiment.type = { id: "MI:0217", name: "phosphorylation reaction" };
    expect(await written("sda", [result])).toContain("(uniprotkb:P49841) phosphorylates (MI:0217) β-catenin");
    experiment.enzyme = undefined;
    expect(await written("sda", [result])).toContain("enzymatically reacts (MI:0217) with");
  });

  test("XML ids are unique across articles, and every reference resolves", async () => {
    const elements = elementsOf(await written("psi-xml", [sample, nothing, sampleResult({ id: "draft" })]));
    const named = (name) => elements.filter((element) => element.name === name);
    const idsOf = (name) => named(name).map(({ attributes }) => attributes.id);
    const ids = ["experimentDescription", "interactor", "interaction", "participant"].flatMap(idsOf);
    expect(named("entry")).toHaveLength(2);
    expect(new Set(ids).size).toBe(2 * (3 + 4 + 3 + 6));
    expect(named("experimentRef").map(({ text }) => text)).toEqual(idsOf("experimentDescription"));
    expect(new Set(named("interactorRef").map(({ text }) => text))).toEqual(new Set(idsOf("interactor")));
  });

  test("a structured abstract puts the bait or enzyme first", async () => {
    expect(await written("sda", [sample])).toMatchInlineSnapshot(`
      "Structured summary of 1001 (text-mined by interlit 0.0.0, not reviewed)
      MDM2 (uniprotkb:Q00987) physically interacts (MI:0915) with p53 (uniprotkb:P04637) by coimmunoprecipitation (MI:0019)
      p53 (uniprotkb:P04637) physically interacts (MI:0915) with MDM2 (uniprotkb:Q00987) by two hybrid (MI:0018)
      GSK-3β (uniprotkb:P49841) enzymatically reacts (MI:0414) with β-catenin (uniprotkb:P35222) by protein kinase assay (MI:0424)
      "
    `);
  });
});

describe("networks", () => {
  const swapped = sampleResult({ id: "1003", retraction: "Retracted" });
  Object.assign(swapped.interactions[0], { a: 1, b: 0, score: 0.99 });

  test("a pair is one edge whichever way round its articles give it", async () => {
    expect(await written("sif", [sample, swapped])).toBe("P04637\tpp\tQ00987\nP35222\tpp\tP49841\n");
    const { nodes, edges } = JSON.parse(await written("cytoscape", [sample, swapped])).elements;
    expect(nodes).toHaveLength(4);
    expect(edges[0].data).toMatchObject({
      score: 0.99,
      articles: "1001|1003",
      retracted_articles: "1003",
      evidence_article: "1003",
    });
  });

  test("the report draws each edge as a link to its evidence, and lists what is not reported", async () => {
    const html = await written("html", [sample, swapped]);
    const anchors = [...html.matchAll(/href="#([^"]+)"/g)].map(([, anchor]) => anchor);
    expect(anchors).toHaveLength(2);
    for (const anchor of anchors) expect(html).toContain(`<li id="${anchor}"`);
    expect(html).toContain("<mark>MDM2</mark> did not bind <mark>β-catenin</mark>.");
    expect(html).not.toMatch(/NaN|\ssrc=|<link/);
  });
});
