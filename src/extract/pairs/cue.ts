/** Chooses the word that relates two proteins. */
import type { Analysis } from "./analysis.ts";
import { NO_HEAD } from "./nodes.ts";
import type { Path } from "./path.ts";
import { isCue } from "./vocabulary.ts";

/** What it costs a cue to stand off the path, in steps of `Sense`: "binds and phosphorylates" is binding. */
const BESIDE_PATH = 2.5;
const BETWEEN = 10;
const OUTSIDE = 20;

/** The node that best states the relation; the top of the path if the sentence has no cue. */
export function cueOf(
  { nodes, telling, cueBefore, cueAfter }: Analysis,
  first: number,
  second: number,
  path?: Path,
): number {
  const top = path?.top ?? first;
  let best = top;
  let leastCost = Infinity;
  const consider = (index: number, penalty: number): void => {
    if (index === NO_HEAD || !isCue(nodes[index].sense) || nodes[index].sense + penalty >= leastCost) return;
    best = index;
    leastCost = nodes[index].sense + penalty;
  };
  const considerOnPath = (index: number): void => {
    consider(index, 0);
    const isEnd = index === first || index === second;
    for (const child of telling[index]) consider(child, isEnd ? BETWEEN : BESIDE_PATH);
  };
  considerOnPath(top);
  if (path) {
    for (const step of path.fromFirst) considerOnPath(step.index);
    for (const step of path.fromSecond) considerOnPath(step.index);
  }
  const above = nodes[top].head;
  consider(above, first === second ? 0 : 2 * BESIDE_PATH);
  if (first === second && above !== NO_HEAD) for (const sibling of telling[above]) consider(sibling, BESIDE_PATH);
  consider(cueAfter[first], cueAfter[first] < second ? BETWEEN : OUTSIDE + cueAfter[first] - second);
  consider(cueBefore[first], OUTSIDE + first - cueBefore[first]);
  return best;
}
