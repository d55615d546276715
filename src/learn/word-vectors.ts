/** Dense vectors for words: positive pointwise mutual information with their contexts, reduced by a truncated SVD. */
import type { Random } from "./random.ts";

/** Row `r` has the entries from `offsets[r]` up to `offsets[r + 1]`. */
export interface SparseCounts {
  offsets: number[];
  columns: number[];
  counts: number[];
  columnCount: number;
}

/** Flattens the contexts' frequencies, or rare ones would have the highest PMI (Levy, Goldberg and Dagan 2015). */
const CONTEXT_SMOOTHING = 0.75;
const POWER_ITERATIONS = 3;

/** One vector of unit length a row. */
export function wordVectors(matrix: SparseCounts, dimensions: number, random: Random): Float32Array[] {
  const values = unitPpmiRows(matrix);
  const columns = Int32Array.from(matrix.columns);
  const rowCount = matrix.offsets.length - 1;
  const rows = new Float32Array(rowCount * dimensions);
  const basis = Float32Array.from({ length: matrix.columnCount * dimensions }, () => random() - 0.5);

  function multiply(transposed: boolean): void {
    const [source, target] = transposed ? [rows, basis] : [basis, rows];
    target.fill(0);
    for (let row = 0; row < rowCount; row++) {
      for (let entry = matrix.offsets[row]; entry < matrix.offsets[row + 1]; entry++) {
        const from = dimensions * (transposed ? row : columns[entry]);
        const to = dimensions * (transposed ? columns[entry] : row);
        const value = values[entry];
        for (let axis = 0; axis < dimensions; axis++) target[to + axis] += value * source[from + axis];
      }
    }
  }

  multiply(false);
  for (let iteration = 0; iteration < POWER_ITERATIONS; iteration++) {
    multiply(true);
    orthonormalize(basis, dimensions);
    multiply(false);
  }
  // The first axis is what all words share, and would drown the others.
  for (let row = 0; row < rowCount; row++) rows[row * dimensions] = 0;
  return Array.from({ length: rowCount }, (_, row) =>
    toUnitLength(rows.subarray(row * dimensions, (row + 1) * dimensions)),
  );
}

export function toUnitLength(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let axis = 0; axis < vector.length; axis++) vector[axis] /= length;
  return vector;
}

/** Four running sums, as the processor can add to them at the same time. */
export function dot(first: Float32Array, second: Float32Array): number {
  let one = 0;
  let two = 0;
  let three = 0;
  let four = 0;
  let axis = 0;
  for (; axis + 3 < first.length; axis += 4) {
    one += first[axis] * second[axis];
    two += first[axis + 1] * second[axis + 1];
    three += first[axis + 2] * second[axis + 2];
    four += first[axis + 3] * second[axis + 3];
  }
  for (; axis < first.length; axis++) one += first[axis] * second[axis];
  return one + two + three + four;
}

function unitPpmiRows({ offsets, columns, counts, columnCount }: SparseCounts): Float32Array {
  const totals = new Float64Array(columnCount);
  for (let entry = 0; entry < counts.length; entry++) totals[columns[entry]] += counts[entry];
  const smoothed = totals.map((total) => total ** CONTEXT_SMOOTHING);
  const smoothedTotal = smoothed.reduce((sum, value) => sum + value, 0);
  const values = Float32Array.from(counts);
  for (let row = 0; row + 1 < offsets.length; row++) {
    const own = values.subarray(offsets[row], offsets[row + 1]);
    const rowTotal = own.reduce((sum, count) => sum + count, 0);
    for (let index = 0; index < own.length; index++) {
      const expected = (rowTotal * smoothed[columns[offsets[row] + index]]) / smoothedTotal;
      own[index] = Math.max(0, Math.log(own[index] / expected));
    }
    toUnitLength(own);
  }
  return values;
}

/** Gram-Schmidt on the columns of a row-major matrix. */
function orthonormalize(matrix: Float32Array, dimensions: number): void {
  const height = matrix.length / dimensions;
  const done: Float32Array[] = [];
  for (let axis = 0; axis < dimensions; axis++) {
    const column = Float32Array.from({ length: height }, (_, row) => matrix[row * dimensions + axis]);
    for (const earlier of done) {
      const shared = dot(column, earlier);
      for (let row = 0; row < height; row++) column[row] -= shared * earlier[row];
    }
    done.push(toUnitLength(column));
    for (let row = 0; row < height; row++) matrix[row * dimensions + axis] = column[row];
  }
}
