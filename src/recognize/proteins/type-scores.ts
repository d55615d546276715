import { SCORED_LABELS } from "../../learn/crf/labels.ts";
import type { TaggerModel } from "./model-file.ts";
import { MAX_SPELLING_FEATURES, ROLES, spellingFeatures, WINDOW } from "./spelling-features.ts";
import { type Knowledge, TRAITS } from "./traits.ts";
import { TypeTable } from "./type-table.ts";

/** A row holds the scores of each role. */
export const ROW = ROLES * SCORED_LABELS;

/** Sums the weights of the first `count` of `features` into `out`, from `at` on. */
export function sumWeights(weights: Int8Array, features: Int32Array, count: number, out: Int16Array, at: number): void {
  const mask = weights.length / SCORED_LABELS - 1;
  let begin = 0;
  let inside = 0;
  let end = 0;
  let single = 0;
  for (let index = 0; index < count; index++) {
    const slot = SCORED_LABELS * (features[index] & mask);
    begin += weights[slot];
    inside += weights[slot + 1];
    end += weights[slot + 2];
    single += weights[slot + 3];
  }
  out[at] = begin;
  out[at + 1] = inside;
  out[at + 2] = end;
  out[at + 3] = single;
}

/** The weights of each token type's spelling features, summed once for each role that a token can have. */
export class TypeScores {
  readonly types: TypeTable;
  /** Rows as in `types`. */
  scores = new Int16Array(ROW);
  /** The same for the screen, which has one score for each place in the window. */
  screen = new Int16Array(WINDOW);
  private readonly features = new Int32Array(MAX_SPELLING_FEATURES);

  constructor(
    private readonly model: TaggerModel,
    knowledge: Knowledge,
  ) {
    this.types = new TypeTable(knowledge, (row, plain) => this.score(row, plain));
  }

  private score(row: number, plain: string): void {
    const { traits } = this.types;
    const { weights, screen } = this.model;
    if (this.scores.length <= ROW * row) {
      this.scores = grown(this.scores, (ROW * traits.length) / TRAITS);
      this.screen = grown(this.screen, (WINDOW * traits.length) / TRAITS);
    }
    for (let role = 0; role < ROLES; role++) {
      const count = spellingFeatures(plain, traits, TRAITS * row, role, this.features);
      sumWeights(weights, this.features, count, this.scores, ROW * row + SCORED_LABELS * role);
      if (role >= WINDOW) continue;
      let sum = 0;
      for (let index = 0; index < count; index++) sum += screen[this.features[index] & (screen.length - 1)];
      this.screen[WINDOW * row + role] = sum;
    }
  }
}

function grown(array: Int16Array, length: number): Int16Array<ArrayBuffer> {
  const longer = new Int16Array(length);
  longer.set(array);
  return longer;
}
