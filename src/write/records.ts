import type { ArticleMetadata } from "../model/article.ts";
import type { Experiment, MiTerm } from "../model/interaction.ts";
import type { Result } from "../model/result.ts";
import { excerptText } from "./excerpt.ts";
import { knownLabels } from "./labels.ts";
import { MI } from "./mi-terms.ts";
import { type Partner, reportedPairs, rounded, supportOf } from "./reported.ts";

export interface Participant extends Partner {
  biologicalRole: MiTerm;
  experimentalRole: MiTerm;
}

export interface Annotation {
  topic: MiTerm;
  text: string;
}

/** One experiment on one pair: a MITAB row, a PSI-MI XML interaction, a line of a structured abstract. */
export interface ExperimentRecord extends Pick<Experiment, "method" | "type" | "host"> {
  participants: [Participant, Participant];
  score: number;
  annotations: Annotation[];
}

/** A curator's export sets this provenance option. */
export const REVIEWED_OPTION = "reviewed";

/** The line that keeps anybody from taking a record for a curated one. */
export function originOf({ provenance }: Result): string {
  const isReviewed = provenance.options[REVIEWED_OPTION] === true;
  return `text-mined by interlit ${provenance.version}, ${isReviewed ? "accepted in its workbench" : "not reviewed"}`;
}

function participantsOf(
  a: Partner,
  b: Partner,
  { bait, prey, enzyme, substrate }: Experiment,
): [Participant, Participant] {
  // In a self-interaction one protein has both roles, so the first participant takes the first.
  const role = (partner: Partner, roles: [number | undefined, MiTerm][]): MiTerm => {
    const held = roles.filter(([index]) => index === partner.index);
    return held.at(partner === a ? 0 : -1)?.[1] ?? MI.unspecifiedRole;
  };
  const participant = (partner: Partner): Participant => ({
    ...partner,
    biologicalRole: role(partner, [
      [enzyme, MI.enzyme],
      [substrate, MI.enzymeTarget],
    ]),
    experimentalRole: role(partner, [
      [bait, MI.bait],
      [prey, MI.prey],
    ]),
  });
  return [participant(a), participant(b)];
}

export function experimentRecords(result: Result): ExperimentRecord[] {
  const { retraction } = result.article.metadata;
  return reportedPairs(result).flatMap(({ a, b, interaction }) =>
    interaction.experiments.map((experiment): ExperimentRecord => {
      const { method, type, host, figure, evidence } = experiment;
      const sentence = interaction.evidence[evidence[0]] ?? supportOf(interaction)[0];
      const annotations: Annotation[] = [{ topic: MI.textMining, text: originOf(result) }];
      if (retraction) annotations.push({ topic: MI.caution, text: `retracted: ${retraction}` });
      if (figure) annotations.push({ topic: MI.figureLegend, text: figure });
      annotations.push({ topic: MI.comment, text: excerptText(sentence) });
      for (const label of knownLabels(interaction.known)) {
        annotations.push({ topic: MI.comment, text: `compared with a database: ${label}` });
      }
      const participants = participantsOf(a, b, experiment);
      return { participants, method, type, host, score: rounded(interaction.score), annotations };
    }),
  );
}

/** The article's public identifiers, the preferred one first. */
export function publicationIds({ pmid, pmcid, doi }: ArticleMetadata): { database: MiTerm; id: string }[] {
  const ids = [
    { database: MI.pubmed, id: pmid },
    { database: MI.doi, id: doi },
    { database: MI.pubmedCentral, id: pmcid },
  ];
  return ids.flatMap(({ database, id }) => (id ? [{ database, id }] : []));
}
