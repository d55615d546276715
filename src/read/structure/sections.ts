import type { Section } from "../../model/article.ts";
import type { PassageDraft } from "../article-builder.ts";
import { type Block, UNKNOWN_LEVEL } from "../draft.ts";
import { type HeadedSection, sectionNamedBy, sectionSuggestedBy } from "./headings.ts";
import { FINDINGS, inferAbstract, inferFindings, inferIntroduction, MAIN_SECTIONS } from "./inference.ts";
import { labelsCitedIn } from "./labels.ts";

/** Sections whose subsections may be something else: "Methods" inside "Main text" or inside a supplement. */
const OPEN_SECTIONS: ReadonlySet<HeadedSection> = new Set(["body", "back", "supplement", "floats"]);

/** Gives every block its section, and leaves out reference lists and peer review. */
export function assignSections(blocks: readonly Block[], isReview: boolean): PassageDraft[] {
  const sections = sectionsByHeading(blocks);
  if (!isReview) inferFindings(blocks, sections);
  inferAbstract(blocks, sections);
  inferIntroduction(blocks, sections);
  placeFloats(blocks, sections);
  return blocks.flatMap(({ kind, text, label, marks }, index) =>
    text === "" || sections[index] === "omitted"
      ? []
      : { kind, section: sections[index] as Section, text, label, marks },
  );
}

function isFloat({ kind }: Block): boolean {
  return kind === "figure-caption" || kind === "table-caption" || kind === "table";
}

function sectionsByHeading(blocks: readonly Block[]): HeadedSection[] {
  const open: { level: number; section: HeadedSection }[] = [];
  let pastAbstract = false;
  return blocks.map((block) => {
    if (block.kind === "title") return "title";
    if (block.kind === "heading" && (block.level !== undefined || block.section === undefined)) {
      const level = block.level ?? 1;
      const previous = open[0]?.section;
      while (open.length > 0 && open[open.length - 1].level >= level) open.pop();
      let section = sectionOfHeading(block, open.at(-1)?.section);
      // A "Summary" that follows the main text concludes it.
      if (section === "abstract" && pastAbstract && block.section === undefined) section = "conclusions";
      const isUnnamed = section === "body" && block.text !== "" && !block.section && !sectionNamedBy(block.text);
      if (isUnnamed && previous === "discussion") section = previous;
      pastAbstract ||= MAIN_SECTIONS.has(section);
      open.push({ level, section });
      return section;
    }
    const section = block.section ?? open.at(-1)?.section ?? "body";
    return isFloat(block) && block.section === undefined && standsApart(block, section) ? "floats" : section;
  });
}

/** Manuscripts gather the main figures at their very end, under whatever heading came last. */
function standsApart({ floating, label }: Block, section: HeadedSection): boolean {
  if (floating || section === "back") return true;
  if (section === "supplement") return /^(?:Figure|Table) \d+$/.test(label ?? "");
  return section === "omitted" && label !== undefined;
}

function sectionOfHeading(heading: Block, parent: HeadedSection | undefined): HeadedSection {
  const named = heading.section ?? sectionNamedBy(heading.text);
  if (named === "omitted") return named;
  if (heading.level === UNKNOWN_LEVEL && parent === "abstract" && named === undefined) return "body";
  if (parent !== undefined && !OPEN_SECTIONS.has(parent)) return parent;
  return named ?? parent ?? sectionSuggestedBy(heading.text) ?? "body";
}

/** A figure or table that stands apart belongs to the findings, unless only another section cites it. */
function placeFloats(blocks: readonly Block[], sections: HeadedSection[]): void {
  if (!sections.includes("floats")) return;
  const findings = sections.find((section) => FINDINGS.has(section)) ?? "body";
  const citedFrom = new Map<string, HeadedSection>();
  blocks.forEach((block, index) => {
    const section = sections[index];
    if (block.kind !== "paragraph" || !(MAIN_SECTIONS.has(section) || section === "introduction")) return;
    for (const label of labelsCitedIn(block.text)) {
      if (FINDINGS.has(section) || !citedFrom.has(label)) citedFrom.set(label, section);
    }
  });
  blocks.forEach((block, index) => {
    if (sections[index] === "floats") sections[index] = citedFrom.get(block.label ?? "") ?? findings;
  });
}
