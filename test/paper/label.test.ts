import { describe, expect, it } from "vitest";
import {
  positionShareTable,
  positionTable,
  recoveryTable,
  sectionShareTable,
} from "../../src/evaluate/paper/positions.ts";
import { positionsPicture } from "../../src/evaluate/paper/positions-picture.ts";
import { articleExamples, labelArticle } from "../../src/train/paper/label.ts";
import { labelledDocument } from "../../src/train/paper/labelled-corpus.ts";
import { grounded, namesOf } from "./support.ts";

/** The lexicon lacks X, and R is a retired accession of B. */
function labelled(gold: string[], ...passages: Parameters<typeof grounded>) {
  const article = grounded(...passages);
  const entry = (accession: string) => (accession === "X" ? undefined : { accession: accession.replace("R", "B") });
  const grounder = { lexicon: { entry }, ground: () => article };
  return labelArticle({ article: article.segmented.article, pairs: gold.map((pair) => [...pair]) }, grounder);
}

it.each([
  ["BC", "recovered"],
  ["RC", "recovered"],
  ["BB", "a protein paired with itself"],
  ["BX", "an accession is not in the lexicon"],
  ["BY", "a protein was not found in the text"],
  ["CD", "never in one sentence"],
  ["BF", "together only in a table's cells"],
  ["DE", "together, but with no keyword"],
])("says of the gold pair %s: %s", (pair, outcome) => {
  const { outcomes } = labelled([pair], "C binds B", "D lies near E", { kind: "table", text: "B\tbinds\tF" });
  expect(outcomes).toEqual([outcome]);
});

it("counts a gold pair once, however it is written", () => {
  expect(labelled(["BC", "CB", "RC"], "B binds C").pairs).toHaveLength(1);
});

it("labels a pair at its closest mentions, and no pair that the gold lacks", () => {
  const article = labelled(["BC"], "B is large, and with D at hand B binds C");
  expect(namesOf(article.findings, article.grounded)).toBe("B-C");
  expect(article.findings[0].first).toBe(article.grounded.mentions[2]);
});

it("gives induction the wrong pairs too, but no table", () => {
  const examples = articleExamples(labelled(["BC"], "B binds C near D", { kind: "table", text: "B\tC" }));
  expect(examples.map(({ pairs }) => pairs.map(({ interacts }) => interacts))).toEqual([[true, false, false]]);
});

it("writes the labelled sentences as BioC, with offsets in code points", () => {
  const article = labelled(["BC"], "The 𝒚 axis shows B alone", "With 𝒚 set, B binds C near Z");
  const { passages, relations } = labelledDocument(article);
  const points = [...article.article.text];
  expect(passages.map(({ offset, text }) => [offset, text])).toEqual([[25, "With 𝒚 set, B binds C near Z"]]);
  const { annotations } = passages[0];
  expect(annotations.map(({ locations }) => points[locations[0].offset])).toEqual(["B", "C", "Z"]);
  expect(annotations.map(({ infons }) => infons.identifier)).toEqual(["uniprot:B", "uniprot:C", undefined]);
  expect(relations.map(({ nodes }) => nodes.map(({ refid }) => refid))).toEqual([
    annotations.slice(0, 2).map(({ id }) => id),
  ]);
});

describe("where interactions stand", () => {
  const articles = [
    labelled(
      ["BC", "BD", "EF"],
      { kind: "title", section: "title", text: "B binds C" },
      "First B binds C and D here. Then B binds C again. Last B binds C too.",
      { kind: "figure-caption", text: "B binds D" },
    ),
  ];
  const rowsOf = ({ rows }) => Object.fromEntries(rows.map(([name, ...cells]) => [name, cells]));

  it("counts a sentence once for each gold pair, and a caption apart from its section", () => {
    expect(rowsOf(positionTable(articles))).toMatchObject({
      Title: [1, 0, 0, 0, 1],
      Results: [0, 2, 1, 1, 4],
      Figure: [0, 1, 0, 0, 1],
      Methods: [0, 0, 0, 0, 0],
      all: [1, 3, 1, 1, 6],
    });
  });

  it("counts a pair once in each section", () => {
    expect(rowsOf(sectionShareTable(articles)).Results).toEqual([2, "100.0", "66.7"]);
    expect(recoveryTable(articles).title).toContain("2 of 3 gold pairs recovered, in 5 of 5 sentences");
  });

  it("sets the labelled sentences against all with two proteins", () => {
    const article = labelled(["BC"], "B binds C", "D binds E", "B binds B", "B alone");
    expect(rowsOf(positionShareTable([article])).first).toEqual([2, "50.0"]);
  });

  it("draws a circle for each count but zero", () => {
    expect(positionsPicture(positionTable(articles)).match(/<circle/g)).toHaveLength(13);
  });
});
