import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { interlit, jats, jsonLines } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";

const tag = (files, line) => interlit(["tag", ...line.split(" ")], { cwd: scratchFolder(files) });

describe("interlit tag", () => {
  it("turns BC2GM's sentences into its lines of mentions", async () => {
    const files = { "test.in": "S1 We show that MDM2 binds p53.\nS2 The patients slept well.\n" };
    const { code, stdout } = await tag(files, "test.in --from bc2gm --format bc2gm");
    expect({ code, stdout }).toEqual({ code: 0, stdout: "S1|10 13|MDM2\nS1|19 21|p53\n" });
  });

  it("gives offsets in code points", async () => {
    const input = "At 𝒚 = 2, IκBα binds p65.";
    const { stdout } = await interlit(["tag", "-", "--from", "text", "--format", "jsonl"], { input });
    const [{ article, mentions }] = jsonLines(stdout);
    expect(mentions.map(({ start, end }) => [...article.text].slice(start, end).join(""))).toEqual(["IκBα", "p65"]);
  });

  it("gives a bad file one line, lists the rest in a table, and exits with 1", async () => {
    const { code, stdout, stderr } = await tag({ "a.xml": jats(1001) }, "missing.xml a.xml");
    expect({ code, stderr }).toEqual({ code: 1, stderr: "interlit: missing.xml: no such file or folder\n" });
    expect(stdout).toMatch(/^1001: 6 mentions\nname +confidence +section +offsets\n.*MDM2 +[01]\.\d\d +title/);
  });

  it("takes the format from the ending of --out, with one header for all articles", async () => {
    const cwd = scratchFolder({ "a.xml": jats(1001), "b.xml": jats(1002) });
    await interlit(["tag", "a.xml", "b.xml", "--out", "names.tsv"], { cwd });
    const rows = readFileSync(join(cwd, "names.tsv"), "utf8").trimEnd().split("\n");
    expect(rows.map((row) => row.split("\t")[0])).toEqual([
      "article",
      ...Array(6).fill("1001"),
      ...Array(6).fill("1002"),
    ]);
  });

  it("does not write over its input", async () => {
    const { code, stderr } = await tag({ "test.in": "S1 p53" }, "test.in --from bc2gm -f bc2gm -o test.in");
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining("would replace the input") });
  });
});
