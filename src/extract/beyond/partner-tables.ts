import type { Finding } from "../finding.ts";
import type { GroundedArticle } from "../grounded.ts";
import type { ProteinSentence } from "../sentences.ts";
import { isSoughtBait } from "./prey-lists.ts";
import { contextFinding, distinctProteins } from "./rules.ts";

const LISTS_PARTNERS =
  /\b(?:interact(?:ing|ors?|ions?|ome|s|ed)?|partners?|co-?purif|co-?(?:immuno)?precipit|pull(?:ed)?[- ]?down|two[- ]hybrid|proteins (?:\w+ ){0,2}(?:associat|b(?:ou|i)nd)|(?:associated|binding) proteins)/i;
const NOT_PHYSICAL =
  /\b(?:genetic|synthetic|epista|drug|statistic|regression|polymorphism|SNPs?|strains|plasmids|primers|oligonucleotides)/i;
const HAS_BAIT_COLUMN = /(?:^|\t)(?:baits?|protein ?[A1]|interactor ?[A1])\b/i;
/** A cell that gives a row's result as negative. */
const NEGATIVE_CELL = /\t(?:[-–−]|no|none|n\.?b\.?|no binding|not detected)$/i;

/** Tables of one bait's partners, named in the caption, and tables with a bait and a prey in each row. */
export function findInTables(grounded: GroundedArticle): Finding[] {
  const findings: Finding[] = [];
  let title: ProteinSentence | undefined;
  let rows: ProteinSentence[] = [];
  for (const sentence of grounded.sentences) {
    const { kind } = sentence.passage;
    const previous = grounded.sentences[sentence.index - 1]?.passage;
    if (kind === "table") rows.push(sentence);
    else if (kind !== "table-caption") title = undefined;
    else if (previous?.kind !== kind || previous.label !== sentence.passage.label || !title?.mentions.length)
      title = sentence;
    if (rows.length > 0 && grounded.sentences[sentence.index + 1]?.passage !== sentence.passage) {
      for (const finding of findInTable(grounded.segmented.article.text, title, rows)) findings.push(finding);
      rows = [];
    }
  }
  return findings;
}

function findInTable(text: string, title: ProteinSentence | undefined, rows: ProteinSentence[]): Finding[] {
  const inRow = (row: ProteinSentence, finding: Finding): Finding => ({
    ...finding,
    span: undefined,
    assertion: NEGATIVE_CELL.test(row.text) ? "negated" : "affirmed",
  });
  if (title && NOT_PHYSICAL.test(title.text)) return [];
  if (HAS_BAIT_COLUMN.test(rows[0].text)) {
    return rows.flatMap((row) => {
      const [bait, prey] = distinctProteins(row.mentions);
      return prey ? [inRow(row, contextFinding("partner-table", row, bait, prey))] : [];
    });
  }
  if (!title || !LISTS_PARTNERS.test(title.text)) return [];
  const named = distinctProteins(title.mentions);
  const bait = named.length === 1 ? named[0] : title.mentions.find((mention) => isSoughtBait(text, mention));
  if (!bait) return [];
  return rows.flatMap((row) => {
    const [prey] = row.mentions;
    return prey && prey.protein !== bait.protein ? [inRow(row, contextFinding("partner-table", row, bait, prey))] : [];
  });
}
