/** A name often stands for something other than its protein: "the A gene", "A-dependent", "levels of A". */
import { mix } from "../../../learn/hash.ts";
import type { FeatureSink } from "../../../learn/linear.ts";
import { guiseAfter, guiseBefore } from "../guise.ts";
import type { Node } from "../nodes.ts";
import { isCue, Sense } from "../vocabulary.ts";
import { at, DECISIVE } from "./describe.ts";

export function addGuise(nodes: readonly Node[], protein: number, sink: FeatureSink): void {
  const next = at(nodes, protein + 1);
  if (next?.hyphenated && !isCue(next.sense)) sink.add(mix(130, next.sense), DECISIVE - 1);
  const after = guiseAfter(nodes, protein);
  const before = guiseBefore(nodes, protein);
  if (after !== Sense.Plain) sink.add(mix(131, after), DECISIVE);
  if (before !== Sense.Plain) sink.add(mix(132, before), DECISIVE);
}
