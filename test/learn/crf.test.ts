import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LABELS, labelsOf, OUTSIDE, PREDECESSORS, spansOf, transition } from "../../src/learn/crf/labels.ts";
import { Lattice } from "../../src/learn/crf/lattice.ts";
import { bestLabelings, spansOfBestLabelings } from "../../src/learn/crf/n-best.ts";

const scores = (count) => fc.array(fc.integer({ min: -300, max: 300 }), { minLength: count, maxLength: count });
const lattices = fc
  .integer({ min: 1, max: 5 })
  .chain((length) => fc.tuple(scores(4 * length), scores(LABELS ** 2)))
  .map(([items, transitions]) => latticeOf(items, transitions));

function latticeOf(items, transitions) {
  const lattice = new Lattice();
  lattice.setTransitions(transitions.map((score) => score / 100));
  lattice.reset(items.length / 4);
  lattice.potentials.set(items.map((score) => Math.exp(score / 100)));
  lattice.sum();
  return lattice;
}

const stepsOf = (labels) => [...labels, OUTSIDE].map((label, item) => transition(labels[item - 1] ?? OUTSIDE, label));
const total = (paths, key = "probability") => paths.reduce((sum, path) => sum + path[key], 0);

/** Every allowed labeling, heaviest first. */
function enumerate(lattice) {
  let all = [[]];
  for (let item = 0; item < lattice.length; item++) {
    all = all.flatMap((labels) =>
      PREDECESSORS.flatMap((before, label) => (before.includes(labels.at(-1) ?? OUTSIDE) ? [[...labels, label]] : [])),
    );
  }
  const paths = all
    .filter((labels) => PREDECESSORS[OUTSIDE].includes(labels.at(-1)))
    .map((labels) => {
      const factors = [
        ...labels.map((label, item) => lattice.potential(item, label)),
        ...stepsOf(labels).map((step) => lattice.weights[step]),
      ];
      return { labels, weight: factors.reduce((product, factor) => product * factor) };
    });
  const sum = total(paths, "weight");
  return paths.map((path) => ({ ...path, probability: path.weight / sum })).sort((a, b) => b.weight - a.weight);
}

function spanProbabilities(paths) {
  const sums = {};
  for (const { labels, probability } of paths) {
    for (const { first, end } of spansOf(labels))
      sums[`${first}-${end}`] = (sums[`${first}-${end}`] ?? 0) + probability;
  }
  return sums;
}

function expectSpans(spans, expected, floor = 0) {
  const kept = Object.keys(expected).filter((key) => expected[key] >= floor);
  expect(spans.map(({ first, end }) => `${first}-${end}`)).toEqual(kept.sort());
  for (const { first, end, probability } of spans) expect(probability).toBeCloseTo(expected[`${first}-${end}`], 9);
}

const forAllLattices = (check) => fc.assert(fc.property(lattices, (lattice) => check(lattice, enumerate(lattice))));

describe("forward-backward, against all paths", () => {
  it("gives each label's probability", () => {
    forAllLattices((lattice, paths) => {
      for (let item = 0; item < lattice.length; item++) {
        for (let label = 0; label < LABELS; label++) {
          const expected = total(paths.filter(({ labels }) => labels[item] === label));
          expect(lattice.labelProbability(item, label)).toBeCloseTo(expected, 9);
        }
      }
    });
  });

  it("gives exactly the spans above the floor", () => {
    forAllLattices((lattice, paths) => expectSpans(lattice.probableSpans(0.0123), spanProbabilities(paths), 0.0123));
  });

  it("gives the expected count of each transition", () => {
    forAllLattices((lattice, paths) => {
      const differences = new Float64Array(LABELS ** 2);
      lattice.addExpectedTransitions(differences);
      for (const { labels, probability } of paths) for (const step of stepsOf(labels)) differences[step] -= probability;
      expect(Math.max(...differences.map(Math.abs))).toBeCloseTo(0, 9);
    });
  });

  it("stays in range on a long sequence of heavy potentials", () => {
    const items = Array.from({ length: 5000 }, () => [-2000, -2000, -2000, 2000]).flat();
    expect(latticeOf(items, Array(LABELS ** 2).fill(0)).probableSpans(0.99)).toHaveLength(5000);
  });
});

describe("n-best, against all paths", () => {
  it("gives the heaviest labelings in order, none twice", () => {
    forAllLattices((lattice, paths) => {
      const best = bestLabelings(lattice, 10);
      expect(new Set(best.map(({ labels }) => labels.join())).size).toBe(Math.min(10, paths.length));
      best.forEach(({ labels, score }, rank) => {
        expect(score).toBeCloseTo(Math.log(paths[rank].weight), 9);
        expect(score).toBeCloseTo(Math.log(paths.find((path) => path.labels.join() === labels.join()).weight), 9);
      });
    });
  });

  it("reaches the exact probabilities once it has every labeling", () => {
    forAllLattices((lattice, paths) => expectSpans(spansOfBestLabelings(lattice, 100), spanProbabilities(paths)));
  });
});

it("turns spans into labels and back", () => {
  forAllLattices(({ length }, paths) => {
    for (const { labels } of paths) expect([...labelsOf(spansOf(labels), { first: 0, end: length })]).toEqual(labels);
  });
});
