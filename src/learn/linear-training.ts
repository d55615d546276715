import { type FeatureVector, type LinearModel, sigmoid } from "./linear.ts";
import { seededRandom, shuffle } from "./random.ts";

export interface LinearExample {
  features: FeatureVector;
  label: boolean;
  weight?: number;
}

export interface LinearSettings {
  /** `hinge` makes a support vector machine, whose margins need `fitSigmoid` before they are probabilities. */
  loss: "logistic" | "hinge";
  /** The model has 2^bits weights. */
  bits: number;
  epochs: number;
  learningRate: number;
  /** L2 penalty, applied to the weights that an example touches. */
  l2: number;
  /** The share of features hidden from each update. */
  dropout: number;
  seed: number;
}

/** Keeps AdaGrad's first step on a feature in proportion to its gradient. */
const INITIAL_SQUARED_GRADIENT = 0.1;

/** Stochastic gradient descent with AdaGrad steps. There is no intercept: give every example a constant feature. */
export function trainLinear(examples: readonly LinearExample[], settings: LinearSettings): LinearModel {
  const { loss, bits, epochs, learningRate, l2, dropout } = settings;
  const weights = new Float32Array(2 ** bits);
  const squaredGradients = new Float32Array(weights.length).fill(INITIAL_SQUARED_GRADIENT);
  const mask = weights.length - 1;
  const random = seededRandom(settings.seed);
  const order = [...examples];
  const keptSlots: number[] = [];
  const keptValues: number[] = [];
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { features, label, weight = 1 } of shuffle(order, random)) {
      let margin = 0;
      let kept = 0;
      for (let index = 0; index < features.hashes.length; index++) {
        if (dropout > 0 && random() < dropout) continue;
        keptSlots[kept] = features.hashes[index] & mask;
        keptValues[kept] = features.values[index] / (1 - dropout);
        margin += weights[keptSlots[kept]] * keptValues[kept];
        kept++;
      }
      const sign = label ? 1 : -1;
      const slope = -sign * weight * (loss === "hinge" ? Number(sign * margin < 1) : sigmoid(-sign * margin));
      for (let index = 0; index < kept; index++) {
        const slot = keptSlots[index];
        const gradient = slope * keptValues[index] + l2 * weights[slot];
        squaredGradients[slot] += gradient * gradient;
        weights[slot] -= (learningRate * gradient) / Math.sqrt(squaredGradients[slot]);
      }
    }
  }
  return { weights, scale: 1, bias: 0 };
}

const NEWTON_STEPS = 50;
const MAX_NEWTON_STEP = 1;

/** Platt scaling: the sigmoid that best turns held-out margins into probabilities, by Newton's method. */
export function fitSigmoid(points: readonly { margin: number; label: boolean }[]): Pick<LinearModel, "scale" | "bias"> {
  const positives = points.filter((point) => point.label).length;
  // Platt's softened targets keep the slope finite when the margins separate the classes.
  const targets = [1 / (points.length - positives + 2), (positives + 1) / (positives + 2)];
  let scale = 0;
  let bias = 0;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    let [scaleGradient, biasGradient, scaleCurvature, crossCurvature, biasCurvature] = [0, 0, 1e-6, 0, 1e-6];
    for (const { margin, label } of points) {
      const probability = sigmoid(scale * margin + bias);
      const error = probability - targets[+label];
      const variance = probability * (1 - probability);
      scaleGradient += error * margin;
      biasGradient += error;
      scaleCurvature += variance * margin * margin;
      crossCurvature += variance * margin;
      biasCurvature += variance;
    }
    const determinant = scaleCurvature * biasCurvature - crossCurvature ** 2;
    const scaleStep = (biasCurvature * scaleGradient - crossCurvature * biasGradient) / determinant;
    const biasStep = (scaleCurvature * biasGradient - crossCurvature * scaleGradient) / determinant;
    const damping = Math.max(1, Math.hypot(scaleStep, biasStep) / MAX_NEWTON_STEP);
    scale -= scaleStep / damping;
    bias -= biasStep / damping;
  }
  return { scale, bias };
}
