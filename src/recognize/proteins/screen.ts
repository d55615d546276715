/**
 * Four tokens in five are plainly no part of a name. The screen, a logistic model of the spellings around a token,
 * finds the rest at five additions a token, so that only they get the CRF's costly features.
 */
import type { ItemSpan } from "../../learn/crf/labels.ts";
import { WEIGHT_STEP } from "./model-file.ts";
import { WINDOW } from "./spelling-features.ts";

/** A stretch has a token with the first log odds, and goes on through tokens with the second. */
const SEED = -2 / WEIGHT_STEP;
const GROWTH = -3.5 / WEIGHT_STEP;

/** The runs of tokens within a sequence that could hold a name. `scores` is `TypeScores.screen`. */
export function findStretches(types: Int32Array, firstToken: number, endToken: number, scores: Int16Array): ItemSpan[] {
  const stretches: ItemSpan[] = [];
  const rowAt = (token: number): number => (token < endToken ? WINDOW * (types[token] + 1) : 0);
  let twoBefore = 0;
  let before = 0;
  let own = rowAt(firstToken);
  let after = rowAt(firstToken + 1);
  let first = firstToken;
  let hasSeed = false;
  for (let token = firstToken; token < endToken; token++) {
    const twoAfter = rowAt(token + 2);
    const score = scores[twoBefore] + scores[before + 1] + scores[own + 2] + scores[after + 3] + scores[twoAfter + 4];
    if (score < GROWTH) {
      if (hasSeed) stretches.push({ first, end: token });
      first = token + 1;
      hasSeed = false;
    } else if (score >= SEED) hasSeed = true;
    twoBefore = before;
    before = own;
    own = after;
    after = twoAfter;
  }
  if (hasSeed) stretches.push({ first, end: endToken });
  return stretches;
}
