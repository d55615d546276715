/** The features that tell apart the pairs of mentions in one candidate. */
import { mix } from "../../../learn/hash.ts";
import type { FeatureSink } from "../../../learn/linear.ts";
import type { Analysis } from "../analysis.ts";
import { Form, Joint } from "../nodes.ts";
import { bucket, DECISIVE } from "./describe.ts";
import { addNeighbourFeatures } from "./neighbours.ts";

/** `first` and `second` are mentions. */
export function addMentionFeatures(analysis: Analysis, first: number, second: number, sink: FeatureSink): void {
  const a = analysis.places[first];
  const b = analysis.places[second];
  const repeats = +(a.nextSame >= 0 && a.nextSame < second) + 2 * +(b.previousSame > first);
  sink.add(mix(90, repeats));
  sink.add(
    mix(
      91,
      +(a.previousSame >= 0) +
        2 * +(b.nextSame >= 0) +
        4 * +(a.nextSame > second) +
        8 * +(b.previousSame >= 0 && b.previousSame < first),
    ),
  );
  sink.add(mix(92, bucket(analysis.places.length)));
  if (a.member.form === Form.Genotype || b.member.form === Form.Genotype) sink.add(mix(98, 0), DECISIVE);
  if (a.node === b.node) {
    addNeighbourFeatures(analysis, first, second, sink);
    return;
  }
  sink.add(mix(93, a.member.form * 8 + b.member.form));
  addPlaceInList(analysis, first, 0, sink);
  addPlaceInList(analysis, second, 1, sink);
}

function addPlaceInList({ nodes, places }: Analysis, mention: number, side: 0 | 1, sink: FeatureSink): void {
  const { node, member } = places[mention];
  const next = places.at(mention + 1);
  sink.add(mix(94 + side, member.joint * 16 + (next?.node === node ? next.member.joint : Joint.First)));
  sink.add(mix(96 + side, Math.min(nodes[node].members.length, 4)));
}
