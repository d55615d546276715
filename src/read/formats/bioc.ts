import type { PassageKind, Section } from "../../model/article.ts";
import { cleanLine } from "../clean-text.ts";
import type { Block, BlockSection, Draft } from "../draft.ts";
import { metadataOfId, type RawMetadata, tidyMetadata } from "../metadata.ts";
import { continueCaption, MAX_LEGEND_LENGTH, PANEL_START } from "../structure/captions.ts";
import { sectionNamedBy } from "../structure/headings.ts";
import { floatLabel } from "../structure/labels.ts";
import { recoverStructure } from "../structure/prose.ts";

export type Infons = Record<string, string | undefined>;

/** What BioC's XML and JSON forms have in common. */
export interface BiocDocument {
  /** The collection's source, which says what kind of number `id` is. */
  source: string;
  id: string;
  infons: Infons;
  passages: { infons: Infons; text: string }[];
}

/** NCBI's `section_type` values. FIG and TABLE say nothing of the section. */
const NCBI_SECTIONS = new Map<string, BlockSection>([
  ["ABSTRACT", "abstract"],
  ["INTRO", "introduction"],
  ["METHODS", "methods"],
  ["RESULTS", "results"],
  ["CASE", "results"],
  ["DISCUSS", "discussion"],
  ["CONCL", "conclusions"],
  ["SUPPL", "supplement"],
  ["APPENDIX", "supplement"],
  ["REF", "omitted"],
  ["REVIEW_INFO", "omitted"],
  ...["ABBR", "ACK_FUND", "AUTH_CONT", "COMP_INT", "KEYWORD"].map((type) => [type, "back"] as [string, BlockSection]),
]);

const OWN_SOURCE = "interlit";
const OWN_KINDS = new Set(["title", "heading", "paragraph", "figure-caption", "table-caption", "table"]);
const OWN_SECTIONS = new Set(
  "title abstract introduction methods results results-discussion discussion conclusions supplement body back".split(
    " ",
  ),
);

export function draftOfBioc(document: BiocDocument): Draft {
  const own = document.passages.flatMap(({ infons, text }) => ownBlock(infons, text) ?? []);
  const blocks = own.length === document.passages.length ? own : foreignBlocks(document);
  const title = blocks.find((block) => block.kind === "title")?.text;
  return {
    metadata: tidyMetadata({ ...metadataOf(document), title }),
    blocks,
    localId: document.id,
    keepsLocalId: document.source === OWN_SOURCE,
  };
}

function foreignBlocks({ passages }: BiocDocument): Block[] {
  const blocks: Block[] = [];
  let previousType = "";
  for (const { infons, text: whole } of passages) {
    const type = (infons.type ?? "").toLowerCase();
    for (const text of type === "table" ? [whole] : whole.split(/\n\s*\n/)) {
      const block = foreignBlock(type, infons, text, blocks.length === 0);
      const last = blocks.at(-1);
      if (last?.kind === block.kind && continuesCaption(previousType, type, last, block)) continueCaption(last, block);
      else if (block.text !== "") blocks.push(block);
      previousType = type;
    }
  }
  numberFloats(blocks);
  const lastParagraph = blocks.findLastIndex(({ kind, section }) => kind === "paragraph" && section === undefined);
  blocks.forEach((block, index) => {
    block.floating = index > lastParagraph || block.kind === "figure-caption";
  });
  const isUnstructured = blocks.every(({ kind, section }) => kind === "title" || kind === "paragraph" || section);
  return isUnstructured && blocks.length > 2 ? recoverStructure(blocks) : blocks;
}

/** A passage that interlit wrote states its kind and section, and is kept to the character. */
function ownBlock({ kind, section, label }: Infons, text: string): Block | undefined {
  if (!OWN_KINDS.has(kind ?? "") || !OWN_SECTIONS.has(section ?? "")) return undefined;
  return { kind: kind as PassageKind, section: section as Section, label, text };
}

