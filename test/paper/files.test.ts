import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parseConcepts } from "../../src/extract/patterns/concepts.ts";
import { findByPatterns } from "../../src/extract/patterns/find.ts";
import { BUILT_IN_CONCEPTS, builtInConcepts } from "../../src/extract/patterns/grammar.ts";
import { formatPatterns, mergePatterns, parsePatterns } from "../../src/extract/patterns/language.ts";
import { loadMatcher } from "../../src/extract/patterns/matcher.ts";
import { termOf } from "../../src/extract/terms.ts";
import { scratchFiles } from "../support/scratch-files.ts";
import { grounded, matcherOf, namesOf, pairsOf } from "./support.ts";

const { folder, file } = scratchFiles();
const saved = (name: string, content: string | Buffer) => file(content, name);

it.each([
  ["[interactor1] {w-nothing} [interactor2]", "{w-nothing} is not a concept"],
  ["[interactor1] binds", "a pattern needs [interactor1] and [interactor2], once each"],
  ["[interactor1] binds [interactor2]?", "an interactor cannot be optional"],
  ["[interactor1] binds [interactor3]", "[interactor3] is not a slot"],
  ["[interactor1] self-binds [interactor2]", '"self-binds" is not one word'],
  ["[interactor1] {w-is [interactor2]", '"{w-is" is not one word'],
  ["[interactor1] binds [interactor2]\tmany", "the support"],
  ["[interactor1] binds [interactor2]\t2\t75", "the precision"],
  ["[interactor1] binds [interactor2],2,0.5", "columns must be separated by tabs"],
  ["[interactor1] binds [interactor2] 2 0.5", "columns must be separated by tabs"],
])("names the line of the faulty pattern %s", (line, reason) => {
  expect(() => matcherOf("# comment", "", line)).toThrow(`patterns.txt: line 3: ${reason}`);
});

it.each([
  ["binds", 'line 1: expected "name: words"'],
  ["a: x\nb: {c}", "line 2: {c} is not defined"],
  ["a: {b}\nb: {a}", "line 2: {a} would contain itself"],
  ["# nothing", "defines no concept"],
])("rejects the concept file %j", (text, reason) => {
  expect(() => parseConcepts(text, "concepts.txt")).toThrow(`concepts.txt: ${reason}`);
});

it("places words in a hierarchy, by ending only if no group lists them", () => {
  const concepts = parseConcepts(
    "hug: hugs\n  Co-Hugs\nfly: fly\nadverb: *ly\nother: *\nword: {hug} {adverb}",
    "concepts.txt",
  );
  const of = (word: string) => [...concepts.classOf(termOf(word)).concepts];
  expect(["cohugs", "fly", "gladly", "table"].map(of)).toEqual([
    ["hug", "word"],
    ["fly"],
    ["adverb", "word"],
    ["other"],
  ]);
});

it("loads a user's patterns and concepts, also as Windows saves them", () => {
  const concepts = saved("concepts.txt", "\ufeffhug: hugs\r\n  embraces\r\n");
  const patterns = saved(
    "patterns.txt",
    Buffer.from("\ufeffPattern\tSupport\r\n[interactor1] {hug} [interactor2]\t3\r\n", "utf16le"),
  );
  const matcher = loadMatcher({ patterns, concepts });
  expect(pairsOf("B embraces C; D binds E", matcher)).toBe("B-C");
  expect(matcher.hash).not.toBe(loadMatcher().hash);
});

function afterSimplifying(text: string, paths: object) {
  const article = grounded(text);
  return namesOf(findByPatterns(article.sentences, text, loadMatcher(paths), { simplification: "with" }), article);
}

it("does not simplify away a word that the user's concepts add", () => {
  const edited = readFileSync(BUILT_IN_CONCEPTS, "utf8").replace("w-bind-verb-s:", "w-bind-verb-s: hugs");
  expect(afterSimplifying("B hugs the large C", { concepts: file(edited) })).toBe("B-C");
  expect(afterSimplifying("B hugs the large C", {})).toBe("");
});

it("does not simplify away a fixed word of the user's patterns", () => {
  const patterns = file("[interactor1] hugs [interactor2]");
  expect(afterSimplifying("B hugs the large C", { patterns })).toBe("B-C");
});

it("blames the user's concepts for a group that the learnt patterns miss", () => {
  expect(() => loadMatcher({ concepts: saved("few.txt", "hug: hugs") })).toThrow(/few.txt: does not define \{w-/);
});

it("refuses a missing or empty pattern file", () => {
  expect(() => loadMatcher({ patterns: join(folder, "absent.txt") })).toThrow(/absent.txt: .*no such file/);
  expect(() => loadMatcher({ patterns: saved("empty.txt", "# none\n") })).toThrow("empty.txt: holds no pattern");
});

it("reads a pattern file as a spreadsheet exports it", () => {
  const text = '"pattern"\t"support"\t"precision"\n"[interactor1], as [interactor2]"\t"3"\t"0,75"\n';
  expect(parsePatterns(text, "patterns.txt", builtInConcepts())).toEqual([
    { text: "[interactor1] , as [interactor2]", support: 3, precision: 0.75 },
  ]);
});

it("merges sets, and reads what it writes", () => {
  const text = "[interactor1] COMMA? binds [interactor2]";
  const merged = mergePatterns([{ text, support: 3, precision: 1 }], [{ text, support: 1, precision: 0 }]);
  expect(merged).toEqual([{ text, support: 4, precision: 0.75 }]);
  expect(parsePatterns(formatPatterns(merged), "patterns.txt", builtInConcepts())).toEqual(merged);
});
