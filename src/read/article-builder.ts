import type { Article, ArticleMetadata, Mark, Passage, PassageKind, Section } from "../model/article.ts";

export interface PassageDraft {
  kind: PassageKind;
  section: Section;
  text: string;
  label?: string;
  /** Offsets count from the start of `text`. */
  marks?: Mark[];
}

export interface ArticleHead {
  id: string;
  source?: string;
  metadata?: ArticleMetadata;
}

/** Joins the drafts with line feeds. Their text is kept as it is, so a corpus's offsets shift by `passage.start`. */
export function buildArticle(
  { id, source = id, metadata = {} }: ArticleHead,
  drafts: readonly PassageDraft[],
): Article {
  let offset = 0;
  const passages = drafts.map(({ kind, section, text, label, marks = [] }): Passage => {
    const start = offset;
    offset += text.length + 1;
    const shifted = marks.map((mark) => ({ kind: mark.kind, start: start + mark.start, end: start + mark.end }));
    const passage: Passage = { kind, section, start, end: start + text.length, marks: shifted };
    if (label !== undefined) passage.label = label;
    return passage;
  });
  return { id, source, metadata, text: drafts.map((draft) => draft.text).join("\n"), passages };
}

/** An article of one paragraph of unknown section, whose text is exactly `text`. */
export function articleFromText(id: string, text: string): Article {
  return buildArticle({ id }, [{ kind: "paragraph", section: "body", text }]);
}