function foreignBlock(type: string, infons: Infons, raw: string, isFirst: boolean): Block {
  const text = cleanLine(raw);
  const stated = NCBI_SECTIONS.get(infons.section_type?.toUpperCase() ?? "");
  const kind = kindOf(type, isFirst || infons.section_type === "TITLE");
  if (type === "ref" || stated === "omitted") return { kind: "paragraph", text, section: "omitted" };
  if (type.startsWith("abstract")) return { kind: sectionNamedBy(text) ? "heading" : kind, text, section: "abstract" };
  if (kind === "heading") {
    const level = Number(/^title_(\d)$/.exec(type)?.[1] ?? 1);
    return { kind, text, level, section: sectionNamedBy(text) || stated === "introduction" ? undefined : stated };
  }
  if (kind === "paragraph") return { kind, text, section: paragraphSection(type, stated) };
  const number = /^(?:.*[^a-z])?(?:f|fig|figure|t|tab|tbl|table|g)[-_.]?0*(\d{1,2})$/i.exec(infons.id ?? "")?.[1];
  return { kind, text: kind === "table" ? tableText(raw) : text, label: number && floatLabel(number, kind) };
}

function kindOf(type: string, mayBeTitle: boolean): PassageKind {
  if (type === "front" || (type === "title" && mayBeTitle)) return "title";
  if (type.startsWith("fig")) return "figure-caption";
  if (type === "table") return "table";
  if (type.startsWith("table")) return "table-caption";
  return /title|heading/.test(type) && type !== "footnote_title" ? "heading" : "paragraph";
}

/** NCBI calls any text before the first known heading INTRO, so that value is left to the headings. */
function paragraphSection(type: string, stated: BlockSection | undefined): BlockSection | undefined {
  if (type.startsWith("footnote")) return stated ?? "back";
  if (stated === "back" || stated === "abstract") return stated;
  const named = sectionNamedBy(type);
  return named === "floats" ? undefined : named;
}

/** NCBI ends a row with a tab, a space and a tab; older files keep no rows, and two spaces between cells. */
function tableText(raw: string): string {
  return raw
    .split(/\t \t|\n/)
    .map((row) =>
      row
        .trim()
        .split(/\t| {2,}/)
        .map(cleanLine)
        .join("\t"),
    )
    .filter((row) => row !== "")
    .join("\n");
}

function continuesCaption(previousType: string, type: string, last: Block, block: Block): boolean {
  if (!type.endsWith("_caption") || !previousType.endsWith("_caption") || block.text === "") return false;
  if (last.text.length > MAX_LEGEND_LENGTH) return false;
  if (block.label !== undefined) return block.label === last.label;
  if (type.endsWith("_title_caption")) return false;
  return previousType.endsWith("_title_caption") || PANEL_START.test(block.text);
}

/** Older NCBI files name no figure or table, but hold them in order. */
function numberFloats(blocks: Block[]): void {
  if (blocks.some((block) => block.label !== undefined)) return;
  let figures = 0;
  let tables = 0;
  blocks.forEach((block, index) => {
    const previous = blocks[index - 1];
    if (block.kind === "figure-caption") block.label = `Figure ${++figures}`;
    else if (block.kind === "table" && previous?.kind === "table-caption") {
      block.label = previous.label = `Table ${++tables}`;
    } else if (block.kind === "table-caption" && previous?.label?.startsWith("Table")) block.label = previous.label;
  });
}

function metadataOf({ source, id, infons: own, passages }: BiocDocument): RawMetadata {
  const infons = { ...passages[0]?.infons, ...own };
  const numbered = /^\d+$/.test(id) && /^(?:PMC|PubMed)$/i.test(source);
  const byId: RawMetadata =
    source === OWN_SOURCE ? {} : numbered ? { [/^PMC$/i.test(source) ? "pmcid" : "pmid"]: id } : metadataOfId(id);
  const pmcid = infons["article-id_pmc"] ?? byId.pmcid;
  // PubTator's full texts carry the PMC number as their id, without its prefix.
  const idIsPmcNumber = pmcid?.replace(/^PMC/, "") === id;
  return {
    pmid: infons["article-id_pmid"] ?? (idIsPmcNumber ? undefined : byId.pmid),
    pmcid,
    doi: infons["article-id_doi"] ?? byId.doi,
    firstAuthor: /surname:([^;]*)/.exec(infons.name_0 ?? "")?.[1],
    journal: infons["journal-title"] ?? infons.journal?.split(/[;.] ?(?=\d{4})/)[0],
    year: infons.year,
    licence: infons.license,
    retraction: infons.retraction,
  };
}
