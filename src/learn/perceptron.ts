/** A multi-class averaged perceptron over hashed features (Collins 2002). */

/** One row of `classes` weights for each hash slot. The number of rows is a power of two. */
export interface Perceptron {
  weights: Int16Array;
  classes: number;
}

/** Fills `scores` with each class's sum over `features`. */
export function scoreClasses({ weights, classes }: Perceptron, features: Int32Array, scores: Int32Array): void {
  const mask = weights.length / classes - 1;
  // Four classes at a time keep the sums in registers; `classes` is a multiple of four.
  for (let first = 0; first < classes; first += 4) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let index = 0; index < features.length; index++) {
      const row = (features[index] & mask) * classes + first;
      a += weights[row];
      b += weights[row + 1];
      c += weights[row + 2];
      d += weights[row + 3];
    }
    scores[first] = a;
    scores[first + 1] = b;
    scores[first + 2] = c;
    scores[first + 3] = d;
  }
}

/** The best class among those whose bit is set in `allowed`, or -1 if none is. */
export function bestClass(scores: Int32Array, allowed: number): number {
  let best = -1;
  for (let index = 0; index < scores.length; index++) {
    if (allowed & (1 << index) && (best < 0 || scores[index] > scores[best])) best = index;
  }
  return best;
}

/** Averaged weights are kept to this fraction of one update. */
const STEPS_PER_UPDATE = 2;
/** The lead that the right class needs, for each feature. */
const MARGIN = 1.5;

export class PerceptronTrainer implements Perceptron {
  readonly weights: Int16Array;
  /** Each update times the step at which it was made, from which the average follows. */
  private readonly timedUpdates: Float64Array;
  private step = 1;

  constructor(
    bits: number,
    readonly classes: number,
  ) {
    this.weights = new Int16Array(2 ** bits * classes);
    this.timedUpdates = new Float64Array(this.weights.length);
  }

  /** `correct` and `allowed` have a bit for each class. A narrow win counts as a mistake, which generalises better. */
  learn(features: Int32Array, scores: Int32Array, correct: number, allowed: number): void {
    this.step++;
    const right = bestClass(scores, correct);
    const rival = bestClass(scores, allowed & ~correct);
    if (rival < 0 || scores[right] - scores[rival] >= MARGIN * features.length) return;
    const mask = this.weights.length / this.classes - 1;
    for (const feature of features) {
      const row = (feature & mask) * this.classes;
      this.weights[row + right]++;
      this.weights[row + rival]--;
      this.timedUpdates[row + right] += this.step;
      this.timedUpdates[row + rival] -= this.step;
    }
  }

  averaged(): Perceptron {
    const weights = this.weights.map((weight, index) =>
      Math.round(STEPS_PER_UPDATE * (weight - this.timedUpdates[index] / this.step)),
    );
    return { weights, classes: this.classes };
  }
}
