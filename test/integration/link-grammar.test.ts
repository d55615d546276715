import { expect, it } from "vitest";
import { linkGrammarCosts } from "../../src/extract/simplify/link-grammar.ts";
import { asWritten } from "../../src/extract/simplify/render.ts";
import { simplifyAndSplit } from "../../src/extract/simplify/simplify.ts";
import { sentence } from "../paper/support.ts";

it("costs ten for each unlinked word, and takes no text for a command", () => {
  const [sound, command, broken] = linkGrammarCosts(["GENE0 binds GENE1.", "!exit", "GENE0 the binds of GENE1 the."]);
  expect(sound).toBeLessThan(10);
  expect(command).toBeLessThan(Infinity);
  expect(broken).toBeGreaterThanOrEqual(10);
  expect(broken).toBeLessThan(Infinity);
});

it.each([
  ["Although B binds the human C protein, D interacts with E.", ["B binds C", "D interacts with E"]],
  ["When bound to C, B interacts with E.", ["When bound to C, B interacts with E."]],
])("splits %s only into whole sentences", (marked, expected) => {
  const { words, text } = sentence(marked);
  expect(simplifyAndSplit([words], text, linkGrammarCosts)[0].map((clause) => asWritten(clause, text))).toEqual(
    expected,
  );
});
