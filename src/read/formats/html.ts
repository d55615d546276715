import { cleanLine } from "../clean-text.ts";
import type { Block, Draft } from "../draft.ts";
import { blocksOf, type Role, type Vocabulary } from "../markup/flow.ts";
import { parseHtml } from "../markup/html-tree.ts";
import { roleTable } from "../markup/roles.ts";
import { type Element, find, findAll, textOf } from "../markup/tree.ts";
import { type RawMetadata, surnameOf, tidyMetadata } from "../metadata.ts";

import { sectionNamedBy } from "../structure/headings.ts";
import { recoverStructure } from "../structure/prose.ts";
import { mainContent, namesOf } from "./html-content.ts";

const ROLES = roleTable({
  skip: "script style",
  spaced: "br",
  superscript: "sup",
  subscript: "sub",
  paragraph: "p div section article main header li ul ol dl dt dd blockquote pre address caption figcaption hr center",
  aside: "aside",
  heading: "h1 h2 h3 h4 h5 h6",
  figure: "figure",
  row: "tr",
  cell: "td th",
});

const FIGURE_CLASS = /(?:^|[\s-])fig(?:ure)?(?:$|\s|[_-](?:wrap|expansion|show)\b)/;
const TABLE_CLASS = /(?:^|[\s-])(?:tw|table[_-](?:wrap|expansion|show))(?:$|\s)/;
const LINK_ROLES: [RegExp, Role][] = [
  [/bib|cit|#(?:.*[._-])?(?:ref|B|R|CR)[-_]?\d/i, "citation-link"],
  [/#F\d|fig/i, "figure-link"],
  [/#T\d|table|#tab/i, "table-link"],
];
const MIN_REPEAT_LENGTH = 60;

function roleOf(element: Element, parent: Element): Role {
  const { name, attributes } = element;
  if (name === "a") {
    const hints = `${attributes.href?.replace(/^[^#]*/, "") ?? ""} ${attributes.class ?? ""}`;
    return LINK_ROLES.find(([pattern]) => pattern.test(hints))?.[1] ?? "inline";
  }
  if (name === "table") return isLayout(element) ? "paragraph" : "table";
  if (name === "div" || name === "section") {
    if (TABLE_CLASS.test(attributes.class ?? "")) return "table-figure";
    if (FIGURE_CLASS.test(attributes.class ?? "")) return "figure";
  }
  if (name === "span" && /label|caption-title/.test(attributes.class ?? "") && parent.name !== "p") return "spaced";
  return ROLES.get(name) ?? "inline";
}

/** Older pages place their text with tables. */
function isLayout(table: Element): boolean {
  return findAll(table, "tr").length < 2 || find(table, ({ name }) => /^(?:table|h[1-3])$/.test(name)) !== undefined;
}

const VOCABULARY: Vocabulary = { roleOf, levelOf: ({ name }) => Number(name[1]), linksCitations: false };

/** The blocks of HTML that is all content. */
export function htmlFragmentBlocks(html: string): Block[] {
  return blocksOf(parseHtml(html), VOCABULARY);
}

export function readHtml(html: string): Draft {
  const page = parseHtml(html);
  if (/<html[\s>]/i.test(html) && /<body[\s>]/i.test(html) && /<[^<>]*$/.test(html.slice(-1000))) {
    throw new Error("truncated HTML: it ends inside a tag");
  }
  const raw = metadataOf(page);
  const pageHeading = textOf(findAll(page, "h1").find((h1) => (textOf(h1)?.split(" ").length ?? 0) > 3));
  const content = withoutRepeats(mainContent(page).flatMap(partBlocks));
  const heading = content.find(({ kind, level, text }) => kind === "heading" && level === 1 && !sectionNamedBy(text));
  const title = cleanLine(htmlFragmentBlocks(raw.title ?? "")[0]?.text ?? heading?.text ?? pageHeading ?? "");
  const isTitle = (block: Block): boolean => block === heading && (raw.title === undefined || block.text.length > 40);
  const body = content.filter((block) => !isTitle(block));
  const headings = body.some(({ kind }) => kind === "heading");
  const blocks = recoverStructure([{ kind: "title", text: title }, ...body], { headings, isPage: true });
  return { metadata: tidyMetadata({ ...raw, title }), blocks };
}

function partBlocks(part: Element, index: number, parts: Element[]): Block[] {
  const blocks = blocksOf(part, VOCABULARY);
  const isAbstract = index < parts.length - 1 && /abstract/i.test(namesOf(part));
  return isAbstract ? blocks.map((block) => ({ ...block, level: undefined, section: "abstract" })) : blocks;
}

/** Pages hold a figure or an abstract twice: once in place, once to pop up. */
function withoutRepeats(blocks: readonly Block[]): Block[] {
  const seen = new Set<string>();
  return blocks.filter(({ text }) => text.length < MIN_REPEAT_LENGTH || seen.size < seen.add(text).size);
}

/** Publishers describe articles with Highwire's `citation_` tags or Dublin Core's. */
function metadataOf(page: Element): RawMetadata {
  const tags = new Map<string, string>();
  for (const { attributes } of findAll(page, "meta").reverse()) {
    if (attributes.content) tags.set((attributes.name ?? attributes.property ?? "").toLowerCase(), attributes.content);
  }
  const first = (...names: string[]): string | undefined => names.map((name) => tags.get(name)).find(Boolean);
  return {
    pmid: first("citation_pmid"),
    pmcid: first("citation_fulltext_html_url", "og:url")?.match(/\/(PMC\d+)/)?.[1],
    doi: first("citation_doi", "prism.doi", "dc.identifier"),
    title: first("citation_title", "dc.title") ?? (find(page, "h1") ? undefined : textOf(find(page, "title"))),
    firstAuthor: surnameOf(first("citation_author", "citation_authors", "dc.creator", "dc.contributor")),
    journal: first("citation_journal_title", "prism.publicationname"),
    year: first("citation_publication_date", "citation_date", "dc.date", "citation_online_date"),
    type: first("citation_article_type"),
    licence: first("dc.rights"),
  };
}
