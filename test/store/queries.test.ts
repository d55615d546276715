import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { listArticles, storedResults } from "../../src/store/articles.ts";
import { markKnown, readKnownPairs } from "../../src/store/known.ts";
import { findPairs, pairEvidence } from "../../src/store/pairs.ts";
import { scratchFolder } from "../support/scratch.ts";
import { storeWith, variant } from "./fixtures.ts";

function corpus() {
  const best = variant({ id: "2", year: 2010, journal: "Made-up Letters", licence: "CC BY 4.0", pairs: 1 });
  best.interactions[0].score = 0.99;
  return storeWith(
    { ...variant({ id: "1", year: 2000, type: "review-article" }), triage: 0.2 },
    best,
    { ...variant({ id: "3", year: 2020, retraction: "Retracted" }), triage: 0.95 },
    { ...variant({ id: "4", pairs: 0 }), triage: 0.1 },
  );
}

const brief = (pairs) => [...pairs].map(({ a, b, articles }) => `${a.symbol} ${b.symbol} ${articles}`);

describe("pairs across articles", () => {
  it("lists a protein's partners with articles, methods and the best evidence", () => {
    expect([...findPairs(corpus(), { protein: "MDM2" })]).toMatchObject([
      {
        a: { accession: "Q00987" },
        b: { accession: "P04637", symbol: "TP53", species: "Homo sapiens" },
        articles: 3,
        retracted: 1,
        methods: [{ name: "coimmunoprecipitation" }, { name: "two hybrid" }],
        best: { article: "2", score: 0.99, place: "results, Figure 2A", sentence: expect.stringMatching(/^MDM2 co-/) },
      },
    ]);
  });

  it.each([
    [{}, ["TP53 MDM2 3", "CTNNB1 GSK3B 2"]],
    [{ limit: 1 }, ["TP53 MDM2 3"]],
    [{ protein: "tp53" }, ["TP53 MDM2 3"]],
    [{ protein: "p04637" }, ["TP53 MDM2 3"]],
    [{ protein: "β-catenin" }, ["CTNNB1 GSK3B 2"]],
    [{ protein: "TP53", partner: "GSK3B" }, []],
    [{ protein: "x' OR 1=1 --" }, []],
    [{ method: "Two-hybrid" }, ["TP53 MDM2 3"]],
    [{ method: "mi:0424" }, ["CTNNB1 GSK3B 2"]],
    [{ minScore: 0.95 }, ["TP53 MDM2 1"]],
    [{ minArticles: 3 }, ["TP53 MDM2 3"]],
    [{ minArticles: 2, since: 2010 }, ["TP53 MDM2 2"]],
    [{ minTriage: 0.95 }, ["TP53 MDM2 1", "CTNNB1 GSK3B 1"]],
    [{ ids: ["2", "4"] }, ["TP53 MDM2 1"]],
    [{ species: "homo sapiens", limit: 1 }, ["TP53 MDM2 3"]],
    [{ species: "10090" }, []],
    [{ since: 2010, until: 2019 }, ["TP53 MDM2 1"]],
    [{ journal: "letters", licence: "cc by" }, ["TP53 MDM2 1"]],
    [{ licence: "CC-BY-NC" }, []],
    [{ licence: "4.0" }, ["TP53 MDM2 1"]],
    [{ journal: "%" }, []],
    [{ type: "Review-Article" }, ["TP53 MDM2 1", "CTNNB1 GSK3B 1"]],
    [{ retracted: false }, ["TP53 MDM2 2", "CTNNB1 GSK3B 1"]],
    [{ retracted: true }, ["TP53 MDM2 1", "CTNNB1 GSK3B 1"]],
  ])("filters by %j", (query, expected) => {
    expect(brief(findPairs(corpus(), query))).toEqual(expected);
  });

  it("lists a self-interaction once, and a pair once when the name fits both its proteins", () => {
    const result = variant({ id: "1" });
    result.proteins[1].entry.symbol = "TP53";
    result.interactions[1] = { ...result.interactions[1], a: 0, b: 0 };
    expect(brief(findPairs(storeWith(result), { protein: "TP53" }))).toEqual(["TP53 TP53 1", "TP53 TP53 1"]);
  });

  it("names the stored methods when asked for another", () => {
    expect(() => [...findPairs(corpus(), { method: "telepathy" })]).toThrow(/there are: .*two hybrid/);
  });

  it("gives each article's evidence for a pair, best first", () => {
    const evidence = [...pairEvidence(corpus(), { protein: "MDM2", partner: "p53" })];
    expect(evidence.map(({ article, a }) => `${article} ${a.symbol}`)).toEqual(["2 MDM2", "1 MDM2", "3 MDM2"]);
  });
});

describe("articles", () => {
  it("are listed by triage score, a page at a time", () => {
    const ids = (query) => listArticles(corpus(), query).map(({ id }) => id);
    expect(ids({})).toEqual(["3", "2", "1", "4"]);
    expect(ids({ limit: 2, offset: 1 })).toEqual(["2", "1"]);
    expect(ids({ protein: "GSK3B", retracted: false })).toEqual(["1"]);
  });

  it("are exported with only the pairs that a filter selects", () => {
    const results = [...storedResults(corpus(), { protein: "GSK3B" })];
    expect(results.map(({ article, interactions }) => [article.id, interactions.map(({ a }) => a)])).toEqual([
      ["1", [2]],
      ["3", [2]],
    ]);
  });
});

describe("known pairs", () => {
  it("match in either order, by isoform and by retired accession", async () => {
    const path = join(scratchFolder(), "known.mitab");
    writeFileSync(path, `uniprotkb:Q00987-2\tuniprotkb:Q15086${"\t-".repeat(13)}\n`);
    const known = await readKnownPairs([path], (accession) => (accession === "Q15086" ? "P04637" : undefined));
    expect(markKnown(variant({ id: "1" }), known).interactions.map((pair) => pair.known)).toEqual([true, false]);
  });
});
