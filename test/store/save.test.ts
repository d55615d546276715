import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { countArticles, loadResult, storedResults } from "../../src/store/articles.ts";
import { entryOf } from "../../src/store/entry.ts";
import { listFailures, recordFailure } from "../../src/store/failures.ts";
import { mergeStore } from "../../src/store/merge.ts";
import { findPairs } from "../../src/store/pairs.ts";
import { finishedArticles, markFinished } from "../../src/store/progress.ts";
import { saveEntry } from "../../src/store/save.ts";
import { awkwardResults } from "../support/results.ts";
import { storeWith, variant } from "./fixtures.ts";

const save = (store, facts, options = {}) => saveEntry(store, entryOf(variant(facts)), options);

describe("saving", () => {
  it("gives back the whole result", () => {
    fc.assert(
      fc.property(awkwardResults, (result) => {
        result.article.id = "awkward";
        expect(loadResult(storeWith(result), "awkward")).toEqual(result);
      }),
      { numRuns: 25 },
    );
  });

  it("does not double an article that comes twice", () => {
    const store = storeWith(variant({ id: "7" }), variant({ id: "notes" }));
    expect(save(store, { id: "7", source: "elsewhere.xml" }).action).toBe("kept");
    expect(save(store, { id: "copy of notes" })).toMatchObject({ action: "kept", id: "notes" });
    expect(countArticles(store)).toBe(2);
  });

  it("replaces a revised article, with its pairs", () => {
    const store = storeWith(variant({ id: "7" }));
    expect(save(store, { id: "7", extraText: " Revised.", pairs: 1 }).action).toBe("replaced");
    expect(countArticles(store)).toBe(1);
    expect([...findPairs(store)].map(({ a, articles }) => [a.symbol, articles])).toEqual([["TP53", 1]]);
  });

  it("takes a changed file for a revision, and a namesake in another folder for another article", () => {
    const store = storeWith();
    const file = (folder, extraText) =>
      save(
        store,
        { id: "fulltext", source: `${folder}/fulltext.pdf`, extraText },
        { origin: `/${folder}/fulltext.pdf` },
      );
    expect(file("a", " A")).toMatchObject({ id: "fulltext", action: "added" });
    expect(file("b", " B")).toMatchObject({ id: "b/fulltext", action: "added" });
    expect(file("b", " C")).toMatchObject({ id: "b/fulltext", action: "replaced" });
    expect(loadResult(store, "fulltext").article.text).toMatch(/ A$/);
  });

  it("keeps a file named like a PMID apart from the article with that PMID", () => {
    const store = storeWith(variant({ id: "7", pmid: null, extraText: " Notes." }), variant({ id: "7" }));
    expect(save(store, { id: "7", extraText: " Revised." })).toMatchObject({ id: "7~article", action: "replaced" });
    expect(loadResult(store, "7").article.text).toMatch(/Notes\.$/);
  });

  it("keeps a full text when its abstract comes later, but takes over the abstract's retraction", () => {
    const store = storeWith(variant({ id: "7" }));
    const abstract = variant({ id: "7", retraction: "Retracted in 2021", pairs: 0 });
    abstract.article.passages.length = 2;
    expect(saveEntry(store, entryOf(abstract)).action).toBe("kept");
    expect(loadResult(store, "7").interactions).toHaveLength(2);
    expect(loadResult(store, "7").article.metadata.retraction).toBe("Retracted in 2021");
  });

  it("holds each different text once, under its own id, in whatever order they come", () => {
    const articles = fc.array(fc.tuple(fc.constantFrom("x", "y"), fc.constantFrom("a", "b"), fc.nat(5)));
    fc.assert(
      fc.property(articles, (given) => {
        const store = storeWith(
          ...given.map(([id, folder, n]) => variant({ id, source: `${folder}/${id}`, extraText: `${n}` })),
        );
        const stored = [...storedResults(store)].map(({ article }) => Number(article.text.at(-1)));
        expect(stored).toEqual([...new Set(given.map(([, , n]) => n))]);
      }),
      { numRuns: 30 },
    );
  });
});

describe("finished inputs", () => {
  const key = { digest: "v1", settings: "s", origin: "/a.xml" };

  it("are finished only for the same content and settings", () => {
    const store = storeWith();
    const { number } = save(store, { id: "7" });
    markFinished(store, key, [number]);
    expect(finishedArticles(store, key)).toEqual([number]);
    expect(finishedArticles(store, { ...key, digest: "v2" })).toBeUndefined();
    expect(finishedArticles(store, { ...key, settings: "t" })).toBeUndefined();
  });

  it("are extracted again when a file goes back to an earlier content", () => {
    const store = storeWith();
    markFinished(store, key, [save(store, { id: "7" }).number]);
    markFinished(store, { ...key, digest: "v2" }, [save(store, { id: "7", extraText: "!" }).number]);
    expect(finishedArticles(store, key)).toBeUndefined();
  });

  it("are extracted again when another input has given their article other settings", () => {
    const store = storeWith();
    markFinished(store, key, [save(store, { id: "7" }).number]);
    saveEntry(store, { ...entryOf(variant({ id: "7" })), settings: "other" });
    expect(finishedArticles(store, key)).toBeUndefined();
  });
});

describe("merging", () => {
  it("joins articles, failures and finished inputs, and changes nothing the second time", () => {
    const target = storeWith(variant({ id: "1" }), variant({ id: "fulltext", extraText: "A" }));
    const source = storeWith(
      variant({ id: "1" }),
      variant({ id: "fulltext", source: "b/fulltext.pdf", extraText: "B" }),
    );
    const key = { digest: "d", settings: "s" };
    markFinished(source, key, [save(source, { id: "2" }).number]);
    recordFailure(source, { source: "bad.xml", reason: "is empty" });
    expect(mergeStore(target, source)).toEqual({ added: 2, replaced: 0, kept: 1 });
    expect(mergeStore(target, source)).toEqual({ added: 0, replaced: 0, kept: 3 });
    expect([...storedResults(target)].map(({ article }) => article.id)).toEqual(["1", "fulltext", "b/fulltext", "2"]);
    expect([...findPairs(target)].map(({ articles }) => articles)).toEqual([4, 4]);
    expect(finishedArticles(target, key)).toEqual([4]);
    expect(listFailures(target)).toEqual([{ source: "bad.xml", reason: "is empty" }]);
  });

  it.each([
    [1, 2, "source"],
    [2, 1, "target"],
  ])("keeps the later version (times %i and %i)", (targetTime, sourceTime, winner) => {
    const [target, source] = [storeWith(), storeWith()];
    save(target, { id: "1", extraText: "target" }, { savedAt: targetTime });
    save(source, { id: "1", extraText: "source" }, { savedAt: sourceTime });
    mergeStore(target, source);
    expect(loadResult(target, "1").article.text.endsWith(winner)).toBe(true);
  });
});
