import type { LinearModel } from "../learn/linear.ts";
import { openBundle, writeBundle } from "./bundle.ts";

/** Weights are rounded to this many steps either side of zero: small in git, and used as they are stored. */
const WEIGHT_STEPS = 1023;

type Calibration = Pick<LinearModel, "scale" | "bias">;

export function writeLinearModel(path: string, kind: string, model: LinearModel): void {
  let largest = 0;
  for (const weight of model.weights) largest = Math.max(largest, Math.abs(weight));
  const step = largest / WEIGHT_STEPS || 1;
  const weights = Int16Array.from(model.weights, (weight) => Math.round(weight / step));
  writeBundle<Calibration>(path, kind, { scale: model.scale * step, bias: model.bias }, { weights });
}

export function readLinearModel(path: string, kind: string): LinearModel & { hash: string } {
  const bundle = openBundle<Calibration>(path, kind);
  return { ...bundle.info, weights: new Int16Array(bundle.section("weights")), hash: bundle.hash };
}
