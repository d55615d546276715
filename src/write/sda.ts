import type { Result } from "../model/result.ts";
import { MI, REACTIONS } from "./mi-terms.ts";
import { lines, singleLine } from "./plain-text.ts";
import { type ExperimentRecord, experimentRecords, originOf, type Participant } from "./records.ts";
import { streamingWriter, type Writer } from "./writer.ts";

const isEnzyme = ({ biologicalRole }: Participant): boolean => biologicalRole.id === MI.enzyme.id;
const isBait = ({ experimentalRole }: Participant): boolean => experimentalRole.id === MI.bait.id;

/** A reaction's own verb says who acts on whom, so it needs a known enzyme. */
function clause(a: string, b: string, type: string, hasEnzyme: boolean): string {
  const reaction = REACTIONS.find((each) => each.type.id === type);
  if (reaction && hasEnzyme) return `${a} ${reaction.verb} (${type}) ${b}`;
  if (reaction || type === MI.enzymaticReaction.id) return `${a} enzymatically reacts (${type}) with ${b}`;
  if (type === MI.colocalization.id) return `${a} and ${b} colocalize (${type})`;
  if (type === MI.directInteraction.id) return `${a} binds (${type}) to ${b}`;
  return `${a} physically interacts (${type}) with ${b}`;
}

/** The enzyme is the subject, or else the bait. */
function sentenceOf({ participants, type, method }: ExperimentRecord): string {
  const subject = participants.find(isEnzyme) ?? participants.find(isBait) ?? participants[0];
  const ordered = subject === participants[0] ? participants : participants.toReversed();
  const [a, b] = ordered.map(({ name, accession }) => `${name} (uniprotkb:${accession})`);
  return `${clause(a, b, type.id, isEnzyme(subject))} by ${method.name} (${method.id})`;
}

function render(result: Result): string {
  const { id, metadata } = result.article;
  const sentences = new Set(experimentRecords(result).map(sentenceOf));
  const heading = `Structured summary of ${metadata.retraction ? "RETRACTED " : ""}${id} (${originOf(result)})`;
  return lines([heading, ...(sentences.size > 0 ? sentences : ["No interactions."])].map(singleLine));
}

/** A Structured Digital Abstract as FEBS Letters printed them, less the MINT accessions that only MINT can give. */
export const sdaWriter: Writer<string> = streamingWriter(render, { separator: "\n" });
