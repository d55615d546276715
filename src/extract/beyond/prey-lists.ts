import type { Mention } from "../../model/mention.ts";
import { isMarkedAsBait } from "../experiments/roles.ts";
import type { Finding } from "../finding.ts";
import type { GroundedArticle } from "../grounded.ts";
import type { ProteinSentence } from "../sentences.ts";
import { contextFinding, distinctProteins } from "./rules.ts";

/** How many sentences before its preys a bait can be named. */
const BAIT_REACH = 4;
const REPORTS_PREYS =
  /\b(?:identifi(?:ed|cation)|recovered|isolated|encod(?:ed|ing)|correspond(?:ed|ing)|co-?purif\w+|interactors|partners|preys?|hits|clones)\b/;
const BEFORE_SOUGHT =
  /(?:(?:partners?|interactors?) (?:of|for)|(?:proteins|factors|molecules) (?:that |which )?(?:\w+ ){0,2}(?:interact|associat|bind|co-?purif)\w*(?: with| to)?) (?:\w+ ){0,2}$/;
const AFTER_SOUGHT =
  /^[-–‐ ](?:interacting|associated|binding|interaction) (?:proteins|partners|factors)|^ interact(?:ors|ome)/;

/** Whether the text marks this protein as the one whose partners are sought. */
export function isSoughtBait(text: string, mention: Mention): boolean {
  return (
    isMarkedAsBait(text, mention) ||
    AFTER_SOUGHT.test(text.slice(mention.end, mention.end + 30)) ||
    BEFORE_SOUGHT.test(text.slice(Math.max(0, mention.start - 80), mention.start))
  );
}

/** "We screened for partners of A. Among the proteins identified were B, C and D." */
export function findInPreyLists({ segmented, sentences }: GroundedArticle): Finding[] {
  const { text } = segmented.article;
  return sentences.flatMap((sentence) => {
    const { kind, section } = sentence.passage;
    if (sentence.mentions.length === 0 || kind !== "paragraph" || section === "methods" || section === "introduction")
      return [];
    if (!REPORTS_PREYS.test(sentence.text)) return [];
    const bait = precedingBait(text, sentence, sentences);
    if (!bait || sentence.mentions.some(({ protein }) => protein === bait.protein)) return [];
    return distinctProteins(sentence.mentions).map((prey) => contextFinding("bait-and-preys", sentence, bait, prey));
  });
}

function precedingBait(
  text: string,
  { index, passage }: ProteinSentence,
  sentences: ProteinSentence[],
): Mention | undefined {
  return sentences
    .slice(Math.max(0, index - BAIT_REACH), index)
    .filter((earlier) => earlier.passage === passage)
    .flatMap((earlier) => earlier.mentions)
    .findLast((mention) => isSoughtBait(text, mention));
}
