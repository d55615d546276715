/** What a curator sees: a result's pairs, with the decisions laid over them. */
import type { Evidence, Experiment, Interaction, InteractionStatus, Reason } from "../model/interaction.ts";
import type { Protein } from "../model/mention.ts";
import type { Result } from "../model/result.ts";
import type { Span } from "../model/span.ts";
import { MI } from "../write/mi-terms.ts";
import { type Correction, type CuratedPair, type Decisions, type Member, pairKey } from "./decisions.ts";
import { withRoles } from "./roles.ts";

export interface Candidate extends CuratedPair {
  key: string;
  /** Absent for a pair that only the curator has: one that was added, or that the present models no longer find. */
  found?: { status: InteractionStatus; score: number; reasons: Reason[] };
}

/** A pair's experiment where the text names none. */
export const UNKNOWN_EXPERIMENT: Experiment = {
  method: MI.unspecifiedMethod,
  type: MI.physicalAssociation,
  evidence: [0],
};

export function correctedProteins(proteins: readonly Protein[], corrections: readonly Correction[]): Protein[] {
  const entries = new Map(corrections.flatMap(({ names, entry }) => names.map((name) => [name, entry])));
  return proteins.map((protein) => {
    const entry = entries.get(protein.name);
    if (!entry) return protein;
    const former = protein.entry ? [{ ...protein.entry, score: protein.confidence }] : [];
    const runnersUp = [...former, ...protein.runnersUp].filter(({ accession }) => accession !== entry.accession);
    return { name: protein.name, kind: "protein", entry, confidence: 1, runnersUp };
  });
}

function candidateOf(interaction: Interaction, proteins: readonly Protein[]): Candidate {
  const { a, b, status, score, reasons, evidence, experiments } = interaction;
  const member = (index: number): Member => ({ name: proteins[index].name, entry: proteins[index].entry });
  const members: [Member, Member] = [member(a), member(b)];
  const isIdentified = members.every(({ entry }) => entry);
  const lackedAccession = status === "family" || status === "unidentified";
  const local = experiments.map((experiment) => withRoles(experiment, (protein) => (protein === a ? 0 : 1)));
  return {
    key: pairKey({ members }),
    members,
    evidence,
    experiments: local.length > 0 ? local : [UNKNOWN_EXPERIMENT],
    found: { status: lackedAccession && isIdentified ? "weak" : status, score, reasons },
  };
}

/** Whether the evidence's offsets select its words. They do not if a revised article has lost the sentence. */
export function isAnchored({ start, end, text }: Evidence, articleText: string): boolean {
  return articleText.slice(start, end) === text;
}

/** Follows a saved sentence to where a revised article or a newer reader has put it. */
function reanchored(evidence: Evidence, articleText: string): Evidence {
  const start = isAnchored(evidence, articleText) ? -1 : articleText.indexOf(evidence.text);
  if (start < 0) return evidence;
  const shift = start - evidence.start;
  const moved = (span: Span): Span => ({ start: span.start + shift, end: span.end + shift });
  return { ...evidence, ...moved(evidence), a: moved(evidence.a), b: moved(evidence.b) };
}

/** The first list, whose indexes stay valid, and then the sentences that only the second has. */
export function joinedEvidence(first: readonly Evidence[], second: readonly Evidence[]): Evidence[] {
  const texts = new Set(first.map(({ text }) => text));
  return [...first, ...second.filter(({ text }) => !texts.has(text))];
}

export const isReported = ({ found }: Candidate): boolean => found?.status === "reported";

/** The reported pairs by rank, then the curator's own, then the unreported ones. A verdict moves none of them. */
export function candidatesOf(result: Result, decisions: Decisions): Candidate[] {
  const proteins = correctedProteins(result.proteins, decisions.corrections);
  const byKey = new Map<string, Candidate>();
  for (const interaction of [...result.interactions, ...result.otherInteractions]) {
    const candidate = candidateOf(interaction, proteins);
    // A correction can make two pairs one.
    const twin = byKey.get(candidate.key);
    byKey.set(
      candidate.key,
      twin ? { ...twin, evidence: joinedEvidence(twin.evidence, candidate.evidence) } : candidate,
    );
  }
  for (const pair of decisions.pairs) {
    const key = pairKey(pair);
    const live = byKey.get(key);
    const saved = pair.evidence.map((evidence) => reanchored(evidence, result.article.text));
    byKey.set(key, { ...pair, key, evidence: joinedEvidence(saved, live?.evidence ?? []), found: live?.found });
  }
  const group = (candidate: Candidate): number => (isReported(candidate) ? 0 : candidate.found ? 2 : 1);
  return [...byKey.values()].sort((left, right) => group(left) - group(right));
}
