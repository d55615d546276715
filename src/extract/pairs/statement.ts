/** What a sentence says of two protein nodes: the topic, the construction, and how firmly. */
import type { Assertion } from "../../model/interaction.ts";
import type { Analysis } from "./analysis.ts";
import { assertionOf } from "./assertion.ts";
import type { Candidate } from "./candidates.ts";
import { isVerb, Kind, Sense } from "./vocabulary.ts";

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
  const { cue } = candidate;
  const topic = TOPICS[nodes[cue].sense] ?? "context";
  if (isProtocol(analysis, cue)) return { assertion: "speculated", rule: `${topic} protocol` };
  return {
    assertion: assertionOf(nodes, candidate),
    rule: `${topic} ${constructionOf(analysis, candidate)}`,
  };
}

/** The candidate's reading for two of its mentions, either of which may follow a "but not". */
export function readPair({ places }: Analysis, first: number, second: number, reading: Reading): Reading {
  const isExcluded = places[first].member.excluded || places[second].member.excluded;
  return isExcluded ? { assertion: "negated", rule: reading.rule } : reading;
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
