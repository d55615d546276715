import {
  type BiocAnnotation,
  type BiocDocument,
  type BiocPassage,
  type BiocRelation,
  biocDocument,
  COLLECTION,
  type Infons,
} from "./bioc.ts";
import { type Markup, markup, XML_DECLARATION } from "./markup.ts";
import { streamingWriter, type Writer } from "./writer.ts";

function infonsXml(infons: Infons): Markup[] {
  return Object.entries(infons).map(([key, value]) => markup`<infon key="${key}">${value}</infon>`);
}

function annotationXml({ id, infons, locations, text }: BiocAnnotation): Markup {
  const places = locations.map(({ offset, length }) => markup`<location offset="${offset}" length="${length}"/>`);
  return markup`
      <annotation id="${id}">${infonsXml(infons)}${places}<text>${text}</text></annotation>`;
}

function passageXml({ infons, offset, text, annotations }: BiocPassage): Markup {
  return markup`
    <passage>
      ${infonsXml(infons)}<offset>${offset}</offset>
      <text>${text}</text>${annotations.map(annotationXml)}
    </passage>`;
}

function relationXml({ id, infons, nodes }: BiocRelation): Markup {
  const members = nodes.map(({ refid, role }) => markup`<node refid="${refid}" role="${role}"/>`);
  return markup`
    <relation id="${id}">${infonsXml(infons)}${members}</relation>`;
}

function documentXml({ id, infons, passages, relations }: BiocDocument): Markup {
  return markup`  <document>
    <id>${id}</id>${infonsXml(infons)}${passages.map(passageXml)}${relations.map(relationXml)}
  </document>
`;
}

const opening = markup`<collection>
  <source>${COLLECTION.source}</source><date>${COLLECTION.date}</date><key>${COLLECTION.key}</key>${infonsXml(COLLECTION.infons)}
`;

const FRAME = { head: XML_DECLARATION + opening.text, tail: "</collection>\n" };

export const biocXmlWriter: Writer<string> = streamingWriter((result) => documentXml(biocDocument(result)).text, FRAME);

export function biocXmlCollection(documents: readonly BiocDocument[]): string {
  return FRAME.head + documents.map((document) => documentXml(document).text).join("") + FRAME.tail;
}
