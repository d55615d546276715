import {
  BEGIN,
  END,
  INSIDE,
  LABELS,
  OUTSIDE,
  PREDECESSORS,
  type ProbableSpan,
  SCORED_LABELS,
  SINGLE,
  transition,
} from "./labels.ts";

const INITIAL_ITEMS = 256;

/**
 * Forward-backward over one sequence at a time. A labeling weighs the product of its items' potentials and its
 * transitions' weights. Call `reset`, fill `potentials`, call `sum`, then ask for probabilities.
 */
export class Lattice {
  length = 0;
  /** The exponentials of the scores, SCORED_LABELS an item. */
  potentials = new Float64Array(SCORED_LABELS * INITIAL_ITEMS);
  /** The exponentials of the transition scores. */
  readonly weights = new Float64Array(LABELS * LABELS);
  private forward = new Float64Array(LABELS * INITIAL_ITEMS);
  private backward = new Float64Array(LABELS * INITIAL_ITEMS);
  /** What each item's forward values were multiplied by to sum to one, which keeps long products in range. */
  private scales = new Float64Array(INITIAL_ITEMS);

  setTransitions(scores: ArrayLike<number>): void {
    for (let index = 0; index < this.weights.length; index++) this.weights[index] = Math.exp(scores[index]);
  }

  reset(length: number): void {
    this.length = length;
    if (length <= this.scales.length) return;
    this.potentials = new Float64Array(SCORED_LABELS * length);
    this.forward = new Float64Array(LABELS * length);
    this.backward = new Float64Array(LABELS * length);
    this.scales = new Float64Array(length);
  }

  sum(): void {
    this.sumBackward(this.sumForward());
  }

  potential(item: number, label: number): number {
    return label === OUTSIDE ? 1 : this.potentials[SCORED_LABELS * item + label];
  }

  labelProbability(item: number, label: number): number {
    return this.forward[LABELS * item + label] * this.backward[LABELS * item + label];
  }

  /** Adds how often each transition is expected, those at the two ends included, to `counts`. */
  addExpectedTransitions(counts: Float64Array): void {
    for (let label = 0; label < LABELS; label++) {
      counts[transition(OUTSIDE, label)] += this.labelProbability(0, label);
      counts[transition(label, OUTSIDE)] += this.labelProbability(this.length - 1, label);
      for (const from of PREDECESSORS[label]) {
        let total = 0;
        for (let item = 1; item < this.length; item++) {
          const onward = this.potential(item, label) * this.scales[item] * this.backward[LABELS * item + label];
          total += this.forward[LABELS * (item - 1) + from] * onward;
        }
        counts[transition(from, label)] += total * this.weights[transition(from, label)];
      }
    }
  }

  /**
   * Every span whose exact probability is at least `floor`, by start. At most 1 / floor of the spans being extended
   * can cover one item, so the time is linear.
   */
  probableSpans(floor: number): ProbableSpan[] {
    const { forward, backward, weights, potentials, scales, length } = this;
    const spans: ProbableSpan[] = [];
    for (let first = 0; first < length; first++) {
      const single = forward[LABELS * first + SINGLE] * backward[LABELS * first + SINGLE];
      if (single >= floor) spans.push({ first, end: first + 1, probability: single });
      // The forward value of only those labelings in which a span begins at `first` and is still open.
      let open = forward[LABELS * first + BEGIN];
      for (let item = first + 1, from = BEGIN; open * backward[LABELS * (item - 1) + from] >= floor; item++) {
        open *= scales[item];
        const closed = open * weights[transition(from, END)] * potentials[SCORED_LABELS * item + END];
        const probability = closed * backward[LABELS * item + END];
        if (probability >= floor) spans.push({ first, end: item + 1, probability });
        open *= weights[transition(from, INSIDE)] * potentials[SCORED_LABELS * item + INSIDE];
        from = INSIDE;
      }
    }
    return spans;
  }

