import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { INPUT_FORMATS } from "../../src/read/index.ts";
import { docxOf } from "../support/documents.ts";
import { ABSTRACT, FINDING, SAMPLES, TITLE, wordParagraph } from "./samples.ts";
import { jatsOf, marksOf, outline, prose, read, readAll, sectionOf } from "./support.ts";

describe.each(INPUT_FORMATS)("%s", (format) => {
  const sample = SAMPLES[format];
  const isAbstract = format === "pubmed" || format === "pubtator";

  test("is recognised without a file ending, and gives title, abstract, findings and captions", async () => {
    const article = await read(sample);
    expect(article).toEqual(await read(sample, "file", format));
    expect(outline(article)[0]).toBe(`title title: ${TITLE}`);
    expect(sectionOf(article, ABSTRACT)).toBe("abstract");
    expect(sectionOf(article, FINDING)).toBe(isAbstract ? "abstract" : "results");
    if (!isAbstract) expect(outline(article)).toContain("results figure-caption [Figure 1]: A blot.");
    expect(article.text).not.toMatch(/cited work|Home|menu/);
    expect(article.id).toBe(["pdf", "docx", "text"].includes(format) ? "file" : "10001");
  });

  test("reads the same when gzipped", async () => {
    expect(await read(gzipSync(sample))).toEqual(await read(sample));
  });

  if (typeof sample === "string") {
    test("reads the same with a byte-order mark, CRLF line ends or in UTF-16", async () => {
      const saved = `\ufeff${sample.replaceAll("\n", "\r\n")}`;
      expect(await read(saved)).toEqual(await read(sample));
      expect(await read(Buffer.from(saved, "utf16le"))).toEqual(await read(sample));
    });
  }
});

