import { once } from "../../src/assets/resource-table.ts";
import { classifyPairs, loadPairClassifier } from "../../src/extract/pairs/classifier.ts";
import { splitWords } from "../../src/extract/words.ts";

export const classifier = once(() => loadPairClassifier());

/** Proteins are written `<a>`, `<b>` and so on; a letter that comes twice is the same protein. */
export function marked(text) {
  const mentions = [...text.matchAll(/<(\w)>/g)].map(({ index, 1: name }) => ({ start: index, end: index + 3, name }));
  return { mentions, words: splitWords(text, { start: 0, end: text.length }, mentions) };
}

/** Each classified pair with its two letters as its `name`, the likeliest first. */
export function classify(text) {
  const { mentions, words } = marked(text);
  return classifyPairs(words, classifier(), (first, second) => mentions[first].name !== mentions[second].name)
    .map((pair) => ({ ...pair, name: [mentions[pair.first].name, mentions[pair.second].name].sort().join("") }))
    .sort((first, second) => second.probability - first.probability);
}

/** The names of the pairs that are affirmed with at least that probability. */
export function affirmed(text, least) {
  const pairs = classify(text).filter(({ assertion, probability }) => assertion === "affirmed" && probability >= least);
  return [...new Set(pairs.map(({ name }) => name))].sort().join(" ");
}