  /** forward[i][y] = scale[i] * potential[i][y] * sum over x of forward[i-1][x] * weight[x][y]. Returns the total. */
  private sumForward(): number {
    const { forward, potentials, scales, weights, length } = this;
    let begin = 0;
    let inside = 0;
    let end = 0;
    let single = 0;
    let outside = 1;
    for (let item = 0; item < length; item++) {
      const at = SCORED_LABELS * item;
      const toBegin = potentials[at + BEGIN] * afterClosed(weights, BEGIN, end, single, outside);
      const toInside = potentials[at + INSIDE] * afterOpen(weights, INSIDE, begin, inside);
      const toEnd = potentials[at + END] * afterOpen(weights, END, begin, inside);
      const toSingle = potentials[at + SINGLE] * afterClosed(weights, SINGLE, end, single, outside);
      const toOutside = afterClosed(weights, OUTSIDE, end, single, outside);
      const scale = 1 / (toBegin + toInside + toEnd + toSingle + toOutside);
      scales[item] = scale;
      forward[LABELS * item + BEGIN] = begin = toBegin * scale;
      forward[LABELS * item + INSIDE] = inside = toInside * scale;
      forward[LABELS * item + END] = end = toEnd * scale;
      forward[LABELS * item + SINGLE] = single = toSingle * scale;
      forward[LABELS * item + OUTSIDE] = outside = toOutside * scale;
    }
    return afterClosed(weights, OUTSIDE, end, single, outside);
  }

  /**
   * backward[i][x] = scale[i+1] * sum over y of weight[x][y] * potential[i+1][y] * backward[i+1][y].
   * It starts from 1 / total, so that forward times backward is a probability.
   */
  private sumBackward(total: number): void {
    const { backward, potentials, scales, weights } = this;
    let begin = 0;
    let inside = 0;
    let end = 0;
    let single = 0;
    let outside = 1 / total;
    for (let item = this.length - 1; item >= 0; item--) {
      const fromBegin = beforeOpen(weights, BEGIN, inside, end);
      const fromInside = beforeOpen(weights, INSIDE, inside, end);
      const fromEnd = beforeClosed(weights, END, begin, single, outside);
      const fromSingle = beforeClosed(weights, SINGLE, begin, single, outside);
      const fromOutside = beforeClosed(weights, OUTSIDE, begin, single, outside);
      backward[LABELS * item + BEGIN] = fromBegin;
      backward[LABELS * item + INSIDE] = fromInside;
      backward[LABELS * item + END] = fromEnd;
      backward[LABELS * item + SINGLE] = fromSingle;
      backward[LABELS * item + OUTSIDE] = fromOutside;
      const at = SCORED_LABELS * item;
      begin = fromBegin * potentials[at + BEGIN] * scales[item];
      inside = fromInside * potentials[at + INSIDE] * scales[item];
      end = fromEnd * potentials[at + END] * scales[item];
      single = fromSingle * potentials[at + SINGLE] * scales[item];
      outside = fromOutside * scales[item];
    }
  }
}

// The sums over the allowed transitions are written out, as loops over them would double the time of tagging.

function afterClosed(weights: Float64Array, to: number, end: number, single: number, outside: number): number {
  return (
    end * weights[END * LABELS + to] + single * weights[SINGLE * LABELS + to] + outside * weights[OUTSIDE * LABELS + to]
  );
}

function afterOpen(weights: Float64Array, to: number, begin: number, inside: number): number {
  return begin * weights[BEGIN * LABELS + to] + inside * weights[INSIDE * LABELS + to];
}

function beforeClosed(weights: Float64Array, from: number, begin: number, single: number, outside: number): number {
  const row = from * LABELS;
  return begin * weights[row + BEGIN] + single * weights[row + SINGLE] + outside * weights[row + OUTSIDE];
}

function beforeOpen(weights: Float64Array, from: number, inside: number, end: number): number {
  return inside * weights[from * LABELS + INSIDE] + end * weights[from * LABELS + END];
}
