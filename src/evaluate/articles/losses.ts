/** Where each gold pair is lost, and what each false pair is. Sealed articles never come here. */

import { MIN_EVIDENCE_SCORE } from "../../extract/finding.ts";
import type { Lexicon } from "../../lexicon/lexicon.ts";
import { nameKey } from "../../lexicon/name-key.ts";
import { itemKey } from "../../metrics/biocreative.ts";
import type { Interaction } from "../../model/interaction.ts";
import { accessionsOf, type Outcome } from "./out-of-fold.ts";

/** In the order of the pipeline: a pair counts at the first stage that loses it. */
export const LOSSES = [
  "name not found",
  "wrong candidate",
  "wrong species",
  "never in one sentence",
  "not extracted",
  "ranked too low",
  "found",
] as const;

export const FALSE_KINDS = [
  "a gold pair in the wrong species",
  "a self-interaction",
  "two gold proteins that are not a gold pair",
  "a gold protein with another protein",
  "two other proteins",
] as const;

type Loss = (typeof LOSSES)[number];
export type Orthologs = ReadonlyMap<string, readonly string[]>;

export function lossOf(pair: readonly string[], outcome: Outcome, lexicon: Lexicon, orthologs: Orthologs): Loss {
  const key = itemKey(pair);
  if (outcome.interactions.some((interaction) => itemKey(accessionsOf(interaction, outcome)) === key)) return "found";
  const { proteins, sentences } = outcome.grounded;
  const indexes = pair.map((accession) => proteins.findIndex(({ entry }) => entry?.accession === accession));
  const naming = pair.flatMap((accession, side) =>
    indexes[side] < 0 ? [namingLoss(accession, outcome, lexicon, orthologs)] : [],
  );
  if (naming.length > 0) return LOSSES.find((loss) => naming.includes(loss)) ?? "name not found";
  const findings = outcome.findings.filter(
    ({ first, second }) => itemKey(accessionsOf({ a: first.protein, b: second.protein }, outcome)) === key,
  );
  if (findings.some(({ score, assertion }) => assertion === "affirmed" && score >= MIN_EVIDENCE_SCORE))
    return "ranked too low";
  const meet = sentences.some(({ mentions }) =>
    indexes.every((index) => mentions.some(({ protein }) => protein === index)),
  );
  return meet ? "not extracted" : "never in one sentence";
}

function namingLoss(accession: string, { grounded }: Outcome, lexicon: Lexicon, orthologs: Orthologs): Loss {
  if (grounded.proteins.some(({ entry }) => entry && orthologs.get(accession)?.includes(entry.accession)))
    return "wrong species";
  const keys = new Set(lexicon.find(accession)?.names.map(({ text }) => nameKey(text)));
  const wasCandidate = grounded.proteins.some(
    ({ name, runnersUp }) => keys.has(nameKey(name)) || runnersUp.some((other) => other.accession === accession),
  );
  return wasCandidate ? "wrong candidate" : "name not found";
}

/** Undefined for a pair that is in the gold. */
export function falseKindOf(
  interaction: Interaction,
  outcome: Outcome,
  orthologs: Orthologs,
): (typeof FALSE_KINDS)[number] | undefined {
  const { pairs } = outcome.gold;
  const goldKeys = new Set(pairs.map(itemKey));
  const found = accessionsOf(interaction, outcome);
  if (goldKeys.has(itemKey(found))) return undefined;
  const asGold = found.map(
    (accession) =>
      pairs.flat().find((gold) => gold === accession) ??
      pairs.flat().find((gold) => orthologs.get(gold)?.includes(accession)) ??
      "",
  );
  if (goldKeys.has(itemKey(asGold))) return FALSE_KINDS[0];
  if (interaction.a === interaction.b) return FALSE_KINDS[1];
  return FALSE_KINDS[2 + asGold.filter((accession) => accession === "").length];
}
