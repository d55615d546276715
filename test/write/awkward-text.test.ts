import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { OUTPUT_FORMAT_NAMES } from "../../src/write/index.ts";
import { awkwardResults } from "../support/results.ts";
import { elementsOf, rowsOf, written } from "./written.ts";

const forAll = (format, check) =>
  fc.assert(
    fc.asyncProperty(awkwardResults, async (result) => {
      // Through UTF-8, as a file would be.
      check(Buffer.from(await written(format, [result])).toString(), result);
    }),
    { numRuns: 50 },
  );

const codePoints = (text, offset, length) => [...text].slice(offset, offset + length).join("");
const textsOf = ({ article }, spans) => spans.map(({ start, end }) => article.text.slice(start, end));
const entityTexts = (result) =>
  textsOf(
    result,
    [...result.mentions, ...result.species].sort((a, b) => a.start - b.start),
  );

describe("every offset selects its mention", () => {
  test("jsonl, in UTF-16 units", () =>
    forAll("jsonl", (text, result) => {
      const read = JSON.parse(text);
      expect(textsOf(read, read.mentions)).toEqual(result.proteins.map(({ name }) => name));
      const evidence = read.interactions.flatMap((interaction) => interaction.evidence);
      expect(textsOf(read, evidence)).toEqual(evidence.map((sentence) => sentence.text));
    }));

  test("bioc-json, in code points", () =>
    forAll("bioc-json", (text, result) => {
      const [{ passages, relations }] = JSON.parse(text).documents;
      const whole = passages.map((passage) => passage.text).join("\n");
      for (const passage of passages)
        expect(codePoints(whole, passage.offset, [...passage.text].length)).toBe(passage.text);
      const annotations = passages.flatMap((passage) => passage.annotations);
      expect(annotations.map(({ locations: [{ offset, length }] }) => codePoints(whole, offset, length))).toEqual(
        entityTexts(result),
      );
      expect(annotations.map((annotation) => annotation.text)).toEqual(entityTexts(result));
      relations.forEach(({ infons, nodes }, index) => {
        expect(codePoints(whole, Number(infons.evidence_offset), Number(infons.evidence_length))).toBe(
          passages[index].text,
        );
        const identifiers = nodes.map(({ refid }) => annotations.find(({ id }) => id === refid).infons.identifier);
        expect(identifiers).toEqual([infons.entity1, infons.entity2]);
      });
    }));

  test("bioc-xml, in code points", () =>
    forAll("bioc-xml", (text, result) => {
      const child = (parent, name) => parent.children.find((element) => element.name === name);
      const selected = elementsOf(text)
        .filter(({ name }) => name === "passage")
        .flatMap((passage) =>
          passage.children
            .filter(({ name }) => name === "annotation")
            .map((annotation) => {
              const { offset, length } = child(annotation, "location").attributes;
              return codePoints(child(passage, "text").text, offset - child(passage, "offset").text, Number(length));
            }),
        );
      expect(selected).toEqual(entityTexts(result));
    }));

  test("pubtator, in code points", () =>
    forAll("pubtator", (text, result) => {
      const [[title], [abstract], ...rows] = rowsOf(text);
      const whole = [title, abstract].map((line) => line.replace(/^[^|]*\|[ta]\|/, "")).join(" ");
      const entities = rows.filter((row) => row.length === 6);
      expect(entities.map(([, start, end]) => codePoints(whole, Number(start), end - start))).toEqual(
        entityTexts(result),
      );
      expect(entities.map((row) => row[3])).toEqual(entityTexts(result));
    }));
});

describe("an article's text stays text", () => {
  test.each(OUTPUT_FORMAT_NAMES)("%s holds nothing that a terminal would obey", (format) =>
    forAll(format, (text) => {
      expect(text.replace(format === "csv" ? /\r\n/g : /[\t\n]/g, "")).not.toMatch(/[\p{Cc}\u2028\u202e\ufffd]/u);
    }),
  );

  test.each(["psi-xml", "bioc-xml", "graphml"])("%s is well formed", (format) =>
    forAll(format, (text) => {
      expect(elementsOf(text).map(({ name }) => name)).not.toContain("script");
    }),
  );

  test("html gains no element or attribute", () =>
    forAll("html", (text) => {
      expect(text).not.toContain("<script");
      for (const [tag] of text.matchAll(/<[^!][^>]*>/g)) expect(tag).toMatch(/^<\/?\w+( [\w-]+="[^"<]*")*\/?>$/i);
    }));

  test.each([
    ["bc-ipt", 5],
    ["bc-act", 4],
    ["mitab25", 15],
    ["mitab27", 42],
  ])("%s keeps its %i columns", (format, columns) =>
    forAll(format, (text) => {
      expect(new Set(rowsOf(text).map((row) => row.length))).toEqual(new Set([columns]));
    }),
  );

  test("every MITAB field follows the format's syntax", () => {
    const part = String.raw`(?:"(?:[^"\\]|\\")*"|[^|():"]+)`;
    const field = String.raw`${part}:${part}(?:\(${part}\))?`;
    const column = new RegExp(String.raw`^(?:-|0|false|${field}(?:\|${field})*)$`);
    const AUTHOR_COLUMN = 7;
    return forAll("mitab27", (text) => {
      for (const row of rowsOf(text).slice(1))
        for (const cell of row.toSpliced(AUTHOR_COLUMN, 1)) expect(cell).toMatch(column);
    });
  });

  test.each([
    ["csv", ","],
    ["tsv", "\t"],
  ])("%s has a row a pair and no formula", (format, delimiter) =>
    forAll(format, (text, result) => {
      const rows = parse(text, { bom: true, delimiter });
      expect(rows).toHaveLength(1 + result.interactions.length);
      for (const cell of rows.flat()) expect(cell).not.toMatch(/^\s*[=+\-@]/);
    }),
  );
});
