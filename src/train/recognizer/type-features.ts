import { MAX_SPELLING_FEATURES, ROLES, spellingFeatures } from "../../recognize/proteins/spelling-features.ts";
import { type Knowledge, TRAITS } from "../../recognize/proteins/traits.ts";
import { TypeTable } from "../../recognize/proteins/type-table.ts";

/** The spelling features of each token type. Training needs them one by one, where tagging keeps only their sums. */
export class TypeFeatures {
  readonly types: TypeTable;
  /** By row of `types`, then by role. */
  readonly byRow: number[][][] = [Array.from({ length: ROLES }, () => [])];

  constructor(knowledge: Knowledge) {
    const buffer = new Int32Array(MAX_SPELLING_FEATURES);
    this.types = new TypeTable(knowledge, (row, plain) => {
      this.byRow[row] = Array.from({ length: ROLES }, (_, role) => [
        ...buffer.subarray(0, spellingFeatures(plain, this.types.traits, TRAITS * row, role, buffer)),
      ]);
    });
  }
}
