import type { GroundedArticle } from "../../extract/grounded.ts";
import { spansWithin } from "../../model/span.ts";
import { matchesAt } from "../../text/matches-at.ts";
import { zoneOf } from "./traits.ts";

/** How an article treats one protein, whatever its partner. Each count is of sentences. */
export interface Profile {
  sentences: number;
  inTitle: number;
  inSummary: number;
  inMethods: number;
  inCaptions: number;
  inResults: number;
  /** Beside the name of a detection method. */
  withMethod: number;
  /** As a construct or an antibody's target, which shows that the authors handled it. */
  asReagent: number;
  /** As what cells are treated with: a ligand stands beside many interactions and takes part in few. */
  asTreatment: number;
}

const TAG = "(?:GST|MBP|HA|[MmC]?[Mm]yc|MYC|FLAG|Flag|His6?|V5|[EeMm]?[GYCR]FP|TAP|LexA|Gal4|GAL4|AD|BD|T7)";
const REAGENT_BEFORE = new RegExp(
  `(?:${TAG}(?:[-–‐ ]tagged)?|[Aa]nti|[Rr]ecombinant|[Pp]urified|[Ee]ndogenous)[-–‐ ]$`,
);
const REAGENT_AFTER = new RegExp(`[-–‐]\\d{0,2}x?${TAG}| antibod`, "y");
const TREATMENT_BEFORE = /(?:(?:treat|stimulat)\w+ with|ml\)?) $/;
const TREATMENT_AFTER = /[-–‐ ](?:stimulat|treat|induc|dependent|mediated)/y;
const REACH = 18;

export function profileProteins({ segmented, proteins, sentences, context }: GroundedArticle): Profile[] {
  const { text } = segmented.article;
  const profiles = proteins.map(
    (): Profile => ({
      sentences: 0,
      inTitle: 0,
      inSummary: 0,
      inMethods: 0,
      inCaptions: 0,
      inResults: 0,
      withMethod: 0,
      asReagent: 0,
      asTreatment: 0,
    }),
  );
  const lastSentence = new Int32Array(proteins.length).fill(-1);
  for (const sentence of sentences) {
    if (sentence.mentions.length === 0) continue;
    const zone = zoneOf(sentence.passage);
    const namesMethod = spansWithin(context.methodMentions, sentence).length > 0;
    for (const { protein, start, end } of sentence.mentions) {
      if (lastSentence[protein] === sentence.index) continue;
      lastSentence[protein] = sentence.index;
      const profile = profiles[protein];
      profile.sentences++;
      profile.inTitle += +(sentence.passage.section === "title");
      profile.inSummary += +(zone === "summary");
      profile.inMethods += +(zone === "methods");
      profile.inCaptions += +(zone === "caption");
      profile.inResults += +(zone === "results");
      profile.withMethod += +namesMethod;
      const before = text.slice(Math.max(0, start - REACH), start);
      profile.asReagent += +(matchesAt(REAGENT_AFTER, text, end) || REAGENT_BEFORE.test(before));
      profile.asTreatment += +(matchesAt(TREATMENT_AFTER, text, end) || TREATMENT_BEFORE.test(before));
    }
  }
  return profiles;
}
