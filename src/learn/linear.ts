/** A linear classifier over hashed features, with a calibrated probability. */

/** Receives an example's features: the hash of each, and its value (1 if omitted). */
export interface FeatureSink {
  add(hash: number, value?: number): void;
}

export interface LinearModel {
  /** Its length is a power of two; a feature's slot is the low bits of its hash. */
  weights: Float32Array | Int16Array;
  /** The probability is sigmoid(scale * margin + bias). */
  scale: number;
  bias: number;
}

export function sigmoid(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** Keeps the features, for training. */
export class FeatureVector implements FeatureSink {
  readonly hashes: number[] = [];
  readonly values: number[] = [];

  add(hash: number, value = 1): void {
    this.hashes.push(hash);
    this.values.push(value);
  }

  addTo(sink: FeatureSink): void {
    for (let index = 0; index < this.hashes.length; index++) sink.add(this.hashes[index], this.values[index]);
  }
}

/** Sums weights as features arrive, so that prediction stores nothing. */
export class LinearScorer implements FeatureSink {
  margin = 0;
  private readonly weights: LinearModel["weights"];
  private readonly mask: number;

  constructor(private readonly model: LinearModel) {
    this.weights = model.weights;
    this.mask = model.weights.length - 1;
  }

  add(hash: number, value = 1): void {
    this.margin += this.weights[hash & this.mask] * value;
  }

  probability(): number {
    return sigmoid(this.model.scale * this.margin + this.model.bias);
  }
}

export function score(model: LinearModel, features: FeatureVector): LinearScorer {
  const scorer = new LinearScorer(model);
  features.addTo(scorer);
  return scorer;
}
