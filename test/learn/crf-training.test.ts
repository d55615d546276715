import { describe, expect, it } from "vitest";
import { SCORED_LABELS, SINGLE, spansOf } from "../../src/learn/crf/labels.ts";
import { trainCrf } from "../../src/learn/crf/training.ts";
import { kMeans } from "../../src/learn/k-means.ts";
import { seededRandom } from "../../src/learn/random.ts";
import { wordVectors } from "../../src/learn/word-vectors.ts";
import { rightLabelings } from "../../src/train/recognizer/labelings.ts";

const span = (first, end) => ({ first, end });

describe("trainCrf", () => {
  const [NAME, WORD, OTHER] = [1, 2, 3];
  /** An item has one feature. */
  const example = (features, mentions, alternatives = []) => ({
    features: Int32Array.from(features),
    offsets: Int32Array.from([...features.keys(), features.length]),
    shared: new Int32Array(0),
    sharedValue: 0,
    ...rightLabelings(features.length, mentions, alternatives),
  });
  const train = () => {
    const examples = [example([WORD, NAME, WORD], [span(1, 2)]), example([NAME, OTHER], [span(0, 2)], [span(0, 1)])];
    return trainCrf(() => examples, { slots: 4, epochs: 100, learningRate: 0.1, dropout: 0.1, seed: 1 });
  };

  it("weighs a feature for its label, and against where it has none", () => {
    const { features } = train();
    expect(features[SCORED_LABELS * NAME + SINGLE]).toBeGreaterThan(0);
    expect(features[SCORED_LABELS * WORD + SINGLE]).toBeLessThan(0);
  });

  it("gives the same weights for the same seed", () => {
    expect(train()).toEqual(train());
  });
});

it("takes as right each set of alternatives that leaves no mention out", () => {
  const { choices } = rightLabelings(4, [span(0, 1), span(2, 3)], [span(0, 3), span(2, 4)]);
  expect(choices.flatMap(({ labelings }) => labelings.map(spansOf))).toEqual([
    [span(0, 3)],
    [span(0, 1), span(2, 4)],
    [span(0, 1), span(2, 3)],
  ]);
});

it("clusters words that share their contexts", () => {
  const random = seededRandom(1);
  const groups = Array.from({ length: 30 }, (_, word) => word % 3);
  const columns = groups.flatMap((group) => [2 * group, 2 * group + 1]);
  const offsets = [...groups.keys(), groups.length].map((row) => 2 * row);
  const vectors = wordVectors({ offsets, columns, counts: columns.map(() => 5), columnCount: 6 }, 3, random);
  const clusters = kMeans(vectors, 12, random);
  expect(new Set(clusters).size).toBe(3);
  expect(clusters).toEqual(groups.map((group) => clusters[group]));
});
