import { readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, it, onTestFinished } from "vitest";
import { listArticles, storedResults } from "../../src/store/articles.ts";
import { loadDecisions } from "../../src/store/decisions.ts";
import { entryOf } from "../../src/store/entry.ts";
import { listFailures } from "../../src/store/failures.ts";
import { mergeStore } from "../../src/store/merge.ts";
import { findPairs } from "../../src/store/pairs.ts";
import { saveEntry } from "../../src/store/save.ts";
import { SCHEMA_VERSION } from "../../src/store/schema.ts";
import { openStore } from "../../src/store/store.ts";
import { OUTPUT_FORMAT_NAMES, openWriter, writeDocument } from "../../src/write/index.ts";
import { scratchFolder } from "../support/scratch.ts";
import { storeWith, variant } from "./fixtures.ts";

function storeOfVersion(version) {
  const path = join(scratchFolder(), "x.db");
  new Database(path).exec(readFileSync(new URL(`version-${version}.sql`, import.meta.url), "utf8")).close();
  const store = openStore(path);
  onTestFinished(() => store.close());
  return store;
}

const contentOf = (store) => ({
  articles: listArticles(store).sort((left, right) => left.id.localeCompare(right.id)),
  pairs: [...findPairs(store, { protein: "p53" }), ...findPairs(store, { method: "two-hybrid" })],
  failures: listFailures(store),
  decisions: loadDecisions(store, "1001").decisions,
});

const CONTENT = {
  articles: [{ id: "1001", year: 2020, journal: "Made-up Letters", type: "research-article" }, { id: "note" }],
  pairs: [{ a: { symbol: "TP53" }, b: { symbol: "MDM2" }, best: { article: "1001" } }, { best: { article: "note" } }],
  failures: [{ source: "articles/empty.xml" }],
  decisions: { finished: true, pairs: [{ verdict: "accepted" }] },
};

// A new schema version needs a dump of its own beside the others, and a way to open each of them.
describe.each(Array.from({ length: SCHEMA_VERSION }, (_, index) => index + 1))("a store of version %i", (version) => {
  it("opens with its articles, pairs, failures and decisions", () => {
    expect(contentOf(storeOfVersion(version))).toMatchObject(CONTENT);
  });

  it("is exported in every format", async () => {
    const results = [...storedResults(storeOfVersion(version))];
    for (const format of OUTPUT_FORMAT_NAMES) {
      expect(writeDocument(await openWriter(format), results), format).toMatch(/Q00987|MDM2|^1001\t/m);
    }
  });

  it("merges into a new store", () => {
    const target = storeWith();
    mergeStore(target, storeOfVersion(version));
    expect(contentOf(target)).toMatchObject(CONTENT);
  });

  it("takes a new article and a revised one", () => {
    const store = storeOfVersion(version);
    const actions = ["1002", "1001"].map((id) => saveEntry(store, entryOf(variant({ id }))).action);
    expect(actions).toEqual(["added", "replaced"]);
    expect([...findPairs(store, { protein: "TP53" })]).toMatchObject([{ articles: 2 }]);
  });
});
