import type { Lexicon } from "../lexicon/lexicon.ts";
import type { Entry } from "../lexicon/shard.ts";
import { append } from "../model/maps.ts";
import type { Grounding, Mention, Protein } from "../model/mention.ts";
import { commonestName, type Occurrence } from "./occurrence.ts";

export interface RankedEntry {
  entry: Entry;
  score: number;
}

/** What some occurrences of one name stand for. */
export interface Decision {
  occurrences: Occurrence[];
  /** Tells names without an entry apart. */
  key: string;
  kind: Protein["kind"];
  confidence: number;
  /** Best first. The first is the entry of a `protein`. */
  ranked: RankedEntry[];
  /** The likeliest species, also where there is no entry. */
  taxid?: number;
}

const MAX_RUNNERS_UP = 4;
const MIN_RUNNER_UP_SCORE = 0.01;

/** Joins the decisions for one entry into one protein. An entry less sure than `threshold` becomes a runner-up. */
export function groundingOf(
  decisions: readonly Decision[],
  lexicon: Lexicon,
  text: string,
  threshold: number,
): Grounding {
  const byIdentity = new Map<number | string, Decision[]>();
  for (const made of decisions.toSorted((a, b) => a.occurrences[0].start - b.occurrences[0].start)) {
    const decision: Decision =
      made.kind === "protein" && made.confidence < threshold ? { ...made, kind: "unknown" } : made;
    const identity = decision.kind === "protein" ? decision.ranked[0].entry.id : `${decision.kind} ${decision.key}`;
    append(byIdentity, identity, decision);
  }
  const proteins: Protein[] = [];
  const named: { occurrence: Occurrence; protein: number }[] = [];
  for (const same of byIdentity.values()) {
    const occurrences = same.flatMap((decision) => decision.occurrences);
    for (const occurrence of occurrences) named.push({ occurrence, protein: proteins.length });
    proteins.push(proteinOf(same, occurrences, lexicon));
  }
  return {
    proteins,
    mentions: mentionsOf(
      named.sort((a, b) => a.occurrence.start - b.occurrence.start),
      text,
    ),
  };
}

function proteinOf(same: readonly Decision[], occurrences: readonly Occurrence[], lexicon: Lexicon): Protein {
  const { kind, confidence, ranked } = same.reduce((best, next) => (next.confidence > best.confidence ? next : best));
  const runnersUp = ranked
    .slice(kind === "protein" ? 1 : 0)
    .filter(({ score }) => score >= MIN_RUNNER_UP_SCORE)
    .slice(0, MAX_RUNNERS_UP)
    .map(({ entry, score }) => ({ ...lexicon.describe(entry), score: rounded(score) }));
  const protein: Protein = { name: commonestName(occurrences), kind, confidence: rounded(confidence), runnersUp };
  if (kind === "protein") protein.entry = lexicon.describe(ranked[0].entry);
  return protein;
}

/** Two names of one protein that touch, as in "p21/WAF1", are one mention. */
function mentionsOf(named: readonly { occurrence: Occurrence; protein: number }[], text: string): Mention[] {
  const mentions: Mention[] = [];
  named.forEach(({ occurrence: { start, end, confidence, name }, protein }, at) => {
    const last = mentions.at(-1);
    const touches = last?.protein === protein && start - last.end <= 1 && !/[\n\t]/.test(text.slice(last.end, start));
    if (touches && named[at - 1].occurrence.name !== name) last.end = end;
    else mentions.push({ start, end, confidence, protein });
  });
  return mentions;
}

function rounded(score: number): number {
  return Math.round(score * 1000) / 1000;
}
