import { describe, expect, test } from "vitest";
import { pdfOf } from "../support/documents.ts";
import { SAMPLES, TITLE } from "./samples.ts";
import { marksOf, outline, read, readAll } from "./support.ts";

const column = (lines, x = 50, top = 150) => lines.map((text, index) => ({ text, x, y: top + index * 12 }));
const textOf = async (...pages) => (await read(pdfOf(pages))).text;

/** Pieces that follow one another on a line. */
function line(y, ...pieces) {
  let x = 50;
  return pieces.map((given) => {
    const piece = { x, y, ...(typeof given === "string" ? { text: given } : given) };
    x += piece.text.length * 0.6 * (piece.size ?? 10);
    return piece;
  });
}

const LEFT = ["The kinase was purified from the cells", "and mixed with the adaptor, and then it"];
const RIGHT = ["was washed three times before we saw it", "on the gel, as it had been seen before."];
const SENTENCE = [...LEFT, ...RIGHT].join(" ");

describe("reading order", () => {
  test("two columns are read down, even when they are drawn across", async () => {
    const drawn = [...column(LEFT), ...column(RIGHT, 320)].sort((a, b) => a.y - b.y);
    expect(await textOf(drawn)).toBe(SENTENCE);
  });

  test("a sentence runs on past page numbers, running heads and a caption", async () => {
    const furniture = (number) => [
      { text: `Made-up Letters 12, page ${number}`, x: 50, y: 40, size: 8 },
      { text: `${number}`, x: 300, y: 680 },
    ];
    const caption = { text: "Figure 1. A blot.", x: 50, y: 120, size: 8 };
    const pages = [
      [...furniture(1), ...column(LEFT, 50, 600)],
      [...furniture(2), caption, ...column(RIGHT)],
    ];
    expect(await textOf(...pages)).toBe(`${SENTENCE}\nA blot.`);
  });

  test("a manuscript's line numbers are dropped", async () => {
    const lines = column([...LEFT, ...LEFT, ...LEFT, ...RIGHT], 80);
    const numbers = lines.map(({ y }, index) => ({ text: `${index + 1}`, x: 30, y }));
    expect(await textOf([...numbers, ...lines])).not.toMatch(/\d/);
  });
});

describe("words", () => {
  test("a broken word is mended, and a name's hyphen is kept", async () => {
    const lines = [
      "We saw that the kinase phospho-",
      "rylates the adaptor, like Bcl-",
      "2, in a strictly calcium-",
      "dependent way.",
    ];
    expect(await textOf(column(lines))).toBe(
      "We saw that the kinase phosphorylates the adaptor, like Bcl-2, in a strictly calcium-dependent way.",
    );
  });

  test("Greek letters in a Pi font are recovered", async () => {
    const pi = (text) => ({ text, font: "pi" });
    expect(await textOf(line(150, "We saw that NF-", pi("\n"), "B binds IKK", pi("\x01"), " in cells."))).toBe(
      "We saw that NF-κB binds IKKβ in cells.",
    );
  });

  test("a raised number is a citation, and no part of the name", async () => {
    const article = await read(
      pdfOf([line(150, "The ligase binds p53", { text: "12", size: 6, y: 146 }, " in cells.")]),
    );
    expect([article.text, marksOf(article)]).toEqual(["The ligase binds p53 [12] in cells.", ["citation [12]"]]);
  });
});

describe("structure", () => {
  test("a heading that runs into its paragraph is split from it", async () => {
    const page = [...line(138, { text: "AKT1 binds BAD.", font: "bold" }, " We then asked how, and"), ...column(RIGHT)];
    expect(outline(await read(pdfOf([page])))).toEqual([
      "body heading: AKT1 binds BAD.",
      `body paragraph: We then asked how, and ${RIGHT.join(" ")}`,
    ]);
  });

  test("the journal's name is not the title, although it is set larger", async () => {
    const head = [
      { text: "Made-up Research Communications Today", x: 50, y: 70, size: 14 },
      { text: TITLE, x: 50, y: 110, size: 13.5 },
    ];
    expect((await read(pdfOf([[...head, ...column([...LEFT, ...RIGHT])]]))).metadata.title).toBe(TITLE);
  });

  test("a printed DOI is recorded, but the file's name is the id", async () => {
    const page = [...column([...LEFT, ...RIGHT]), { text: "doi:10.1234/abc.5", x: 50, y: 700, size: 7 }];
    const { id, metadata } = await read(pdfOf([page]), "journal.pone.1.pdf");
    expect([id, metadata.doi]).toEqual(["journal.pone.1", "10.1234/abc.5"]);
  });
});

const hex = (bytes) => `<${"ab".repeat(bytes)}>`;
const LOCK = `/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${hex(32)} /U ${hex(32)} >> /ID [${hex(16)} ${hex(16)}]`;

test.each([
  ["a scanned PDF", pdfOf(["picture"])],
  ["a scanned PDF", pdfOf([column(LEFT), "picture", "picture"])],
  ["an encrypted PDF", pdfOf([column(LEFT)], LOCK)],
  ["truncated PDF", SAMPLES.pdf.subarray(0, 900)],
  ["damaged PDF", "%PDF-1.4\nnothing\n%%EOF"],
  ["more pages than the limit", pdfOf(Array(2001).fill([]))],
])("%s is named as such", async (cause, bytes) => {
  expect((await readAll(bytes, "a.pdf")).errors).toEqual([expect.stringContaining(`a.pdf: ${cause}`)]);
});
