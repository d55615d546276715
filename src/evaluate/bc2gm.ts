import {
  type Bc2gmGold,
  type Bc2gmMention,
  bc2gmMentionsOf,
  bc2gmPath,
  bySentence,
  readBc2gmGold,
  readBc2gmMentions,
  readBc2gmSentences,
} from "../corpora/bc2gm.ts";
import { openLexicon } from "../lexicon/lexicon.ts";
import { type Counts, scoresOf } from "../metrics/measures.ts";
import { InputError } from "../model/errors.ts";
import { overlap, type Span } from "../model/span.ts";
import { BALANCED_THRESHOLD, loadRecognizer, recognizeProteins } from "../recognize/proteins.ts";
import { segment } from "../text/segment.ts";
import type { Job } from "../train/job.ts";
import { percent, type ReportTable } from "./report.ts";

const isSame = (first: Span, second: Span): boolean => first.start === second.start && first.end === second.end;

/**
 * Counts as the challenge's scorer does. A gold mention is found by its own span or by an alternative that overlaps
 * it; a span that is neither gold nor an alternative is false. Without alternatives this is exact-span scoring.
 */
export function countBc2gm(found: readonly Bc2gmMention[], gold: Bc2gmGold): Counts {
  const [answers, mentions, alternatives] = [found, gold.mentions, gold.alternatives].map(bySentence);
  const has = (groups: Map<string, Bc2gmMention[]>, mention: Bc2gmMention): boolean =>
    groups.get(mention.sentence)?.some((other) => isSame(other, mention)) ?? false;
  const isFound = (mention: Bc2gmMention): boolean =>
    has(answers, mention) ||
    (alternatives.get(mention.sentence) ?? []).some((other) => overlap(other, mention) && has(answers, other));
  const truePositives = gold.mentions.filter(isFound).length;
  const falsePositives = found.filter((answer) => !has(mentions, answer) && !has(alternatives, answer)).length;
  return { truePositives, falsePositives, falseNegatives: gold.mentions.length - truePositives };
}

function scoreTable(title: string, found: readonly Bc2gmMention[], gold: Bc2gmGold): ReportTable {
  const row = (scorer: string, alternatives: Bc2gmMention[]): (string | number)[] => {
    const counts = countBc2gm(found, { mentions: gold.mentions, alternatives });
    const { precision, recall, f } = scoresOf(counts);
    return [
      scorer,
      counts.truePositives,
      counts.falsePositives,
      counts.falseNegatives,
      ...[precision, recall, f].map(percent),
    ];
  };
  const official = gold.alternatives.length > 0 ? [row("official (alternative spans count)", gold.alternatives)] : [];
  return { title, columns: ["scorer", "TP", "FP", "FN", "P", "R", "F"], rows: [...official, row("exact span", [])] };
}

/** The recogniser on the test set, each sentence a document of its own. */
export async function evaluateBc2gm(job: Job): Promise<ReportTable[]> {
  job.progress("tagging BC2GM's test set");
  const recognizer = loadRecognizer(openLexicon(), job.models);
  const found: Bc2gmMention[] = [];
  for await (const article of readBc2gmSentences(bc2gmPath(job.data, "test"))) {
    const names = recognizeProteins(segment(article), recognizer, { threshold: BALANCED_THRESHOLD });
    found.push(...bc2gmMentionsOf(article, names));
  }
  return [scoreTable("Gene mentions, BC2GM test set", found, await readBc2gmGold(job.data, "test"))];
}

/** Scores a user's file of mentions against a GENE.eval and, if given, its ALTGENE.eval. */
export async function evaluateBc2gmFile(
  path: string,
  goldPath: string,
  alternativesPath?: string,
): Promise<ReportTable[]> {
  const mentions = await readBc2gmMentions(goldPath);
  if (mentions.length === 0) throw new InputError(goldPath, "holds no mention");
  const alternatives = alternativesPath === undefined ? [] : await readBc2gmMentions(alternativesPath);
  return [scoreTable(`Gene mentions, ${path}`, await readBc2gmMentions(path), { mentions, alternatives })];
}
