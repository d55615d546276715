import type { Block, BlockSection, Draft } from "../draft.ts";
import { blocksOf, lineOf, type Role, type Vocabulary } from "../markup/flow.ts";
import { roleTable } from "../markup/roles.ts";
import { child, childrenNamed, type Element, find, findAll, isElement, textOf } from "../markup/tree.ts";
import { parseXml } from "../markup/xml.ts";
import { type RawMetadata, tidyMetadata } from "../metadata.ts";
import { sectionNamedBy } from "../structure/headings.ts";
import { floating, under } from "../structure/parts.ts";

/** Two fifths of the average file, and never part of the findings. */
const UNPARSED = ["ref-list", "sub-article", "aff", "author-notes", "funding-group", "tex-math"];

const ROLES = roleTable({
  skip: `${UNPARSED.join(" ")} response object-id alt-text long-desc permissions kwd-group sec-meta mml:annotation
    annotation mml:annotation-xml contrib-group element-citation mixed-citation citation nlm-citation`,
  spaced: "break disp-formula term def",
  superscript: "sup",
  subscript: "sub",
  paragraph: "p list-item def-item disp-quote preformat code attrib speech verse-line statement caption",
  aside: "fn boxed-text table-wrap-foot",
  section: "sec app ack notes glossary",
  heading: "title",
  figure: "fig fig-group media chem-struct-wrap",
  "table-figure": "table-wrap table-wrap-group",
  supplement: "supplementary-material",
  label: "label",
  table: "table array oasis:table",
  row: "tr row oasis:row",
  cell: "td th entry oasis:entry",
});

const LINK_ROLES = roleTable({
  "citation-link": "bibr ref",
  "figure-link": "fig",
  "table-link": "table",
  "supplement-link": "supplementary-material supplement-material",
  spaced: "fn table-fn tblfn aff author-notes",
});

/** Elements whose label is a mere number or bullet. */
const NUMBERED = new Set(["sec", "app", "fn", "list-item"]);

const SECTION_ELEMENTS = new Map<string, BlockSection>([
  ["app", "supplement"],
  ["ack", "back"],
  ["notes", "back"],
  ["glossary", "back"],
]);

/** Summaries for lay readers. Editors write them, in looser words than the authors' own. */
const LAY_ABSTRACT = /executive-summary|plain-language|editor|synopsis|toc|teaser|precis|graphical|web-summary/;

function roleOf(element: Element, parent: Element): Role {
  const role = ROLES.get(element.name);
  if (role === undefined) {
    return (element.name === "xref" && LINK_ROLES.get(element.attributes["ref-type"] ?? "")) || "inline";
  }
  if (role === "label") return NUMBERED.has(parent.name) ? "skip" : role;
  if (role === "heading") return parent.name === "caption" || ROLES.get(parent.name) === "section" ? role : "paragraph";
  return role === "paragraph" && isDoiNote(element) ? "skip" : role;
}

/** eLife ends each abstract and caption with a paragraph that holds only its DOI. */
function isDoiNote({ children }: Element): boolean {
  const [first] = children;
  return children.length <= 4 && first !== undefined && isElement(first) && first.children[0] === "DOI:";
}

function sectionOf(element: Element): BlockSection | undefined {
  const type = element.attributes["sec-type"];
  if (type === undefined) return SECTION_ELEMENTS.get(element.name);
  // The title is the better witness: "Results and Discussion" is often typed "results".
  if (sectionNamedBy(textOf(child(element, "title")) ?? "")) return undefined;
  if (/^(?:additional-information|datasets|COI-statement)$/.test(type)) return "back";
  const named = sectionNamedBy(type.replace("|", " and ").replace("-", " "));
  return named === "floats" ? undefined : named;
}

export function readJats(xml: string, header: string): Draft {
  const article = parseXml(xml, { prolog: header, omit: UNPARSED });
  if (article.name !== "article") throw new Error(`not JATS: the root element is <${article.name}>`);
  const vocabulary: Vocabulary = { roleOf, sectionOf, linksCitations: xml.includes('ref-type="bibr"') };
  const meta = child(article, "front", "article-meta");
  const title = lineOf(child(meta, "title-group", "article-title"), vocabulary, "title");
  const part = (name: string): Block[] => childrenNamed(article, name).flatMap((root) => blocksOf(root, vocabulary));
  const floats = [...part("floats-group"), ...part("floats-wrap")];
  const notes = [...childrenNamed(child(article, "front"), "notes"), child(meta, "title-group", "fn-group")].flatMap(
    (root) => blocksOf(root, vocabulary),
  );
  const [abstracts, summaries] = abstractsOf(meta).map((roots) => roots.flatMap((root) => blocksOf(root, vocabulary)));
  return {
    metadata: tidyMetadata({ ...metadataOf(article, meta), title: title[0]?.text }),
    blocks: [
      ...title,
      ...under("abstract", abstracts),
      ...under("body", []),
      ...part("body"),
      ...under("back", [...part("back"), ...notes]),
      ...floating(floats),
      ...under(
        "back",
        summaries.map((block) => ({ ...block, section: "back" })),
      ),
    ],
  };
}

/** The authors' abstracts, then the lay summaries. An only abstract is the abstract, whatever its type. */
function abstractsOf(meta: Element | undefined): [Element[], Element[]] {
  const all = childrenNamed(meta, "abstract");
  const isLay = ({ attributes }: Element): boolean => {
    const type = attributes["abstract-type"] ?? "";
    return LAY_ABSTRACT.test(type) || type === "summary";
  };
  const own = all.filter((abstract) => !isLay(abstract));
  return own.length > 0 ? [own, all.filter(isLay)] : [all.slice(0, 1), all.slice(1)];
}

function metadataOf(article: Element, meta: Element | undefined): RawMetadata {
  const ids = childrenNamed(meta, "article-id");
  const id = (...types: string[]): string | undefined =>
    textOf(ids.find(({ attributes }) => types.includes(attributes["pub-id-type"] ?? "")));
  const journal = child(article, "front", "journal-meta");
  const author = childrenNamed(meta, "contrib-group")
    .flatMap((group) => childrenNamed(group, "contrib"))
    .find(({ attributes }) => (attributes["contrib-type"] ?? "author") === "author");
  const licence = child(meta, "permissions", "license") ?? child(meta, "license");
  const years = childrenNamed(meta, "pub-date").flatMap((date) => textOf(child(date, "year")) ?? []);
  return {
    pmid: id("pmid"),
    pmcid: id("pmc", "pmcid", "pmc-uid"),
    doi: id("doi"),
    firstAuthor: textOf(find(author, "surname") ?? find(author, "collab")),
    journal: textOf(find(journal, "journal-title") ?? child(journal, "journal-id")),
    year: years.sort()[0],
    type: article.attributes["article-type"],
    licence: licence?.attributes["xlink:href"] ?? textOf(child(licence, "ali:license_ref") ?? licence),
    retraction: retractionOf(meta),
  };
}

function retractionOf(meta: Element | undefined): string | undefined {
  const notice = childrenNamed(meta, "related-article").find(({ attributes }) =>
    /^retraction(?:-forward)?$/.test(attributes["related-article-type"] ?? ""),
  );
  if (notice) return `Retracted: ${textOf(notice) ?? notice.attributes["xlink:href"] ?? "see the journal's notice"}`;
  const flagged = findAll(child(meta, "custom-meta-group"), "custom-meta").some(
    (flag) =>
      /is-retracted$/.test(textOf(child(flag, "meta-name")) ?? "") && textOf(child(flag, "meta-value")) === "yes",
  );
  return flagged ? "Retracted" : undefined;
}
