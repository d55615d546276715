/** The labelled sentences (2.3.1) as BioC: a passage for each sentence, and a relation for each gold pair in it. */
import type { Mention } from "../../model/mention.ts";
import type { BiocAnnotation, BiocDocument, BiocPassage, BiocRelation } from "../../write/bioc.ts";
import { printable } from "../../write/plain-text.ts";
import { codePointLocator, proteinIdentifier } from "../../write/standoff.ts";
import type { LabelledArticle } from "./label.ts";

const annotationId = ({ start }: Mention): string => `T${start}`;

/** Offsets are those of the whole article, as `extract --format bioc-xml` gives them. */
export function labelledDocument({ article, grounded, findings }: LabelledArticle): BiocDocument {
  const text = printable(article.text);
  const locate = codePointLocator(text);
  const identifierOf = ({ protein }: Mention): string | undefined => {
    const { entry } = grounded.proteins[protein];
    return entry && proteinIdentifier(entry.accession);
  };
  const annotationOf = (mention: Mention): BiocAnnotation => {
    const identifier = identifierOf(mention);
    return {
      id: annotationId(mention),
      infons: { type: "Protein", ...(identifier && { identifier }) },
      text: text.slice(mention.start, mention.end),
      locations: [locate(mention)],
    };
  };
  const passages = [...new Set(findings.map(({ sentence }) => sentence))].map(
    (sentence): BiocPassage => ({
      offset: locate(sentence).offset,
      infons: { type: "sentence", kind: sentence.passage.kind, section: sentence.passage.section },
      text: text.slice(sentence.start, sentence.end),
      sentences: [],
      annotations: sentence.mentions.map(annotationOf),
      relations: [],
    }),
  );
  const relations = findings.map(
    ({ first, second }, index): BiocRelation => ({
      id: `R${index + 1}`,
      infons: { type: "PPI", entity1: identifierOf(first) ?? "", entity2: identifierOf(second) ?? "" },
      nodes: [
        { refid: annotationId(first), role: "A" },
        { refid: annotationId(second), role: "B" },
      ],
    }),
  );
  const infons = { annotated: "automatically, from the article's gold pairs" };
  return { id: article.id, infons, passages, annotations: [], relations };
}
