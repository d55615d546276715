import { existsSync } from "node:fs";
import { packagePath } from "../../src/assets/paths.ts";
import { once } from "../../src/assets/resource-table.ts";
import { createInterlit } from "../../src/index.ts";
import { buildArticle } from "../../src/read/article-builder.ts";

const interlit = once(createInterlit);

export const extract = (article, options = {}) => interlit().extract(article, options);

/** A made-up article. A string is a paragraph of its Results; an object overrides the fields of one. */
export function articleOf(...passages) {
  const drafts = passages.map((passage) => ({
    kind: "paragraph",
    section: "results",
    ...(typeof passage === "string" ? { text: passage } : passage),
  }));
  return buildArticle({ id: "made-up" }, drafts);
}

export const symbolOf = ({ proteins }, index) => proteins[index].entry?.symbol ?? proteins[index].name;

export const pairName = (result, { a, b }) => [symbolOf(result, a), symbolOf(result, b)].sort().join("+");

/** The reported pairs as "A+B", sorted. */
export const reportedPairs = (result) => result.interactions.map((pair) => pairName(result, pair)).sort();

/** The pair with that name, reported or not. */
export const pairIn = (result, name) =>
  [...result.interactions, ...result.otherInteractions].find((pair) => pairName(result, pair) === name);

/** A file of the folder of public data beside the checkout, if there is one. */
export function sharedFile(path) {
  const file = packagePath(`../shared/${path}`);
  return existsSync(file) ? file : undefined;
}
