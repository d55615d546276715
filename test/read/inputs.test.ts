import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { expandInputs } from "../../src/read/inputs.ts";
import { LIMITS } from "../../src/read/limits.ts";
import { tarOf, zipOf } from "../support/documents.ts";
import { sampleResult } from "../support/results.ts";
import { scratchFolder } from "../support/scratch.ts";
import { written } from "../write/written.ts";
import { SAMPLES } from "./samples.ts";
import { jatsOf, outline, read, readAll, readPath } from "./support.ts";

const PNG = Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1");
const numbered = (pmid) => jatsOf("<p>Text.</p>", { pmid });
const citation = (pmid) =>
  `<PubmedArticle><MedlineCitation><PMID>${pmid}</PMID><Article><ArticleTitle>${"Title α. ".repeat(60)}</ArticleTitle>
  </Article></MedlineCitation></PubmedArticle>`;

async function itemsOf(...inputs) {
  const items = [];
  for await (const item of expandInputs(inputs)) items.push(item);
  return items;
}

describe("ids", () => {
  const withIds = (...types) => {
    const values = { pmid: "12", pmc: "34", doi: "10.1234/x" };
    const ids = types.map((type) => `<article-id pub-id-type="${type}">${values[type]}</article-id>`);
    return jatsOf("<p>Text.</p>", { pmid: "", meta: ids.join("") }).replace(/<article-id[^>]*><\/article-id>/, "");
  };

  test.each([
    [["doi", "pmc", "pmid"], "12"],
    [["doi", "pmc"], "PMC34"],
    [["doi"], "10.1234/x"],
    [[], "journal.pone.5"],
  ])("with %j it is %s", async (types, id) => {
    expect((await read(withIds(...types), "folder/journal.pone.5.jats.xml.gz")).id).toBe(id);
  });

  test("articles without ids in one file are numbered", async () => {
    expect((await readAll(`<pmc-articleset>${withIds()}${withIds()}</pmc-articleset>`, "set.xml")).ids).toEqual([
      "set#1",
      "set#2",
    ]);
  });

  describe.each(["bioc-xml", "bioc-json", "pubtator"])("our own %s", (format) => {
    test.each(["1001", "12", "PMC34", "10.1234/x", "my notes"])(
      "reads back with the id %s and its text",
      async (id) => {
        const result = sampleResult({ id });
        const article = await read(await written(format, [result]), "out");
        expect(article.id).toBe(id);
        if (format === "pubtator")
          expect(article.text.replace(/\s/g, " ")).toBe(result.article.text.replace(/\s/g, " "));
        else expect(outline(article)).toEqual(outline(result.article));
      },
    );
  });
});

describe("folders", () => {
  test("are read in sorted order, once, and what is no article is skipped", async () => {
    const others = { "fig.png": PNG, "data.csv": "a,b", "README.md": "# Read me", "p.json": '{"a":1}', ".git/x": "x" };
    const folder = scratchFolder({ "b/2.xml": numbered(2), "a.xml": numbered(1), ...others });
    symlinkSync(folder, join(folder, "b/loop"));
    expect(await readPath(folder)).toMatchObject({ ids: ["1", "2"], errors: [] });
    expect((await itemsOf(folder)).filter(({ kind }) => kind === "skipped")).toHaveLength(5);
  });

  test("a bad file gets one line with its name and cause, and the others are read", async () => {
    const bad = {
      "1.xml": "",
      "2.xml": numbered(2).slice(0, -20),
      "3.pdf": PNG,
      "4.xml": numbered(4).replace("</p>", ""),
    };
    const folder = scratchFolder({ ...bad, "5.xml": numbered(5) });
    const { ids, errors } = await readPath(folder);
    expect(ids).toEqual(["5"]);
    expect(errors.map((line) => line.slice(folder.length + 1))).toEqual([
      "1.xml: empty file",
      "2.xml: truncated XML: it ends inside an article",
      "3.pdf: binary data, in no known article format",
      expect.stringMatching(/^4\.xml: malformed XML near ".*Text.*"/),
    ]);
    expect((await readPath(join(folder, "6.xml"))).errors).toEqual([`${folder}/6.xml: no such file or folder`]);
  });
});