describe("JATS", () => {
  const textOf = async (paragraph) => (await read(jatsOf(`<p>${paragraph}</p>`))).text;

  test.each([
    ["p53<sup>12</sup> binds", "p53 [12] binds"],
    ['MDM2<sup><xref ref-type="bibr">3</xref>,<xref ref-type="bibr">4</xref></sup> binds', "MDM2 [3,4] binds"],
    ["p27<sup>Kip1</sup>, Ca<sup>2+</sup> and Ser<sup>473</sup>", "p27Kip1, Ca2+ and Ser473"],
    ["Bcl-x<sub>L</sub> and Rad51<sub>1-100</sub>", "Bcl-xL and Rad51 1-100"],
    ["(\n  <bold>A</bold>\n  –\n  <bold>C</bold>\n  ) GST-\n  <italic>Cdc6</italic>\n  binds", "(A–C) GST-Cdc6 binds"],
    ["10<sup>6</sup> cells", "10^6 cells"],
    ["PKC&alpha;, TGF-&bgr; and NF-&#954;B", "PKCα, TGF-β and NF-κB"],
    ["speci\ufb01c\u00a0 bind\u00ading", "specific binding"],
  ])("%s reads as %s", async (markup, text) => {
    expect(await textOf(markup)).toBe(text);
  });

  test("links become marks", async () => {
    const links =
      '[<xref ref-type="bibr">3</xref>] (<xref ref-type="fig">Fig. 2A</xref>; <xref ref-type="table">Table 1</xref>)';
    expect(marksOf(await read(jatsOf(`<p>It binds ${links}.</p>`)))).toEqual([
      "citation 3",
      "figure Fig. 2A",
      "table Table 1",
    ]);
  });

  test("a figure or table inside a paragraph follows it, and the sentence stays whole", async () => {
    const table = `<table-wrap><label>Table 1</label><caption><title>Partners</title><p>By mass.</p></caption>
      <table><tr><th>Bait</th><th>Prey</th></tr><tr><td>AKT1</td><td><p>BAD</p></td></tr></table></table-wrap>`;
    const article = await read(jatsOf(`<p>It binds <fig><caption><p>No label.</p></caption></fig>${table}BAD.</p>`));
    expect(outline(article)).toEqual([
      "body paragraph: It binds BAD.",
      "body figure-caption: No label.",
      "body table-caption [Table 1]: Partners. By mass.",
      "body table [Table 1]: Bait\tPrey\nAKT1\tBAD",
    ]);
  });

  test("a figure that stands apart belongs to the section that cites it", async () => {
    const figure = (number) => `<fig><label>${number}</label><caption><p>Legend ${number}.</p></caption></fig>`;
    const body = `<sec><title>Results</title><p>See Fig. 1.</p></sec><sec><title>Discussion</title><p>See Fig. 2.</p></sec>`;
    const article = await read(jatsOf(body, { rest: `<floats-group>${figure(1)}${figure(2)}</floats-group>` }));
    expect([sectionOf(article, "Legend 1"), sectionOf(article, "Legend 2")]).toEqual(["results", "discussion"]);
  });

  test("peer review is left out, and a lay summary is no abstract", async () => {
    const meta = '<abstract><p>Ours.</p></abstract><abstract abstract-type="executive-summary"><p>Lay.</p></abstract>';
    const rest = "<sub-article><body><p>Referee.</p></body></sub-article>";
    expect(outline(await read(jatsOf("", { meta, rest })))).toEqual([
      "abstract paragraph: Ours.",
      "back paragraph: Lay.",
    ]);
  });

  test("a reference list's tag inside a comment cuts nothing", async () => {
    const rest = "<back><ref-list><ref>Cited.</ref></ref-list></back>";
    expect((await read(jatsOf("<!-- <ref-list> --><p>Kept.</p>", { rest }))).text).toBe("Kept.");
  });

  test("a retraction is recorded", async () => {
    const meta = '<related-article related-article-type="retraction-forward">Cell 1:2</related-article>';
    expect((await read(jatsOf("<p>Text.</p>", { meta }))).metadata.retraction).toBe("Retracted: Cell 1:2");
  });

  test("a declared encoding is obeyed, and an undeclared one is named as the fault", async () => {
    const xml = jatsOf("<p>5 µg</p>");
    expect((await read(Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${xml}`, "latin1"))).text).toBe("5 µg");
    expect((await readAll(Buffer.from(xml, "latin1"))).errors[0]).toMatch(/not valid UTF-8.*save it as UTF-8/);
  });
});

describe("HTML", () => {
  test("boxes around the article, and a figure's second copy, are left out", async () => {
    const figure = `<figure><figcaption>Figure 1. ${prose("Legend")}</figcaption><a>Download figure</a></figure>`;
    const { text } = await read(`<html><body><div class="sidebar"><p>Related reading</p></div><div class="has-sidebar">
      <h1>${TITLE}</h1><p>${prose("AKT1")}</p>${figure}<p>${prose("BAD")}</p>${figure}
      <div class="ref-list"><p>A cited work</p></div></div><footer>Contact us</footer></body></html>`);
    expect(text).toBe([TITLE, prose("AKT1"), prose("Legend"), prose("BAD")].join("\n"));
  });

  test("a reference that pops up from a citation does not break the sentence", async () => {
    const citation = '<span><a href="#bib1">Lee, 2004</a><div class="js--hidden"><p>A cited work</p></div></span>';
    const sentence = `As it was once said of AKT1 (${citation}), it binds (<button>Fig. 1</button>).`;
    const { text } = await read(`<html><body><button>Menu</button><div>${sentence}</div><div hidden>Folded.</div>`);
    expect(text).toBe("As it was once said of AKT1 (Lee, 2004), it binds (Fig. 1).\nFolded.");
  });

  test("a title, an abstract and a short section outside the main element are found", async () => {
    const body = Array.from({ length: 40 }, (_, index) => `<p>${prose(`P${index}`)}</p>`).join("");
    const article = await read(`<html><body><header><h1>${TITLE}</h1></header>
      <div class="abstract"><p>${prose("Summed")}</p></div><main><h2>Results</h2>${body}</main><div><h2>Methods</h2><p>${prose("Buffer")}</p></div></body></html>`);
    expect(sectionOf(article, "Buffer")).toBe("methods");
    expect([article.metadata.title, sectionOf(article, "Summed"), sectionOf(article, "P0")]).toEqual([
      TITLE,
      "abstract",
      "results",
    ]);
  });
});

describe("Markdown", () => {
  test("emphasis, links, scripts and tables lose their markup", async () => {
    const article = await read(
      "*E. coli* [RecA](http://a.example) binds Ca^2+^.\n\n| A | B |\n|---|---|\n| c | d |",
      "a.md",
    );
    expect(outline(article)).toEqual(["body paragraph: E. coli RecA binds Ca2+.", "body table: A\tB\nc\td"]);
  });

  test("no-break spaces are spaces", async () => {
    expect(await read(SAMPLES.markdown.replaceAll(" ", "\u00a0"), "a.md")).toEqual(
      await read(SAMPLES.markdown, "a.md"),
    );
  });

  test("a legend in an image's description is a caption, and a mere name is nothing", async () => {
    const article = await read(
      `![logo](a.png)\n\n![Figure 2. ${prose("AKT1")}](data:image/svg+xml;base64,AAAA)`,
      "a.md",
    );
    expect(outline(article)).toEqual([`body figure-caption [Figure 2]: ${prose("AKT1")}`]);
  });
});

test.each([
  ["{\\rtf1 Text}", "an RTF file; save it as DOCX"],
  ["From: <Saved by Blink>\nText", "a web archive; save the page as HTML"],
  ['<?xml version="1.0"?><svg/>', "XML of an unknown kind, with the root <svg>"],
])("%s is not taken for plain text", async (content, cause) => {
  expect((await readAll(content)).errors).toEqual([`file: ${cause}`]);
});

describe("DOCX", () => {
  const run = (text, properties = "") =>
    `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

  test("tracked changes are accepted, and hidden text and field codes are left out", async () => {
    const runs = `${run("AK")}${run("T1 ")}<w:del>${run("never ")}</w:del><w:ins>${run("binds ")}</w:ins>
      ${run("secret", "<w:vanish/>")}<w:r><w:instrText>ADDIN EN.CITE</w:instrText></w:r>${run("BAD.")}`;
    expect((await read(docxOf(`<w:p>${runs}</w:p>`))).text).toBe("AKT1 binds BAD.");
  });

  test("the Symbol font gives Greek, and a raised number is a citation", async () => {
    const runs = `${run("NF-")}${run("k", '<w:rFonts w:ascii="Symbol"/>')}${run("B binds IKK")}
      <w:r><w:sym w:font="Symbol" w:char="F062"/></w:r>${run("12", '<w:vertAlign w:val="superscript"/>')}${run(".")}`;
    const article = await read(docxOf(`<w:p>${runs}</w:p>`));
    expect([article.text, marksOf(article)]).toEqual(["NF-κB binds IKKβ [12].", ["citation [12]"]]);
  });

  test("headings are found by a translated style, by bold type, and run in", async () => {
    const styles = '<w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>';
    const body = `${wordParagraph("Results", "berschrift1")}<w:p>${run("AKT1 binds BAD.", "<w:b/>")}</w:p>
      <w:p>${run("BAD needs its tail. ", "<w:b/>")}${run("We cut it.")}</w:p>
      <w:p>${run("Escherichia coli", "<w:i/>")}${run(" grew.")}</w:p>`;
    expect(outline(await read(docxOf(body, styles)))).toEqual([
      "results heading: Results",
      "results heading: AKT1 binds BAD.",
      "results heading: BAD needs its tail.",
      "results paragraph: We cut it.",
      "results paragraph: Escherichia coli grew.",
    ]);
  });

  test("a table keeps its rows and cells", async () => {
    const row = (...cells) => `<w:tr>${cells.map((cell) => `<w:tc>${wordParagraph(cell)}</w:tc>`).join("")}</w:tr>`;
    expect((await read(docxOf(`<w:tbl>${row("A", "B")}${row("c", "d")}</w:tbl>`))).text).toBe("A\tB\nc\td");
  });
});
