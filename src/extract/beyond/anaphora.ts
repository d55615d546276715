import type { Mention } from "../../model/mention.ts";
import type { ProteinSentence } from "../sentences.ts";

/** "It", "This protein" or "The kinase" as a sentence's subject, perhaps after an opening such as "We show that". */
const ANAPHOR =
  /^((?:\w+, )?(?:(?:here,? )?we (?:\w+ ){1,3}that )?)(it(?! (?:is|was|has been|seems|appears|remains|should be|will be|would be|may be) (?:\w+ ){0,3}(?:that|whether|to|if|how)\b)|(?:this|the) (?:protein|kinase|enzyme|receptor|adaptor|ligase|phosphatase))(?= (?:also|\w+ly|\w+(?:s|ed)|is|was|can|did|bound)\b)/i;

/** A pronoun that stands for a protein of the sentence before. */
export interface Anaphor {
  /** The pronoun, as a mention of that protein. */
  mention: Mention;
  antecedent: Mention;
}

/** Resolves a sentence's subject pronoun to the first protein of the sentence before, which is nearly always its topic. */
export function resolveAnaphor(sentence: ProteinSentence, previous: ProteinSentence | undefined): Anaphor | undefined {
  if (sentence.mentions.length === 0 || previous?.passage !== sentence.passage) return undefined;
  const [antecedent] = previous.mentions;
  const match = antecedent && ANAPHOR.exec(sentence.text);
  if (!match || sentence.mentions.some(({ protein }) => protein === antecedent.protein)) return undefined;
  const start = sentence.start + match[1].length;
  const end = start + match[2].length;
  return end > sentence.mentions[0].start ? undefined : { mention: { ...antecedent, start, end }, antecedent };
}
