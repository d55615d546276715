import { seededRandom } from "../../src/learn/random.ts";
import type { Entry, StoredPair, StoredProtein } from "../../src/store/entry.ts";
import { saveEntry } from "../../src/store/save.ts";
import { openStore } from "../../src/store/store.ts";

const PROTEINS = 20_000;
const PAIRS_PER_ARTICLE = 2;
/** Skews the draw so that the commonest protein is in about one article in eleven, well above p53's real share. */
const SKEW = 2.6;
const METHODS = [
  { id: "MI:0018", name: "two hybrid" },
  { id: "MI:0019", name: "coimmunoprecipitation" },
  { id: "MI:0096", name: "pull down" },
];
const ARTICLES_PER_TRANSACTION = 10_000;

export const COMMONEST_PROTEIN = "GENE0";

/** A store of made-up pairs. The whole results, which no query reads, are left empty. */
export function writeMadeUpStore(path: string, articles: number): void {
  const random = seededRandom(1);
  function protein(): StoredProtein {
    const number = Math.floor(PROTEINS * random() ** SKEW);
    const symbol = `GENE${number}`;
    return {
      accession: `P${String(number).padStart(5, "0")}`,
      symbol,
      name: symbol,
      taxid: 9606,
      species: "Homo sapiens",
    };
  }
  function pair(): StoredPair {
    const methods = METHODS.filter(() => random() < 0.4);
    return {
      a: protein(),
      b: protein(),
      score: random(),
      methods,
      sentence: "Some words. ".repeat(16),
      place: "results",
    };
  }
  function entry(number: number): Entry {
    const id = `${number + 1}`;
    const facts = { title: "A title. ".repeat(12), journal: `Journal ${number % 500}`, year: 2000 + (number % 25) };
    return {
      identity: { id, source: `pool/PMC${id}.xml`, isIdentified: true, digest: id.padStart(32, "0") },
      settings: "0".repeat(32),
      isFullText: true,
      facts: { ...facts, type: "research-article", licence: "CC BY 4.0", retraction: null, triage: random() },
      pairs: Array.from({ length: PAIRS_PER_ARTICLE }, pair),
      packed: new Uint8Array(),
    };
  }

  const store = openStore(path);
  for (let first = 0; first < articles; first += ARTICLES_PER_TRANSACTION) {
    const end = Math.min(articles, first + ARTICLES_PER_TRANSACTION);
    store.transact(() => {
      for (let number = first; number < end; number++) saveEntry(store, entry(number));
    });
  }
  store.close();
}
