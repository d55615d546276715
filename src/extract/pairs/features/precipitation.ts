/** A co-precipitation is often told in two steps that no short path joins: "With anti-A, B was found in the pellet". */
import { mix } from "../../../learn/hash.ts";
import type { FeatureSink } from "../../../learn/linear.ts";
import type { Analysis } from "../analysis.ts";
import type { Candidate } from "../candidates.ts";
import { Form, type Node } from "../nodes.ts";
import { Kind, Sense } from "../vocabulary.ts";
import { at, DECISIVE } from "./describe.ts";

const REACH = 3;
const PARTS = new Set([Sense.Antibody, Sense.Precipitate, Sense.Detect, Sense.Blot]);

export function addPrecipitation({ nodes, senses }: Analysis, { first, second }: Candidate, sink: FeatureSink): void {
  if ((senses & (1 << Sense.Precipitate)) === 0) return;
  sink.add(mix(mix(140, partIn(nodes, first)), partIn(nodes, second)), DECISIVE);
}

/** Whether the protein is an antibody's target, is precipitated, is detected or is blotted for; else `Plain`. */
function partIn(nodes: readonly Node[], protein: number): Sense {
  if (nodes[protein].members[0].form === Form.Antibody) return Sense.Antibody;
  return partBeside(nodes, protein, -1) || partBeside(nodes, protein, 1);
}

function partBeside(nodes: readonly Node[], protein: number, step: 1 | -1): Sense {
  for (let distance = 1; distance <= REACH; distance++) {
    const node = at(nodes, protein + step * distance);
    if (!node || node.kind === Kind.Protein || node.kind === Kind.Comma) break;
    if (PARTS.has(node.sense)) return node.sense;
  }
  return Sense.Plain;
}
