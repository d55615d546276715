/** Clusters words by the words around them, so that the CRF can treat a word it never saw like its neighbours. */
import { kMeans } from "../../learn/k-means.ts";
import type { Random } from "../../learn/random.ts";
import { type SparseCounts, wordVectors } from "../../learn/word-vectors.ts";
import {
  buildWordClasses,
  CLUSTER_COUNTS,
  packClass,
  type WordClasses,
} from "../../recognize/proteins/word-classes.ts";
import { BOUNDARY, type Unit, type WordStream } from "./word-stream.ts";

const MIN_COUNT = 3;
const DIMENSIONS = 64;
/** As a context, any word but the commonest is only its shape. */
const CONTEXT_WORDS = 4000;
const CONTEXT_SHAPES = 256;
const CONTEXTS = CONTEXT_WORDS + CONTEXT_SHAPES;
/** Where contexts are taken from, each with its block of columns: the two next places are told apart from the rest. */
const PLACES = [
  [-3, 2],
  [-2, 2],
  [-1, 0],
  [1, 1],
  [2, 3],
  [3, 3],
];
const BLOCKS = 4;
/** More occurrences would not move a word's vector. */
const MAX_OCCURRENCES = 2000;

/** A word, or a stem with all its words. */
interface Row extends Pick<Unit, "key" | "count" | "capitalised"> {
  positions: number[];
}

export function clusterWords(words: WordStream, random: Random): WordClasses {
  const rows = rowsOf(words, random);
  const vectors = wordVectors(contextCounts(rows, words), DIMENSIONS, random);
  const clusterings = CLUSTER_COUNTS.map((clusters) => kMeans(vectors, clusters, random));
  const classOf = (row: Row, index: number): number =>
    packClass(
      clusterings.map((clusters) => clusters[index]),
      usageOf(row),
    );
  return buildWordClasses(new Map(rows.map((row, index) => [row.key, classOf(row, index)])));
}

/** The order of magnitude of the count, and whether the word has a capital hardly ever, at times or mostly. */
function usageOf({ count, capitalised }: Row): number {
  const share = capitalised / count;
  return 1 + 3 * Math.min(4, Math.floor(Math.log10(count))) + Number(share > 0.1) + Number(share > 0.6);
}

function rowsOf({ units, stream }: WordStream, random: Random): Row[] {
  const rows = new Map<number, Row>();
  const rowsOfUnit = units.map(({ key, stemKey, count, capitalised }) =>
    (stemKey === undefined ? [key] : [key, stemKey]).map((rowKey) => {
      const row = rows.get(rowKey) ?? { key: rowKey, count: 0, capitalised: 0, positions: [] };
      rows.set(rowKey, row);
      row.count += count;
      row.capitalised += capitalised;
      return row;
    }),
  );
  stream.forEach((unit, position) => {
    if (unit === BOUNDARY) return;
    for (const row of rowsOfUnit[unit]) if (random() * row.count < MAX_OCCURRENCES) row.positions.push(position);
  });
  return [...rows.values()].filter(({ count }) => count >= MIN_COUNT);
}

function contextCounts(rows: readonly Row[], { units, stream }: WordStream): SparseCounts {
  const contextOfUnit = new Int32Array(units.length);
  const byCount = [...units.keys()].sort((first, second) => units[second].count - units[first].count);
  byCount.forEach((unit, rank) => {
    contextOfUnit[unit] = rank < CONTEXT_WORDS ? rank : CONTEXT_WORDS + ((units[unit].shape >>> 0) % CONTEXT_SHAPES);
  });
  const matrix: SparseCounts = { offsets: [0], columns: [], counts: [], columnCount: BLOCKS * CONTEXTS };
  const counts = new Int32Array(matrix.columnCount);
  for (const { positions } of rows) {
    for (const position of positions) {
      for (const [offset, block] of PLACES) {
        const column = block * CONTEXTS + contextOfUnit[stream[position + offset] ?? BOUNDARY];
        if (counts[column]++ === 0) matrix.columns.push(column);
      }
    }
    for (const column of matrix.columns.slice(matrix.counts.length)) {
      matrix.counts.push(counts[column]);
      counts[column] = 0;
    }
    matrix.offsets.push(matrix.columns.length);
  }
  return matrix;
}
