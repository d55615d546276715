import { describe, expect, test } from "vitest";
import { TITLE } from "./samples.ts";
import { jatsOf, outline, prose, read, sectionOf } from "./support.ts";

const textOf = (...paragraphs) => read(paragraphs.join("\n\n"), "a.txt");

describe("sections", () => {
  test.each([
    ["2. Materials & Methods", "methods"],
    ["EXPERIMENTAL PROCEDURES", "methods"],
    ["III. Results and Discussion", "results-discussion"],
    ["A B S T R A C T", "abstract"],
    ["Concluding remarks", "conclusions"],
    ["Supporting Information", "supplement"],
    ["Acknowledgements", "back"],
  ])("%s starts %s", async (heading, section) => {
    expect(sectionOf(await textOf(TITLE, heading, "Some text."), "Some text")).toBe(section);
  });

  test("a subsection keeps its parent's section, whatever its name", async () => {
    const body = "<sec><title>Results</title><sec><title>Methods</title><p>Inner.</p></sec></sec>";
    expect(sectionOf(await read(jatsOf(body)), "Inner")).toBe("results");
  });

  test("in a letter, the paragraphs that cite figures are findings, and the first is the abstract", async () => {
    const paragraphs = ["Here we show it.", "It is known.", "One (Fig. 1).", "Two (Fig. 2).", "Three (Fig. 3)."];
    const { passages } = await read(jatsOf(paragraphs.map((text) => `<p>${text}</p>`).join("")));
    expect(passages.map(({ section }) => section)).toEqual([
      "abstract",
      "introduction",
      ...Array(3).fill("results-discussion"),
    ]);
  });

  test("an unheaded paragraph under the title is the abstract, and authors are back matter", async () => {
    const article = await textOf(TITLE, "A. Author, B. Writer", prose("Summed"), "Introduction", prose("Known"));
    expect(["Writer", "Summed", "Known"].map((word) => sectionOf(article, word))).toEqual([
      "back",
      "abstract",
      "introduction",
    ]);
  });

  test("an abstract ends before a paragraph that cites literature", async () => {
    const cited = `${prose("Known")} So it was said [1, 2].`;
    const article = await textOf(TITLE, "Abstract", prose("Summed"), cited, "Results", prose("Found"));
    expect([sectionOf(article, "Summed"), sectionOf(article, "Known")]).toEqual(["abstract", "introduction"]);
  });

  test("the parts of a structured abstract start no sections", async () => {
    const parts = ["Background", "It is known.", "Results", "It binds.", "Conclusions", "It matters."];
    const article = await textOf(TITLE, "Abstract", ...parts, "Background", prose("Known"));
    expect([sectionOf(article, "It binds"), sectionOf(article, "Known")]).toEqual(["abstract", "introduction"]);
  });
});

describe("plain text", () => {
  test.each(["GRB2 binds SOS1.", "GRB2 binds SOS1", "Results show that GRB2 binds SOS1. It does so in cells."])(
    "%s stays one paragraph",
    async (text) => {
      expect(outline(await textOf(text))).toEqual([`body paragraph: ${text}`]);
    },
  );

  test("hard-wrapped lines are joined", async () => {
    expect((await textOf(prose("AKT1").replace(/(.{60,70}) /g, "$1\n"))).text).toBe(prose("AKT1"));
  });

  test("running heads and page numbers beside form feeds are dropped", async () => {
    const pages = ["The kinase binds to the", "adaptor in the presence of", "calcium."].map(
      (text, index) => `Made-up Letters 12\n\n${text}\n\n${index + 1}\n`,
    );
    expect((await textOf(pages.join("\f"))).text).toBe("The kinase binds to the adaptor in the presence of calcium.");
  });

  test("a line in title case heads the text below it, even with a stop", async () => {
    const lines = outline(
      await textOf("Results", "AKT1 Binds the Tail of BAD.", prose("AKT1"), "It binds.", prose("BAD")),
    );
    expect(lines).toContain("results heading: AKT1 Binds the Tail of BAD.");
    expect(lines).toContain("results paragraph: It binds.");
  });

  test.each([
    ["Fig. 2. AKT1 binds BAD.", "Figure 2"],
    ["Supplementary Figure 3 | AKT1 binds BAD.", "Figure S3"],
    ["Figure 4 lat binds dome.", "Figure 4"],
    ["Figure 2 shows that AKT1 binds BAD.", undefined],
    ["Figure 2 c shows that AKT1 binds BAD.", undefined],
  ])("%s has the label %s", async (text, label) => {
    expect((await textOf(text)).passages[0].label).toBe(label);
  });

  test("a reference list with no heading is dropped, and the methods after it are kept", async () => {
    const list = [1, 2, 3].map((n) => `${n}. Author, A. B. et al. A cited work. J. Made-up ${n}, 10–20 (200${n}).`);
    const article = await textOf(TITLE, "Results", prose("AKT1"), ...list, "Methods", prose("Buffer"));
    expect(article.text).not.toContain("cited work");
    expect(sectionOf(article, "Buffer")).toBe("methods");
  });
});
