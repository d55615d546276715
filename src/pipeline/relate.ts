import { groupExperiments } from "../extract/experiments/experiments.ts";
import { type Finding, groupByPair } from "../extract/finding.ts";
import type { GroundedArticle } from "../extract/grounded.ts";
import type { Evidence, Interaction, InteractionStatus } from "../model/interaction.ts";
import type { Result } from "../model/result.ts";
import type { RankedPair } from "../rank/ranked-pair.ts";
import type { StageListener } from "./grounding.ts";
import type { Settings } from "./preset.ts";
import type { Finder, Ranker } from "./stage.ts";

export type Relations = Pick<Result, "interactions" | "otherInteractions">;

/** Bounds on what a result keeps, so that its size follows the article's findings and not its length. */
const MAX_REPORTED_EVIDENCE = 20;
const MAX_OTHER_EVIDENCE = 3;
const MAX_OTHERS_OF_A_STATUS = 10;
/** A row of a table or a whole caption can be very long; evidence quotes at most this much. */
const MAX_QUOTED_UNITS = 3000;

/** The second half of the pipeline: from an article's proteins to its ranked interactions. */
export function relate(
  grounded: GroundedArticle,
  settings: Settings,
  finders: readonly Finder[],
  ranker: Ranker,
  onStage?: StageListener,
): Relations {
  const findings = finders.flatMap((finder) => finder.find(grounded, settings));
  onStage?.("extract");
  const pairs = groupByPair(findings, grounded.proteins.length).filter(
    ({ a, b }) => a !== b || settings.selfInteractions,
  );
  const ranked = ranker.rank(pairs, grounded, settings).filter((pair) => pair.findings.length > 0);
  ranked.sort((first, second) => second.score - first.score || first.a - second.a || first.b - second.b);
  onStage?.("rank");

  const relations: Relations = { interactions: [], otherInteractions: [] };
  const counts = new Map<InteractionStatus, number>();
  let { threshold } = settings;
  for (const pair of ranked) {
    const status = statusOf(pair, grounded, threshold, settings.minSupport);
    if (status === "reported") threshold = Math.max(threshold, pair.score * (settings.shareOfBest ?? 0));
    const count = (counts.get(status) ?? 0) + 1;
    counts.set(status, count);
    if (status === "reported") relations.interactions.push(toInteraction(pair, status, grounded));
    else if (count <= MAX_OTHERS_OF_A_STATUS) relations.otherInteractions.push(toInteraction(pair, status, grounded));
  }
  onStage?.("experiments");
  return relations;
}

function statusOf(
  { a, b, score, findings, isUnproven }: RankedPair,
  { proteins }: GroundedArticle,
  threshold: number,
  minSupport: number,
): InteractionStatus {
  const support = findings.filter((finding) => finding.assertion === "affirmed").length;
  if (support === 0) return findings.some((finding) => finding.assertion === "negated") ? "negated" : "speculated";
  const kinds = [proteins[a].kind, proteins[b].kind];
  if (kinds.includes("unknown")) return "unidentified";
  if (kinds.includes("family")) return "family";
  return score >= threshold && support >= minSupport && !isUnproven ? "reported" : "weak";
}

function toInteraction(pair: RankedPair, status: InteractionStatus, grounded: GroundedArticle): Interaction {
  const findings = pair.findings.slice(0, status === "reported" ? MAX_REPORTED_EVIDENCE : MAX_OTHER_EVIDENCE);
  return {
    a: pair.a,
    b: pair.b,
    status,
    score: rounded(pair.score),
    evidence: findings.map((finding) => toEvidence(finding, pair.a, grounded)),
    experiments: groupExperiments(findings, grounded),
    reasons: pair.reasons.map(({ text, weight }) => ({ text, weight: rounded(weight) })),
  };
}

function toEvidence(finding: Finding, proteinA: number, { segmented, context }: GroundedArticle): Evidence {
  const { sentence, first, second } = finding;
  let { start, end } = finding.span ?? sentence;
  if (end - start > MAX_QUOTED_UNITS) {
    [start, end] = [Math.min(first.start, second.start), Math.max(first.end, second.end)];
  }
  const [a, b] = first.protein === proteinA ? [first, second] : [second, first];
  const figure = context.figureOf(sentence);
  return {
    start,
    end,
    text: segmented.article.text.slice(start, end),
    section: sentence.passage.section,
    passageKind: sentence.passage.kind,
    ...(figure !== undefined && { figure }),
    a: { start: a.start, end: a.end },
    b: { start: b.start, end: b.end },
    assertion: finding.assertion,
    score: rounded(finding.score),
    rule: finding.rule,
  };
}

export function rounded(score: number): number {
  return Math.round(score * 10_000) / 10_000;
}
