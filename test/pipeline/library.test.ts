import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { packagePath } from "../../src/assets/paths.ts";
import { createInterlit, formatResults } from "../../src/index.ts";
import { interlit as command, jats } from "../support/command.ts";
import { reportedPairs } from "../support/interlit.ts";
import { scratchFolder } from "../support/scratch.ts";

const interlit = createInterlit();
const EXAMPLES = packagePath("examples");

async function all(results, into = []) {
  for await (const result of results) into.push(result);
  return into;
}

describe("the library", () => {
  it("finds the examples' pairs, in a full text, an abstract and a sentence", async () => {
    expect((await all(interlit.extractFile(EXAMPLES))).map(reportedPairs)).toEqual([
      ["CDC28+CKS1", "CDC28+CLB2"],
      ["CUL3+KEAP1", "KEAP1+NFE2L2", "KEAP1+SQSTM1"],
      ["Grb2+Sos1"],
    ]);
  });

  it("writes what the command writes", async () => {
    const { stdout } = await command(["extract", EXAMPLES, "--format", "jsonl"]);
    expect(await formatResults(await all(interlit.extractFile(EXAMPLES)), "jsonl")).toBe(stdout);
  });

  it("reads bytes as it reads their file", async () => {
    const path = join(EXAMPLES, "made-up-full-text.xml");
    expect(await all(interlit.extractBytes(readFileSync(path), path))).toEqual(await all(interlit.extractFile(path)));
  });

  it("gives a folder's good articles before it throws for a bad one", async () => {
    const folder = scratchFolder({ "a.xml": jats("1").slice(0, 300), "b.xml": jats("2") });
    const results = [];
    await expect(all(interlit.extractFile(folder), results)).rejects.toThrow(/a\.xml/);
    expect(results.map(({ article }) => article.id)).toEqual(["2"]);
  });

  it("looks a protein up", () => {
    expect(interlit.findProteins("p53", { taxid: 10090, limit: 1 })).toMatchObject([{ accession: "P02340" }]);
  });

  it("refuses a folder of models that has none", () => {
    const folder = scratchFolder();
    expect(() => createInterlit({ models: folder })).toThrow("holds no model");
    expect(() => createInterlit({ models: join(folder, "typo") })).toThrow("no such folder");
  });
});
