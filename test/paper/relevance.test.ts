import { expect, it } from "vitest";
import { FeatureVector } from "../../src/learn/linear.ts";
import { addRelevanceFeatures, loadRelevanceModel, relevanceOf } from "../../src/rank/relevance.ts";
import { trainRelevance } from "../../src/train/paper/relevance.ts";
import { grounded } from "./support.ts";

/** Those of the article's last sentence. */
function featuresOf(...passages: Parameters<typeof grounded>) {
  const { sentences } = grounded(...passages);
  const features = new FeatureVector();
  addRelevanceFeatures(sentences, sentences.length - 1, features);
  return features;
}

const text = "We saw B bind C here";
const marked = (kind: string) => ({ text, marks: [{ kind, start: 16, end: 20 }] });

it.each([
  ["the section", [{ text, section: "introduction" }]],
  ["a heading", [{ text, kind: "heading" }]],
  ["a figure's caption", [{ text, kind: "figure-caption" }]],
  ["a table's caption", [{ text, kind: "table-caption" }]],
  ...["figure", "table", "citation", "supplement"].map((kind) => [`a reference to a ${kind}`, [marked(kind)]]),
  ["the words", ["We saw B near C here"]],
  ["the previous sentence", ["Cells were lysed", text]],
  ["the number of proteins", ["We saw B bind B here"]],
])("notices %s", (_, passages) => expect(featuresOf(...passages)).not.toEqual(featuresOf(text)));

it("notices the position in the paragraph", () => {
  const features = new FeatureVector();
  addRelevanceFeatures(grounded(`${text}. Cells were lysed.`).sentences, 0, features);
  const alone = featuresOf(`${text}.`);
  expect(features.hashes).toEqual(alone.hashes);
  expect(features.values).not.toEqual(alone.values);
});

it("takes no notice of a word's ending or a protein's name", () => {
  expect(featuresOf("We saw D binding E here")).toEqual(featuresOf(text));
});

it("learns calibrated scores, the same for the same seed", () => {
  const article = (index: number) => [
    { features: featuresOf("B binds C"), label: index % 4 > 0, proteins: 2 },
    { features: featuresOf("B and C were bought"), label: false, proteins: 2 },
  ];
  const articles = Array.from({ length: 240 }, (_, index) => article(index));
  const model = trainRelevance(articles, 1);
  const scoreOf = (words: string) => relevanceOf(grounded(words).sentences, 0, model);
  expect(scoreOf("D binds E")).toBeCloseTo(0.75, 1);
  expect(scoreOf("D and E were bought")).toBeLessThan(0.1);
  expect(trainRelevance(articles, 1)).toEqual(model);
});

it("as shipped, ranks a finding above background and methods", () => {
  const { sentences } = grounded(
    "Endogenous B co-immunoprecipitated with C, confirming their interaction (Fig. 2a).",
    { section: "introduction", text: "Both D and E are found in many tumours [12]." },
    { section: "methods", text: "Antibodies against F and G were purchased." },
  );
  const [finding, ...others] = sentences.map(({ index }) => relevanceOf(sentences, index, loadRelevanceModel()));
  expect(finding).toBeGreaterThan(Math.max(...others));
});
