import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { combineMatches } from "../../src/extract/patterns/find.ts";
import { splitClauses } from "../../src/extract/simplify/clauses.ts";
import { asWritten, withPlaceholders } from "../../src/extract/simplify/render.ts";
import { deleteUninformative, simplify } from "../../src/extract/simplify/simplify.ts";
import { SIMPLIFICATION_MODES } from "../../src/model/options.ts";
import { sentence } from "./support.ts";

function after(step: typeof simplify, marked: string) {
  const { words, text } = sentence(marked);
  return asWritten(step(words, text), text);
}

it.each([
  ["RESULTS: B binds C.", "B binds C."],
  ["B binds C (Fig. 2a (left)) [12].", "B binds C."],
  ["B (C) binds D.", "B (C) binds D."],
  ["These results suggest that B binds C.", "B binds C."],
  ["As reported previously, B was precipitated by C.", "B was precipitated by C."],
  ["We did not find that B binds C.", "We did not find that B binds C."],
  ["B binds <alpha>- and <beta-catenin>.", "B binds alpha-catenin and beta-catenin."],
  ["B binds <IL-2> and -<4>.", "B binds IL-2 and IL-4."],
  ["B causes up- or down-regulation of C.", "B causes up-regulation or down-regulation of C."],
  ["B binds (C.", "B binds (C."],
])("step 1 turns %s into %s", (text, expected) => expect(after(deleteUninformative, text)).toBe(expected));

it("step 2 numbers the proteins, and marks a plural", () => {
  expect(withPlaceholders(sentence("<Bcl-2 proteins> bind <Bax>.").words)).toBe("GENE0s bind GENE1.");
  expect(withPlaceholders(sentence("B and C bind D.").words)).toBe("GENE0 and GENE1 bind GENE2.");
});

it.each([
  ["The human B protein directly binds the cytoplasmic tail of C.", "B binds tail of C."],
  ["B binds the proximal C promoter.", "B binds C promoter."],
  ["The stable B-C complex is a large machine.", "B-C complex is machine."],
  ["B does not strongly bind C.", "B does not bind C."],
])("step 3 turns %s into %s", (text, expected) => expect(after(simplify, text)).toBe(expected));

describe("step 4", () => {
  function clausesOf(marked: string, judge = (texts: readonly string[]) => texts.map(() => 0)) {
    const { words, text } = sentence(marked);
    return splitClauses([words], judge)[0].map((clause) => asWritten(clause, text));
  }

  it.each([
    "Although B binds C, D binds E.",
    "B binds C, whereas D binds E.",
    "B binds C because D binds E.",
    "If B binds C, then D binds E.",
    "If B binds C then D binds E.",
  ])("splits %s", (text) => expect(clausesOf(text)).toEqual(["B binds C", "D binds E"]));

  it("leaves a part without a verb", () => expect(clausesOf("B binds C because of D.")).toHaveLength(1));

  it("keeps the sentence if its parts are less grammatical", () => {
    const judge = (texts: readonly string[]) => texts.map((text) => (text.includes("whereas") ? 0 : 10));
    expect(clausesOf("B binds C, whereas D binds E.", judge)).toHaveLength(1);
  });
});

it("keeps every protein, and the order and offsets of all words", () => {
  const piece = fc.constantFrom(..."B C ( ) [ ] , : - and that show the binds red domain not x-y".split(" "));
  fc.assert(
    fc.property(fc.array(fc.tuple(piece, fc.constantFrom(" ", " ", "")), { maxLength: 25 }), (pieces) => {
      const { words, text, mentions } = sentence(pieces.flat().join(""));
      const simple = simplify(words, text);
      expect(simple.filter(({ mention }) => mention >= 0).map(({ start, end }) => ({ start, end }))).toEqual(mentions);
      const starts = simple.map(({ start }) => start);
      expect(words.map(({ start }) => start).filter((start) => starts.includes(start))).toEqual(starts);
    }),
  );
});

it("joins the matches of the two forms by mode", () => {
  const match = (second: number) => ({ first: 0, second, pattern: { text: "", support: 1, precision: 1 } });
  const seconds = SIMPLIFICATION_MODES.map((mode) => [
    mode,
    combineMatches([match(1), match(2)], [match(2), match(3)], mode).map(({ second }) => second),
  ]);
  expect(Object.fromEntries(seconds)).toEqual({ without: [1, 2], with: [2, 3], and: [2], or: [1, 2, 3] });
});
