/** Logistic regression on a few dozen dense features, solved exactly by Newton's method. */
import { sigmoid } from "./linear.ts";

export interface DenseExample {
  values: readonly number[];
  label: boolean;
  weight: number;
}

/** The log-odds are `bias + sum(weights[i] * (values[i] - means[i]))`, so each term is that feature's contribution. */
export interface DenseModel {
  bias: number;
  weights: number[];
  means: number[];
}

const MAX_STEPS = 30;
const CONVERGED = 1e-6;
/** Without a floor, a feature that is nearly always zero would go almost unpenalised. */
const MIN_VARIANCE = 0.05;

export function contributions({ weights, means }: DenseModel, values: readonly number[]): number[] {
  return weights.map((weight, feature) => weight * (values[feature] - means[feature]));
}

export function denseProbability({ bias, weights, means }: DenseModel, values: readonly number[]): number {
  let logOdds = bias;
  for (let feature = 0; feature < weights.length; feature++)
    logOdds += weights[feature] * (values[feature] - means[feature]);
  return sigmoid(logOdds);
}

/** `l2` penalises the weights of the standardised features; the bias is free. */
export function trainDense(examples: readonly DenseExample[], l2: number): DenseModel {
  const average = (of: (values: readonly number[]) => number): number =>
    examples.reduce((total, { values }) => total + of(values), 0) / examples.length;
  const means = examples[0].values.map((_, feature) => average((values) => values[feature]));
  const variances = means.map((mean, feature) => average((values) => (values[feature] - mean) ** 2));
  const rows = examples.map(({ values }) =>
    Float64Array.from([...values.map((value, feature) => value - means[feature]), 1]),
  );
  const penalties = [...variances.map((variance) => l2 * Math.max(variance, MIN_VARIANCE)), CONVERGED];
  const weights = penalties.map(() => 0);

  for (let step = 0; step < MAX_STEPS; step++) {
    const gradient = weights.map((weight, feature) => penalties[feature] * weight);
    const hessian = penalties.map((penalty, row) =>
      Float64Array.from(penalties, (_, column) => (row === column ? penalty : 0)),
    );
    rows.forEach((row, index) => {
      const { label, weight } = examples[index];
      const probability = sigmoid(row.reduce((total, value, feature) => total + value * weights[feature], 0));
      for (let first = 0; first < row.length; first++) {
        gradient[first] += weight * (probability - +label) * row[first];
        const curvature = weight * probability * (1 - probability) * row[first];
        const line = hessian[first];
        for (let second = 0; second <= first; second++) line[second] += curvature * row[second];
      }
    });
    const change = solveSymmetric(hessian, gradient);
    for (let feature = 0; feature < weights.length; feature++) weights[feature] -= change[feature];
    if (Math.hypot(...change) < CONVERGED) break;
  }
  return { bias: weights[means.length], weights: weights.slice(0, -1), means };
}

/** Solves `matrix * x = target` by Cholesky factoring, in place, from the lower triangle of a positive definite matrix. */
function solveSymmetric(matrix: Float64Array[], target: readonly number[]): number[] {
  const size = target.length;
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      let rest = matrix[row][column];
      for (let inner = 0; inner < column; inner++) rest -= matrix[row][inner] * matrix[column][inner];
      matrix[row][column] = row === column ? Math.sqrt(rest) : rest / matrix[column][column];
    }
  }
  const solution = [...target];
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < row; column++) solution[row] -= matrix[row][column] * solution[column];
    solution[row] /= matrix[row][row];
  }
  for (let row = size - 1; row >= 0; row--) {
    for (let below = row + 1; below < size; below++) solution[row] -= matrix[below][row] * solution[below];
    solution[row] /= matrix[row][row];
  }
  return solution;
}
