import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { contributions, denseProbability, trainDense } from "../../src/learn/dense-logistic.ts";
import { sigmoid } from "../../src/learn/linear.ts";
import { fitSigmoid } from "../../src/learn/linear-training.ts";
import { seededRandom } from "../../src/learn/random.ts";

function drawn(seed, count, logOdds) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => {
    const values = [4 * random() - 2, 4 * random() - 2];
    return { values, label: random() < sigmoid(logOdds(values)), weight: 1 };
  });
}

describe("dense logistic regression", () => {
  it("recovers the weights that drew the labels", () => {
    const { weights } = trainDense(
      drawn(1, 8000, ([x, y]) => 1.5 * x - 0.5 * y),
      0.01,
    );
    expect(weights[0]).toBeCloseTo(1.5, 0.7);
    expect(weights[1]).toBeCloseTo(-0.5, 0.7);
  });

  it("predicts as many positives as it saw, and its contributions add up to its score", () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 100 }), (seed, l2) => {
        const examples = drawn(seed, 100, ([x]) => x);
        const model = trainDense(examples, l2);
        const excess = examples.reduce(
          (total, { values, label }) => total + denseProbability(model, values) - label,
          0,
        );
        expect(excess).toBeCloseTo(0, 3);
        const logOdds = contributions(model, examples[0].values).reduce((total, part) => total + part, model.bias);
        expect(sigmoid(logOdds)).toBeCloseTo(denseProbability(model, examples[0].values), 10);
      }),
      { numRuns: 30 },
    );
  });
});

it("Platt scaling recovers the sigmoid that drew the labels", () => {
  const points = drawn(2, 8000, ([x]) => 2 * x - 1).map(({ values, label }) => ({ margin: values[0], label }));
  const { scale, bias } = fitSigmoid(points);
  expect(scale).toBeCloseTo(2, 0.5);
  expect(bias).toBeCloseTo(-1, 0.5);
});