describe.each([
  ["tar.gz", (files) => gzipSync(tarOf(files))],
  ["zip", zipOf],
])("a %s archive", (ending, pack) => {
  test("gives its articles, named by their members, from a file as from memory", async () => {
    const bytes = pack({ "a/1.xml": numbered(1), "a/2.png": PNG, "a/3.xml.gz": gzipSync(numbered(3)), "a/4.xml": "" });
    const path = join(scratchFolder({ [`all.${ending}`]: bytes }), `all.${ending}`);
    const { articles, errors } = await readPath(path);
    expect(articles.map(({ source }) => source)).toEqual([`${path}:a/1.xml`, `${path}:a/3.xml.gz`]);
    expect(errors).toEqual([`${path}:a/4.xml: empty file`]);
    expect((await readAll(bytes, path)).articles).toEqual(articles);
  });

  test("of PMC's packages gives one article for each: the JATS, else the PDF", async () => {
    const files = { "PMC1/a.pdf": SAMPLES.pdf, "PMC1/b.nxml": numbered(1), "PMC1/c.docx": SAMPLES.docx };
    expect((await readAll(pack({ ...files, "PMC2/d.pdf": SAMPLES.pdf }))).ids).toEqual(["1", "d"]);
  });

  test("that is cut short says so", async () => {
    const { errors } = await readAll(pack({ "1.xml": numbered(1) }).subarray(0, -30), "cut");
    expect(errors).toEqual([expect.stringMatching(/^cut: truncated/)]);
  });
});

describe("a file of many records", () => {
  const pmids = Array.from({ length: 2000 }, (_, index) => `${index + 1}`);
  const baseline = `<PubmedArticleSet>${pmids.map(citation).join("\n")}</PubmedArticleSet>`;

  test("is handed on in small units before its end has arrived", async () => {
    const bytes = Buffer.from(baseline.repeat(2));
    let sent = 0;
    async function* stdin() {
      for (; sent < bytes.length; sent += 10_001) yield bytes.subarray(sent, sent + 10_001);
    }
    const { value } = await expandInputs(["-"], { stdin: stdin() })[Symbol.asyncIterator]().next();
    expect(value.unit.bytes.length).toBeLessThan(200_000);
    expect(sent).toBeLessThan(bytes.length / 2);
  });

  test("loses only its bad record", async () => {
    const { ids, errors } = await readAll(gzipSync(baseline.replace("<PMID>700</PMID>", "<PMID>700")));
    expect(ids).toEqual(pmids.filter((pmid) => pmid !== "700"));
    expect(errors).toEqual([expect.stringMatching(/^file: record 700: malformed XML/)]);
  });

  test("keeps the records before a cut", async () => {
    const { ids, errors } = await readAll(baseline.slice(0, -50));
    expect([ids.length, errors]).toEqual([1999, ["file: truncated XML: it ends inside an article"]]);
  });
});

describe("limits", () => {
  const declaring = (entities, text) => `<!DOCTYPE article [${entities}]>${jatsOf(`<p>${text}</p>`)}`;
  const levels = Array.from({ length: 9 }, (_, level) => `<!ENTITY e${level + 1} "${`&e${level};`.repeat(10)}">`);

  test.each([
    ["entities expand past the limit", () => declaring(`<!ENTITY e0 "ha">${levels.join("")}`, "&e9;")],
    ["entities expand past the limit", () => declaring('<!ENTITY a "&a;">', "&a;")],
    ["nested deeper than the limit", () => jatsOf(`${"<sec>".repeat(600)}${"</sec>".repeat(600)}`)],
    ["nested deeper than the limit", () => `<html>${"<div>".repeat(600)}`],
    ["nested deeper than the limit", () => `{"documents":${"[".repeat(600)}`],
    ["packed deeper than the limit", () => [1, 2, 3, 4, 5].reduce((bytes) => gzipSync(bytes), numbered(1))],
    ["unpacks to more than the limit", () => Buffer.concat(Array(70).fill(gzipSync("a".repeat(2 ** 20))))],
  ])("%s", async (cause, make) => {
    expect((await readAll(make())).errors).toEqual([expect.stringContaining(`file: ${cause}`)]);
  });

  test("a file above the size limit is refused by its size", async () => {
    const path = join(scratchFolder({ "a.pdf": SAMPLES.pdf }), "a.pdf");
    truncateSync(path, LIMITS.articleBytes + 1);
    expect((await readPath(path)).errors).toEqual([`${path}: larger than the limit of 128 MB for one article`]);
  });

  test("a document's own entities are expanded, and an external one is never loaded", async () => {
    const path = join(scratchFolder({ "other.txt": "Other" }), "other.txt");
    expect((await read(declaring('<!ENTITY k "kinase">', "A &k;."))).text).toBe("A kinase.");
    expect((await readAll(declaring(`<!ENTITY x SYSTEM "file://${path}">`, "&x;"))).errors).toEqual([
      "file: uses the external entity &x;, which is never loaded",
    ]);
  });
});
