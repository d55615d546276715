import type { Result } from "../model/result.ts";
import { lines, singleLine } from "./plain-text.ts";
import { reportedPairs } from "./reported.ts";
import { codePointLocator, entitiesOf, proteinIdentifier } from "./standoff.ts";
import { streamingWriter, type Writer } from "./writer.ts";

/** The first passage is the title line and all others the abstract line, so offsets are those of the whole text. */
function render(result: Result): string {
  const { article } = result;
  // Readers trim each line, and split the text lines at a bar.
  const id = singleLine(article.id).replace(/^\s|\|/g, "_");
  const text = singleLine(article.text);
  const titleEnd = article.passages[0]?.end ?? 0;
  const locate = codePointLocator(text);
  const entities = entitiesOf(result).map((entity) => {
    const { offset, length } = locate(entity);
    return [id, offset, offset + length, text.slice(entity.start, entity.end), entity.type, entity.identifier ?? "-"];
  });
  const relations = reportedPairs(result).map(({ a, b }) => [
    id,
    "PPI",
    proteinIdentifier(a.accession),
    proteinIdentifier(b.accession),
  ]);
  const rows = [...entities, ...relations].map((fields) => fields.join("\t"));
  return lines([`${id}|t|${text.slice(0, titleEnd)}`, `${id}|a|${text.slice(titleEnd + 1)}`, ...rows, ""]);
}

export const pubtatorWriter: Writer<string> = streamingWriter(render);
