import { LABELS, OUTSIDE, PREDECESSORS, type ProbableSpan, spansOf, transition } from "./labels.ts";
import type { Lattice } from "./lattice.ts";

export interface Labeling {
  labels: Uint8Array;
  /** The logarithm of its weight. */
  score: number;
}

/** A labeling not yet written out: as `parent` after `item`, `label` at `item`, and the best way there before it. */
interface Detour {
  parent: Uint8Array;
  item: number;
  label: number;
  score: number;
}

/**
 * The `count` heaviest labelings of the lattice's potentials, best first. After one Viterbi pass, each labeling is
 * traced backwards, and every other predecessor on its way is a detour whose exact score is known.
 */
export function bestLabelings(lattice: Lattice, count: number): Labeling[] {
  const { length } = lattice;
  const transitions = lattice.weights.map(Math.log);
  const best = viterbiScores(lattice, transitions);
  const detours: Detour[] = [];
  const found: Labeling[] = [];

  function offer(detour: Detour): void {
    const rank = detours.findLastIndex((other) => other.score >= detour.score) + 1;
    detours.splice(rank, 0, detour);
    detours.length = Math.min(detours.length, count);
  }

  const arrival = (item: number, from: number, to: number): number =>
    best[LABELS * item + from] + transitions[transition(from, to)];
  for (const label of PREDECESSORS[OUTSIDE]) {
    const score = arrival(length - 1, label, OUTSIDE);
    if (score > -Infinity) offer({ parent: new Uint8Array(length), item: length - 1, label, score });
  }
  while (found.length < count) {
    const detour = detours.shift();
    if (detour === undefined) break;
    const labels = detour.parent.slice();
    labels[detour.item] = detour.label;
    for (let item = detour.item - 1; item >= 0; item--) {
      const to = labels[item + 1];
      let chosen = PREDECESSORS[to][0];
      for (const from of PREDECESSORS[to]) if (arrival(item, from, to) > arrival(item, chosen, to)) chosen = from;
      labels[item] = chosen;
      for (const label of PREDECESSORS[to]) {
        const score = detour.score - arrival(item, chosen, to) + arrival(item, label, to);
        const toBeat = detours.length < count ? -Infinity : detours[count - 1].score;
        if (label !== chosen && score > toBeat) offer({ parent: labels, item, label, score });
      }
    }
    found.push({ labels, score: detour.score });
  }
  return found;
}

/** best[i][y] = log potential[i][y] + max over x of (best[i-1][x] + transition[x][y]). */
function viterbiScores(lattice: Lattice, transitions: Float64Array): Float64Array {
  const best = new Float64Array(LABELS * lattice.length);
  for (let item = 0; item < lattice.length; item++) {
    for (let label = 0; label < LABELS; label++) {
      let highest = -Infinity;
      for (const from of PREDECESSORS[label]) {
        const before = item > 0 ? best[LABELS * (item - 1) + from] : from === OUTSIDE ? 0 : -Infinity;
        highest = Math.max(highest, before + transitions[transition(from, label)]);
      }
      best[LABELS * item + label] = highest + Math.log(lattice.potential(item, label));
    }
  }
  return best;
}

/** The spans of the `count` best labelings, by start, each with the share of their weight that the ones with it have. */
export function spansOfBestLabelings(lattice: Lattice, count: number): ProbableSpan[] {
  const labelings = bestLabelings(lattice, count);
  const weights = labelings.map(({ score }) => Math.exp(score - labelings[0].score));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const spans = new Map<number, ProbableSpan>();
  labelings.forEach(({ labels }, rank) => {
    for (const { first, end } of spansOf(labels)) {
      const key = first * lattice.length + end;
      spans.set(key, { first, end, probability: (spans.get(key)?.probability ?? 0) + weights[rank] / total });
    }
  });
  return [...spans.values()].sort((one, other) => one.first - other.first || one.end - other.end);
}
