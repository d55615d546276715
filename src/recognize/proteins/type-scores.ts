import { SCORED_LABELS } from "../../learn/crf/labels.ts";
import { MAX_SPELLING_FEATURES, ROLES, spellingFeatures } from "./spelling-features.ts";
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
  private readonly features = new Int32Array(MAX_SPELLING_FEATURES);

  constructor(
    private readonly weights: Int8Array,
    knowledge: Knowledge,
  ) {
    this.types = new TypeTable(knowledge, (row, plain) => this.score(row, plain));
  }

  private score(row: number, plain: string): void {
    const { traits } = this.types;
    if (this.scores.length <= ROW * row) {
      const grown = new Int16Array((ROW * traits.length) / TRAITS);
      grown.set(this.scores);
      this.scores = grown;
    }
    for (let role = 0; role < ROLES; role++) {
      const count = spellingFeatures(plain, traits, TRAITS * row, role, this.features);
      sumWeights(this.weights, this.features, count, this.scores, ROW * row + SCORED_LABELS * role);
    }
  }
}
