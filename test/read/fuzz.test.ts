import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { splitterFor } from "../../src/read/format-table.ts";
import { docxOf, pdfOf, tarOf, zipOf } from "../support/documents.ts";
import { SAMPLES } from "./samples.ts";
import { jatsOf, prose, readAll } from "./support.ts";

const RUNS = Number(process.env.INTERLIT_FUZZ_RUNS ?? 60);
/** Every error reaches the user as an InputError, so a fault of our own shows only in its words. */
const PROGRAMMING_ERROR =
  /Cannot read|Cannot destructure|is not a function|is not iterable|Invalid (?:array|string) length|call stack/;

async function expectSound(content, from = undefined) {
  const { articles, errors } = await readAll(content, "file", from);
  expect(articles.length + errors.length).toBeGreaterThan(0);
  for (const error of errors) {
    expect(error).toMatch(/^file[^\n]*: [^\n]+$/);
    expect(error).not.toMatch(PROGRAMMING_ERROR);
  }
  for (const { id, text, passages } of articles) {
    expect(id).not.toBe("");
    expect(passages.map(({ start, end }) => text.slice(start, end)).join("\n")).toBe(text);
    for (const { start, end, marks } of passages) {
      expect(end).toBeGreaterThan(start);
      const offsets = [start, ...marks.flatMap((mark) => [mark.start, mark.end]), end];
      expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
    }
  }
  return articles;
}

const forAll = (arbitrary, check) =>
  fc.assert(
    fc.asyncProperty(arbitrary, async (value) => void (await check(value))),
    { numRuns: RUNS },
  );

const phrase = fc.constantFrom(
  ...[
    "Abstract",
    "Results",
    "References",
    "Keywords",
    "Figure 1.",
    "Table 2",
    "(A) ",
    "p53",
    "12",
    "3,4",
    "β",
    "𝒚",
    "²",
  ],
  ...["-", ".", " ", "\n", "\n\n", "\t", "\f", "\u00ad", "e\u0301", "# ", "**", "|", "the ", prose("AKT1")],
);

describe("a damaged file gives sound articles or one-line errors", () => {
  const packed = {
    zip: zipOf({ "a.xml": SAMPLES.jats }),
    tar: tarOf({ "a.xml": SAMPLES.jats }),
    gzip: gzipSync(SAMPLES.tei),
  };
  const place = fc.nat({ max: 2 ** 20 });
  const edits = fc.array(fc.tuple(place, fc.nat({ max: 40 }), fc.oneof(phrase, fc.string(), place)), { maxLength: 4 });

  test.each(Object.entries({ ...SAMPLES, ...packed }))("%s", (_, sample) =>
    forAll(edits, (changes) => {
      let bytes = Buffer.from(sample);
      for (const [at, length, put] of changes) {
        const start = at % (bytes.length + 1);
        const piece = typeof put === "number" ? bytes.subarray(put % bytes.length).subarray(0, 30) : Buffer.from(put);
        bytes = Buffer.concat([bytes.subarray(0, start), piece, bytes.subarray(start + length)]);
      }
      return expectSound(bytes);
    }),
  );
});

describe("any arrangement of a format's parts is read soundly", () => {
  const markup = (tags) =>
    fc.letrec((tie) => ({
      content: fc
        .array(fc.oneof({ maxDepth: 4 }, phrase, tie("element"), tie("element")), { maxLength: 4 })
        .map((parts) => parts.join("").replaceAll("\f", "")),
      element: fc
        .tuple(fc.constantFrom(...tags.split(",")), tie("content"))
        .map(([tag, content]) => `<${tag}>${content}</${tag.split(" ")[0]}>`),
    })).content;

  test("JATS", () =>
    forAll(
      markup(
        'p,sec,title,label,sup,sub,fig,caption,table-wrap,table,tr,td,fn,xref ref-type="bibr",xref ref-type="fig"',
      ),
      (body) => expectSound(jatsOf(body)),
    ));

  test("HTML", () =>
    forAll(markup('p,h1,h2,sup,sub,figure,figcaption,table,tr,td,aside,a href="#B1",a href="#F1"'), (body) =>
      expectSound(body, "html"),
    ));

  test("DOCX", () => {
    const properties = fc.constantFrom("", "<w:b/>", '<w:vertAlign w:val="superscript"/>');
    const run = fc.tuple(properties, phrase).map(([set, text]) => `<w:r><w:rPr>${set}</w:rPr><w:t>${text}</w:t></w:r>`);
    const paragraph = fc.array(run).map((runs) => `<w:p>${runs.join("").replaceAll("\f", "")}</w:p>`);
    return forAll(fc.array(paragraph), (paragraphs) => expectSound(docxOf(paragraphs.join(""))));
  });

  test.each(["markdown", "text"])("%s", (format) =>
    forAll(fc.array(phrase, { maxLength: 40, size: "max" }), (parts) => expectSound(parts.join(""), format)),
  );

  test("PDF", () => {
    const piece = fc.record({
      text: phrase.map((text) => text.slice(0, 60)),
      x: fc.constantFrom(50, 60, 98, 320),
      y: fc.nat({ max: 30 }).map((row) => 60 + row * 4),
      size: fc.constantFrom(6, 10, 10, 24),
      font: fc.constantFrom("plain", "bold"),
    });
    const pages = fc.array(fc.array(piece, { maxLength: 25, size: "max" }), { minLength: 1, maxLength: 3 });
    return forAll(pages, (drawn) => expectSound(pdfOf(drawn)));
  });
});

test.each([
  ["jats", `<pmc-articleset>${jatsOf("<!-- </article> -->")}${jatsOf("<![CDATA[<article>]]>")}</pmc-articleset>`],
  ["bioc-json", JSON.stringify({ documents: [{ id: '}"\\' }, { passages: [{}] }] })],
  ["pubtator", SAMPLES.pubtator.repeat(2)],
])("%s records do not depend on where the stream is cut", (format, text) =>
  forAll(fc.array(fc.nat({ max: text.length })), (cuts) => {
    const splitter = splitterFor(format);
    const starts = [0, ...cuts.sort((a, b) => a - b)];
    const early = starts.flatMap((start, index) => splitter.push(text.slice(start, starts[index + 1])));
    const whole = splitterFor(format).end(text);
    expect(whole).toEqual({ records: [expect.any(String), expect.any(String)] });
    expect([...early, ...splitter.end("").records]).toEqual(whole.records);
  }),
);
