import type { Result } from "../model/result.ts";
import { MI } from "./mi-terms.ts";
import { lines, singleLine } from "./plain-text.ts";
import { type ExperimentRecord, experimentRecords, originOf, type Participant } from "./records.ts";
import { streamingWriter, type Writer } from "./writer.ts";

const isAgent = ({ biologicalRole, experimentalRole }: Participant): boolean =>
  biologicalRole.id === MI.enzyme.id || experimentalRole.id === MI.bait.id;

function clause(a: string, b: string, type: string): string {
  switch (type) {
    case MI.colocalization.id:
      return `${a} and ${b} colocalize (${type})`;
    case MI.directInteraction.id:
      return `${a} binds (${type}) to ${b}`;
    case MI.enzymaticReaction.id:
      return `${a} enzymatically reacts (${type}) with ${b}`;
    default:
      return `${a} physically interacts (${type}) with ${b}`;
  }
}

/** The bait or enzyme is the subject. */
function sentenceOf({ participants: [first, second], type, method }: ExperimentRecord): string {
  const ordered = isAgent(second) && !isAgent(first) ? [second, first] : [first, second];
  const [a, b] = ordered.map(({ name, accession }) => `${name} (uniprotkb:${accession})`);
  return `${clause(a, b, type.id)} by ${method.name} (${method.id})`;
}

function render(result: Result): string {
  const { id, metadata } = result.article;
  const sentences = new Set(experimentRecords(result).map(sentenceOf));
  const heading = `Structured summary of ${metadata.retraction ? "RETRACTED " : ""}${id} (${originOf(result)})`;
  return lines([heading, ...(sentences.size > 0 ? sentences : ["No interactions."])].map(singleLine));
}

/** A Structured Digital Abstract as FEBS Letters printed them, less the MINT accessions that only MINT can give. */
export const sdaWriter: Writer<string> = streamingWriter(render, { separator: "\n" });
