import type { Block, Draft } from "../draft.ts";
import { blocksOf, lineOf, type Role, type Vocabulary } from "../markup/flow.ts";
import { roleTable } from "../markup/roles.ts";
import { child, childrenNamed, type Element, find, findAll, textOf } from "../markup/tree.ts";
import { parseXml } from "../markup/xml.ts";
import { tidyMetadata } from "../metadata.ts";
import { floating, under } from "../structure/parts.ts";

const ROLES = roleTable({
  skip: "ce:alt-text ce:nomenclature mml:annotation",
  spaced: "ce:hsp ce:vsp ce:br ce:formula",
  superscript: "ce:sup",
  subscript: "ce:inf",
  paragraph: "ce:para ce:simple-para ce:note-para ce:list-item ce:displayed-quote ce:caption",
  aside: "ce:footnote ce:table-footnote ce:legend ce:textbox",
  section: "ce:section ce:abstract-sec ce:acknowledgment ce:appendices",
  heading: "ce:section-title",
  figure: "ce:figure",
  "table-figure": "ce:table",
  supplement: "ce:e-component",
  table: "tgroup",
  row: "row",
  cell: "entry ce:entry",
});

/** A link's kind shows only in its target's id: "bib12" or "bb0060", "fig1" or "f0005". */
const LINK_ROLES: [RegExp, Role][] = [
  [/^b/i, "citation-link"],
  [/^f(?!n)/i, "figure-link"],
  [/^t(?!f|blfn)/i, "table-link"],
  [/^(?:mmc|ec)/i, "supplement-link"],
];
const ARTICLE = /^(?:ja:)?(?:article|simple-article|converted-article)$/;

function roleOf({ name, attributes }: Element, parent: Element): Role {
  if (name === "ce:cross-ref" || name === "ce:cross-refs") {
    return LINK_ROLES.find(([pattern]) => pattern.test(attributes.refid ?? ""))?.[1] ?? "inline";
  }
  if (name === "ce:label") return /figure|table$|component/.test(parent.name) ? "label" : "skip";
  return ROLES.get(name) ?? "inline";
}

const VOCABULARY: Vocabulary = {
  roleOf,
  sectionOf: ({ name }) => (name === "ce:acknowledgment" ? "back" : undefined),
  linksCitations: true,
};

export function readElsevier(xml: string): Draft {
  const root = parseXml(xml, { omit: ["ce:bibliography", "xocs:references", "xocs:attachments"] });
  const article = ARTICLE.test(root.name) ? root : find(root, ({ name }) => ARTICLE.test(name));
  const part = (pattern: RegExp): Element | undefined => find(article, ({ name }) => pattern.test(name));
  const field = (...names: string[]): string | undefined => textOf(find(root, ({ name }) => names.includes(name)));
  const head = part(/^(?:ja:)?(?:simple-)?head$/);
  const core = child(root, "coredata");
  const title = lineOf(child(head, "ce:title") ?? child(core, "dc:title"), VOCABULARY, "title");
  const abstracts = childrenNamed(head, "ce:abstract").filter(({ attributes }) => attributes.class !== "graphical");
  const read = (element: Element | undefined): Block[] => blocksOf(element, VOCABULARY);
  return {
    metadata: tidyMetadata({
      pmid: field("pubmed-id"),
      doi: field("prism:doi", "xocs:doi", "ce:doi"),
      title: title[0]?.text,
      firstAuthor: textOf(find(head, "ce:surname")),
      journal: field("prism:publicationName", "xocs:srctitle"),
      year: field("prism:coverDate", "xocs:cover-date-year", "xocs:year-nav"),
      type: article?.attributes.docsubtype === "rev" ? "review-article" : article?.attributes.docsubtype,
      licence: field("openaccessUserLicense", "xocs:oa-user-license"),
    }),
    blocks: [
      ...title,
      ...under("abstract", abstracts.length > 0 ? abstracts.flatMap(read) : read(child(core, "dc:description"))),
      ...under("body", []),
      ...read(part(/^(?:ja:)?body$/)),
      ...floating(findAll(article, "ce:floats").flatMap(read)),
    ],
  };
}
