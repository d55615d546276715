/** What a sentence says of two protein nodes: the word that relates them, the construction, and how firmly. */
import type { Assertion } from "../../model/interaction.ts";
import type { Analysis } from "./analysis.ts";
import { assertionOf } from "./assertion.ts";
import type { Candidate } from "./candidates.ts";
import { NO_HEAD } from "./nodes.ts";
import { isCue, isVerb, Kind, Sense } from "./vocabulary.ts";

export interface Reading {
  assertion: Assertion;
  /** A topic and a construction, such as "binding clause", "complex notation" or "modification phrase". */
  rule: string;
}

const TOPICS: Partial<Record<Sense, string>> = {
  [Sense.Bind]: "binding",
  [Sense.Precipitate]: "co-precipitation",
  [Sense.Complex]: "complex",
  [Sense.Modify]: "modification",
  [Sense.Substrate]: "modification",
  [Sense.Contact]: "contact",
  [Sense.Partner]: "partner",
  [Sense.Assay]: "assay",
  [Sense.Member]: "subunit",
  [Sense.Structure]: "structure",
};

export function readCandidate(analysis: Analysis, candidate: Candidate): Reading {
  const { nodes } = analysis;
  const { first, second } = candidate;
  const cue = cueOf(analysis, candidate);
  const topic = TOPICS[nodes[cue].sense] ?? "context";
  if (isProtocol(analysis, cue)) return { assertion: "speculated", rule: `${topic} protocol` };
  return {
    assertion: assertionOf(nodes, { first, second, cue }),
    rule: `${topic} ${constructionOf(analysis, candidate)}`,
  };
}

function constructionOf({ nodes }: Analysis, { first, second, path, gapped }: Candidate): string {
  if (gapped) return "gapping";
  if (first === second) return nodes[first].members.at(-1)?.item === 0 ? "notation" : "list";
  return path && !isVerb(nodes[path.top].kind) ? "phrase" : "clause";
}

/** "Lysates were precipitated with anti-A and blotted for B" says what was tried, not what was found. */
function isProtocol({ nodes, senses }: Analysis, cue: number): boolean {
  const reportsResult = (senses & ((1 << Sense.Detect) | (1 << Sense.Show))) !== 0;
  const isStep = nodes[cue].sense === Sense.Precipitate && !nodes[cue].term.lower.startsWith("co");
  const isPassive = nodes[cue].kind !== Kind.FiniteVerb;
  return isStep && isPassive && !reportsResult && (senses & (1 << Sense.Blot)) !== 0;
}

/** What it costs a cue to stand off the path, in steps of `Sense`: "binds and phosphorylates" is binding. */
const BESIDE_PATH = 2.5;
const BETWEEN = 10;
const OUTSIDE = 20;

/** The node that best states the relation; the top of the path if the sentence has no cue. */
export function cueOf({ nodes, telling, cueBefore, cueAfter }: Analysis, { first, second, path }: Candidate): number {
  const top = path?.top ?? first;
  let [best, leastCost] = [top, Infinity];
  const consider = (index: number, penalty: number): void => {
    if (index === NO_HEAD || !isCue(nodes[index].sense) || nodes[index].sense + penalty >= leastCost) return;
    [best, leastCost] = [index, nodes[index].sense + penalty];
  };
  for (const index of [top, ...[...(path?.fromFirst ?? []), ...(path?.fromSecond ?? [])].map((step) => step.index)]) {
    consider(index, 0);
    const isEnd = index === first || index === second;
    for (const child of telling[index] ?? []) consider(child, isEnd ? BETWEEN : BESIDE_PATH);
  }
  const above = nodes[top].head;
  consider(above, first === second ? 0 : 2 * BESIDE_PATH);
  if (first === second && above !== NO_HEAD) for (const sibling of telling[above] ?? []) consider(sibling, BESIDE_PATH);
  consider(cueAfter[first], cueAfter[first] < second ? BETWEEN : OUTSIDE + cueAfter[first] - second);
  consider(cueBefore[first], OUTSIDE + first - cueBefore[first]);
  return best;
}
