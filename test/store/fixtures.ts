import { onTestFinished } from "vitest";
import { entryOf } from "../../src/store/entry.ts";
import { saveEntry } from "../../src/store/save.ts";
import { openStore } from "../../src/store/store.ts";
import { sampleResult } from "../support/results.ts";

export function storeWith(...results) {
  const store = openStore(":memory:");
  onTestFinished(() => store.close());
  for (const result of results) saveEntry(store, entryOf(result));
  return store;
}

/** The sample result with another text or source, or with only its first `pairs` pairs. */
export function variant({ source, extraText = "", pairs = 2, ...metadata }) {
  const result = sampleResult(metadata);
  result.article.text += extraText;
  result.article.source = source ?? result.article.source;
  result.interactions.length = pairs;
  return result;
}
