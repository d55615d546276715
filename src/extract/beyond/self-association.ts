import type { Finding } from "../finding.ts";
import type { GroundedArticle } from "../grounded.ts";
import { contextFinding } from "./rules.ts";

const REACH = 70;
const SELF_WORD = /homo-?(?:di|tri|tetra|hexa|oligo|multi)mer|[sS]elf-?(?:associat|interact|oligomeri)|itself/;
const HOMOMER = "homo-?(?:di|tri|tetra|hexa|oligo|multi)mer";
const FILLER =
  "(?:(?:also|can|could|does|did|do|not|cannot|may|might|fail(?:s|ed)|is|was|able|unable|to|protein|\\w+ly) ){0,4}";
/** "A homodimer", "A self-associates", "A forms a stable homodimer", "A binds to itself". */
const AFTER_NAME = new RegExp(
  `^ ${FILLER}(?:${HOMOMER}|self-?(?:associat|interact|oligomeri)|(?:form(?:s|ed)?|exist(?:s|ed)? as|is|as) (?:[a-z]+ ){0,3}${HOMOMER}|(?:interact|associat|b(?:i|ou)nd)\\w* (?:with |to )?itself)`,
);
/** "homodimerization of A", "self-association of human A". */
const BEFORE_NAME = new RegExp(`(?:${HOMOMER}\\w*|self-?(?:association|interaction)) of (?:[a-z]+ ){0,2}$`, "i");
const NEGATION = /\b(?:no|not|cannot|fail(?:s|ed)|unable)\b/i;
const SPECULATION = /\b(?:may|might|whether|if|possib\w+)\b/i;

/** Statements that a protein binds itself. */
export function findSelfAssociations({ segmented, sentences }: GroundedArticle): Finding[] {
  const { text } = segmented.article;
  return sentences.flatMap((sentence) => {
    if (sentence.mentions.length === 0 || !SELF_WORD.test(sentence.text)) return [];
    return sentence.mentions.flatMap((mention): Finding[] => {
      const before = text.slice(Math.max(sentence.start, mention.start - REACH), mention.start);
      const after = AFTER_NAME.exec(text.slice(mention.end, Math.min(sentence.end, mention.end + REACH)));
      if (!after && !BEFORE_NAME.test(before)) return [];
      const clause = `${before.split(/[,;]|\bbut\b/).at(-1)} ${after?.[0] ?? ""}`;
      const assertion = NEGATION.test(clause) ? "negated" : SPECULATION.test(clause) ? "speculated" : "affirmed";
      return [{ ...contextFinding("self-association", sentence, mention, mention), assertion }];
    });
  });
}
