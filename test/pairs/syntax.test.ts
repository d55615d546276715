import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Form, Joint } from "../../src/extract/pairs/nodes.ts";
import { parseSentence } from "../../src/extract/pairs/syntax.ts";
import { entryOf, Kind, Sense, wordLists } from "../../src/extract/pairs/vocabulary.ts";
import { termAt, termOf } from "../../src/extract/terms.ts";
import { classifier, marked } from "./support.ts";

const parse = (text) => parseSentence(marked(text).words, classifier().syntax);
const proteinNodes = (text) => parse(text).filter(({ kind }) => kind === Kind.Protein);
const proteinSpans = (text) => proteinNodes(text).map(({ start, end }) => text.slice(start, end));

describe("a protein's node", () => {
  it.each([
    "purified GST-<a>",
    "<a> D246C",
    "<a> 147–257",
    "<a>::GFP",
    "OSF-<a>-NTD",
    "<a> [289–359]–<b>",
    "<a>:DNA:<b>",
    "<a> (also called <b>)",
    "<a>, actin and the nuclear kinase <b>",
    "<a> as well as <b>",
  ])("takes in all of %s", (name) => {
    expect(proteinSpans(`It binds to ${name} in cells.`)).toEqual([name]);
  });

  it.each([
    ["<a>-bound <b> was eluted.", ["<a>", "<b>"]],
    ["The <a> ATP-binding site is small.", ["<a>"]],
    ["We purified <a>.", ["<a>"]],
    ["Unlike <a>, <b> is nuclear.", ["<a>", "<b>"]],
    ["<a> binds <b> and activates <c>.", ["<a>", "<b>", "<c>"]],
    ["<a> (which binds <b>) is nuclear.", ["<a>", "<b>"]],
  ])("must not run on in: %s", (text, spans) => {
    expect(proteinSpans(text)).toEqual(spans);
  });

  it.each([
    ["<a>", Form.Bare],
    ["<a>ΔC", Form.Variant],
    ["FLAG-<a>", Form.Tagged],
    ["anti-<a>", Form.Antibody],
    ["<a>Δ", Form.Genotype],
    ["<a>−/−", Form.Genotype],
  ])("knows the form of %s", (name, form) => {
    expect(proteinNodes(`We used ${name} here.`)[0].members[0].form).toBe(form);
  });

  it("excludes what follows 'but not', and keeps the items of a list apart", () => {
    const [{ members }] = proteinNodes("It binds <a>/<b> and <c> but not <d> or <e>.");
    expect(members.map(({ joint }) => joint)).toEqual([Joint.First, Joint.Slash, Joint.And, Joint.ButNot, Joint.Or]);
    expect(members.map(({ item }) => item)).toEqual([0, 0, 1, 2, 3]);
    expect(members.map(({ excluded }) => excluded)).toEqual([false, false, false, true, true]);
  });
});

describe("the tree", () => {
  it.each([
    ["<a> binds <b> and <c> is cleaved.", [0, 0, 1]],
    ["<a> bound to <b>, but <c> bound to <d>.", [0, 0, 1, 1]],
    ["<a> is nuclear; <b> is not.", [0, 1]],
    ["<a> is nuclear and binds <b>.", [0, 0]],
    ["<a> binds two proteins: <b> and <c>.", [0, 0]],
  ])("numbers the clauses of: %s", (text, clauses) => {
    expect(proteinNodes(text).map(({ clause }) => clause)).toEqual(clauses);
  });

  it.each([
    ["We found that <a> bound to <b>.", Kind.FiniteVerb],
    ["Structure of <a> bound to <b>.", Kind.Participle],
  ])("tells a past tense from a participle in: %s", (text, kind) => {
    expect(parse(text).find(({ term }) => term.lower === "bound").kind).toBe(kind);
  });

  it("hangs a partner from the word for binding, not from the other protein", () => {
    const nodes = parse("Association of the tail of <a> with <b> was weak.");
    expect(nodes[nodes.findLast(({ kind }) => kind === Kind.Protein).head].term.lower).toBe("association");
  });
});

describe("words", () => {
  it("gives every listed word the sense of its own row, so no stem hides another", () => {
    const clashes = Object.entries(wordLists("word-senses.tsv")).flatMap(([sense, words]) =>
      [...words].filter((word) => entryOf(termOf(word.replace("=", ""))).sense !== Sense[sense]),
    );
    expect(clashes).toEqual([]);
  });

  it("reads a hyphenated prefix as part of its word", () => {
    expect(marked("co-purified, up-to-date").words.map(({ term }) => term.lower)).toEqual([
      "copurified",
      ",",
      "upto",
      "-",
      "date",
    ]);
  });

  it("finds in place the term that a slice would give", () => {
    fc.assert(
      fc.property(fc.string(), fc.string({ unit: "grapheme", minLength: 1 }), (before, word) => {
        for (let visit = 0; visit < 2; visit++)
          expect(termAt(`${before}${word}.`, before.length, before.length + word.length)).toBe(termOf(word));
      }),
    );
  });
});
