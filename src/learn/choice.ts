/** A linear model that chooses one of several options: the softmax of their margins (a conditional logit). */
import type { FeatureVector, LinearModel } from "./linear.ts";
import { seededRandom, shuffle } from "./random.ts";

/** Any of the `correct` options will do: training raises their total probability. */
export interface ChoiceExample {
  options: { features: FeatureVector; correct: boolean }[];
  weight: number;
}

export interface ChoiceSettings {
  /** The model has 2^bits weights. */
  bits: number;
  epochs: number;
  learningRate: number;
  /** L2 penalty, applied to the weights that an example touches. */
  l2: number;
  seed: number;
}

const INITIAL_SQUARED_GRADIENT = 1;

export function softmax(margins: readonly number[]): number[] {
  const largest = margins.reduce((most, margin) => Math.max(most, margin), -Infinity);
  const odds = margins.map((margin) => Math.exp(margin - largest));
  const total = odds.reduce((sum, value) => sum + value, 0);
  return odds.map((value) => value / total);
}

/** AdaGrad on the log of the correct options' probability. The weights of the later half of the epochs are averaged. */
export function trainChoice(examples: readonly ChoiceExample[], settings: ChoiceSettings): LinearModel {
  const weights = new Float32Array(2 ** settings.bits);
  const average = new Float32Array(weights.length);
  const squaredGradients = new Float32Array(weights.length).fill(INITIAL_SQUARED_GRADIENT);
  const random = seededRandom(settings.seed);
  const order = examples.filter(({ options }) => options.some((option) => option.correct));
  const averaged = Math.ceil(settings.epochs / 2);
  const gradient = new Float64Array(weights.length);
  for (let epoch = 0; epoch < settings.epochs; epoch++) {
    for (const example of shuffle(order, random)) {
      for (const slot of addGradient(example, weights, gradient)) {
        if (gradient[slot] === 0) continue;
        const slope = gradient[slot] + settings.l2 * weights[slot];
        gradient[slot] = 0;
        squaredGradients[slot] += slope * slope;
        weights[slot] -= (settings.learningRate * slope) / Math.sqrt(squaredGradients[slot]);
      }
    }
    if (epoch < settings.epochs - averaged) continue;
    for (let slot = 0; slot < weights.length; slot++) average[slot] += weights[slot] / averaged;
  }
  return { weights: average, scale: 1, bias: 0 };
}

/** Options less likely than this, and wrong, would move the weights by next to nothing. */
const NEGLIGIBLE_ERROR = 1e-4;

/** Returns the slots of `gradient` that it added to. */
function addGradient({ options, weight }: ChoiceExample, weights: Float32Array, gradient: Float64Array): number[] {
  const mask = weights.length - 1;
  const margins = options.map(({ features: { hashes, values } }) => {
    let margin = 0;
    for (let index = 0; index < hashes.length; index++) margin += weights[hashes[index] & mask] * values[index];
    return margin;
  });
  const predicted = softmax(margins);
  const wanted = softmax(margins.map((margin, index) => (options[index].correct ? margin : -Infinity)));
  const slots: number[] = [];
  options.forEach(({ features: { hashes, values } }, option) => {
    const error = weight * (predicted[option] - wanted[option]);
    if (Math.abs(error) < NEGLIGIBLE_ERROR) return;
    for (let index = 0; index < hashes.length; index++) {
      const slot = hashes[index] & mask;
      if (gradient[slot] === 0) slots.push(slot);
      gradient[slot] += error * values[index];
    }
  });
  return slots;
}
