import { type Random, shuffle } from "./random.ts";
import { dot, toUnitLength } from "./word-vectors.ts";

const ITERATIONS = 8;
/** The centres are fitted to a sample of this many vectors each, which bounds the time. */
const SAMPLE_PER_CLUSTER = 100;

/** Spherical k-means: the cluster of each of the unit `vectors`. */
export function kMeans(vectors: readonly Float32Array[], clusters: number, random: Random): number[] {
  const sample = shuffle([...vectors], random).slice(0, SAMPLE_PER_CLUSTER * clusters);
  let centres = sample.slice(0, clusters);
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const sums = centres.map((centre) => new Float32Array(centre.length));
    for (const vector of sample) {
      const sum = sums[nearest(vector, centres)];
      for (let axis = 0; axis < vector.length; axis++) sum[axis] += vector[axis];
    }
    centres = sums.map(toUnitLength);
  }
  return vectors.map((vector) => nearest(vector, centres));
}

function nearest(vector: Float32Array, centres: readonly Float32Array[]): number {
  let best = 0;
  let highest = -Infinity;
  for (let cluster = 0; cluster < centres.length; cluster++) {
    const similarity = dot(vector, centres[cluster]);
    if (similarity <= highest) continue;
    highest = similarity;
    best = cluster;
  }
  return best;
}
