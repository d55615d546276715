import type { Block, Draft } from "../draft.ts";
import { blocksOf, lineOf, type Role, type Vocabulary } from "../markup/flow.ts";
import { roleTable } from "../markup/roles.ts";
import { child, childrenNamed, type Element, find, findAll, textOf } from "../markup/tree.ts";
import { parseXml } from "../markup/xml.ts";
import { tidyMetadata } from "../metadata.ts";
import { withoutStart } from "../structure/block-text.ts";
import { captionStart } from "../structure/labels.ts";
import { under } from "../structure/parts.ts";
import { levelHeadings } from "../structure/prose.ts";

const ROLES = roleTable({
  skip: "listBibl label",
  spaced: "s lb formula",
  paragraph: "div p item figDesc",
  aside: "note",
  heading: "head",
  table: "table",
  row: "row",
  cell: "cell",
});
const LINK_ROLES = roleTable({ "citation-link": "bibr", "figure-link": "figure", "table-link": "table" });
const SCRIPT_ROLES = roleTable({ superscript: "superscript sup", subscript: "subscript sub" });

function roleOf({ name, attributes: { type = "", rend = "" } }: Element): Role {
  if (name === "ref") return LINK_ROLES.get(type) ?? "inline";
  if (name === "hi") return SCRIPT_ROLES.get(rend) ?? "inline";
  if (name === "figure") return type === "table" ? "table-figure" : "figure";
  return ROLES.get(name) ?? "inline";
}

const VOCABULARY: Vocabulary = { roleOf, linksCitations: true };

/** GROBID's TEI. Its divisions do not nest, and its figures and tables follow the body. */
export function readTei(xml: string, prolog: string): Draft {
  const tei = parseXml(xml, { prolog, omit: ["listBibl"] });
  const header = child(tei, "teiHeader");
  const source = child(header, "fileDesc", "sourceDesc");
  const id = (type: string): string | undefined =>
    textOf(findAll(source, "idno").find(({ attributes }) => attributes.type === type));
  const title = lineOf(child(header, "fileDesc", "titleStmt", "title"), VOCABULARY, "title");
  const read = (element: Element | undefined): Block[] => labelled(blocksOf(element, VOCABULARY));
  const back = childrenNamed(child(tei, "text", "back"), "div");
  return {
    metadata: tidyMetadata({
      pmid: id("PMID"),
      pmcid: id("PMCID"),
      doi: id("DOI"),
      title: title[0]?.text,
      firstAuthor: textOf(find(source, "surname")),
      journal: textOf(child(find(source, "monogr"), "title")),
      year: find(child(header, "fileDesc"), "date")?.attributes.when,
      licence: find(header, "licence")?.attributes.target ?? textOf(find(header, "licence")),
    }),
    blocks: [
      ...title,
      ...under("abstract", read(child(header, "profileDesc", "abstract"))),
      ...under("body", []),
      ...levelHeadings(read(child(tei, "text", "body"))),
      ...back.flatMap((part) => under(part.attributes.type === "annex" ? "supplement" : "back", read(part))),
    ],
  };
}

/** GROBID leaves a caption's label in its text, often twice. */
function labelled(blocks: readonly Block[]): Block[] {
  let label: string | undefined;
  return blocks.map((original) => {
    if (original.kind === "table") return { ...original, label, floating: true };
    if (!original.kind.endsWith("caption")) return original;
    let block = original;
    label = captionStart(block.text)?.label;
    for (let round = 0; round < 2; round++) block = withoutStart(block, captionStart(block.text)?.start ?? 0);
    return { ...block, label, floating: true };
  });
}
