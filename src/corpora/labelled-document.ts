import type { Passage } from "../model/article.ts";
import { segment } from "../text/segment.ts";
import { inTextOrder, type LabelledEntity, type LabelledSentence, labelPairs } from "./labelled-sentence.ts";

/** A text whose entities have offsets into the whole of it. */
interface LabelledDocument {
  id: string;
  pmid: string;
  text: string;
  entities: LabelledEntity[];
}

/** Splits a document as the pipeline would, and keeps the sentences that have a labelled pair. */
export function labelledSentences(
  { id, pmid, text, entities }: LabelledDocument,
  label: Parameters<typeof labelPairs<LabelledEntity>>[1],
): LabelledSentence[] {
  const ordered = entities.toSorted(inTextOrder);
  const starts = sentenceStarts(text).filter((at) => !ordered.some(({ start, end }) => start < at && at < end));
  return starts.flatMap((from, index) => {
    const to = starts[index + 1] ?? text.length;
    const own = ordered.filter(({ start }) => start >= from && start < to);
    const pairs = labelPairs(own, label);
    const shifted = own.map((entity) => ({ ...entity, start: entity.start - from, end: entity.end - from }));
    return pairs.length > 0
      ? [{ document: id, pmid, text: text.slice(from, to).trimEnd(), entities: shifted, pairs }]
      : [];
  });
}

/** The text goes in untidied, a passage a line, because the entities' offsets must hold. */
function sentenceStarts(text: string): number[] {
  const passages = [...text.matchAll(/.+/g)].map(
    (line): Passage => ({
      start: line.index,
      end: line.index + line[0].length,
      kind: "paragraph",
      section: "body",
      marks: [],
    }),
  );
  return segment({ id: "", source: "", metadata: {}, text, passages }).sentences.map(({ start }) => start);
}
