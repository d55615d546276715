import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { countArticles } from "../../src/store/articles.ts";
import { entryOf } from "../../src/store/entry.ts";
import { saveEntry } from "../../src/store/save.ts";
import { openStore } from "../../src/store/store.ts";
import { scratchFolder } from "../support/scratch.ts";
import { variant } from "./fixtures.ts";

function change(path, sql) {
  const database = new Database(path);
  database.exec(sql);
  database.close();
}

describe("opening a store", () => {
  it.each([
    ["another program's database", (path) => change(path, "CREATE TABLE notes (text)"), /not an interlit store/],
    ["a text file", (path) => writeFileSync(path, "My notes, which are not a database."), /not a database/],
    ["a file of one byte", (path) => writeFileSync(path, "x"), /not a/],
    [
      "a newer store",
      (path) => {
        openStore(path).close();
        change(path, "PRAGMA user_version = 99");
      },
      /schema version 99/,
    ],
  ])("refuses %s and leaves it untouched", (_, make, message) => {
    const folder = scratchFolder();
    const path = join(folder, "x.db");
    make(path);
    const before = readFileSync(path);
    expect(() => openStore(path)).toThrow(message);
    expect(readFileSync(path).equals(before)).toBe(true);
    expect(readdirSync(folder)).toEqual(["x.db"]);
  });

  it("does not make a store that is only to be read", () => {
    const path = join(scratchFolder(), "typo.db");
    expect(() => openStore(path, { create: false })).toThrow(/no such store/);
    expect(existsSync(path)).toBe(false);
  });

  it("names a full disk, and keeps no part of the article that did not fit", () => {
    const store = openStore(join(scratchFolder(), "x.db"));
    store.database.pragma(`max_page_count = ${store.database.pragma("page_count", { simple: true }) + 8}`);
    let saved = 0;
    expect(() => {
      for (; saved < 1000; saved++) saveEntry(store, entryOf(variant({ id: `${saved + 1}` })));
    }).toThrow(/x\.db: cannot write: database or disk is full/);
    expect(saved).toBeGreaterThan(0);
    expect(countArticles(store)).toBe(saved);
    expect(store.statement("SELECT count(*) FROM partners").pluck().get()).toBe(4 * saved);
    store.close();
  });
});
