import type { Section } from "../../model/article.ts";
import type { PassageDraft } from "../article-builder.ts";
import type { Block } from "../draft.ts";
import { type HeadedSection, sectionNamedBy, sectionSuggestedBy } from "./headings.ts";
import { labelsCitedIn } from "./labels.ts";

/** Sections whose subsections may be something else: "Methods" inside "Main text" or inside a supplement. */
const OPEN_SECTIONS: ReadonlySet<HeadedSection> = new Set(["body", "back", "supplement", "floats"]);
const MAIN_SECTIONS: ReadonlySet<HeadedSection> = new Set(["methods", "results", "results-discussion", "discussion"]);
const FINDINGS: ReadonlySet<HeadedSection> = new Set(["results", "results-discussion"]);
/** An unlabelled opening of more paragraphs than this holds more than the introduction. */
const MAX_INTRODUCTION_PARAGRAPHS = 8;

/** Gives every block its section, and leaves out reference lists and peer review. */
export function assignSections(blocks: readonly Block[], isReview: boolean): PassageDraft[] {
  const sections = sectionsByHeading(blocks);
  if (!isReview) inferResults(blocks, sections);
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
      while (open.length > 0 && open[open.length - 1].level >= level) open.pop();
      let section = sectionOfHeading(block, open.at(-1)?.section);
      // A "Summary" that follows the main text concludes it.
      if (section === "abstract" && pastAbstract && block.section === undefined) section = "conclusions";
      pastAbstract ||= MAIN_SECTIONS.has(section);
      open.push({ level, section });
      return section;
    }
    const section = block.section ?? open.at(-1)?.section ?? "body";
    const adrift = block.floating || (section === "omitted" && block.label !== undefined) || section === "back";
    return isFloat(block) && adrift && block.section === undefined ? "floats" : section;
  });
}

function sectionOfHeading(heading: Block, parent: HeadedSection | undefined): HeadedSection {
  const named = heading.section ?? sectionNamedBy(heading.text);
  if (named === "omitted") return named;
  if (parent !== undefined && !OPEN_SECTIONS.has(parent)) return parent;
  return named ?? parent ?? sectionSuggestedBy(heading.text) ?? "body";
}

/** Reports and letters have no "Results" heading: there, headed stretches that cite figures are the results. */
function inferResults(blocks: readonly Block[], sections: HeadedSection[]): void {
  if (sections.some((section) => FINDINGS.has(section)) || !sections.includes("methods")) return;
  const findings = sections.includes("discussion") ? "results" : "results-discussion";
  for (let start = 0; start < blocks.length; start++) {
    if (blocks[start].kind !== "heading" || sections[start] !== "body") continue;
    let end = start + 1;
    while (end < blocks.length && blocks[end].kind !== "heading" && sections[end] === "body") end++;
    if (blocks.slice(start, end).some((block) => labelsCitedIn(block.text).length > 0))
      sections.fill(findings, start, end);
  }
}

/** The paragraphs between the abstract and the first heading introduce the article. */
function inferIntroduction(blocks: readonly Block[], sections: HeadedSection[]): void {
  const start = sections.indexOf("body");
  if (start < 0 || sections.includes("introduction")) return;
  const firstMain = sections.findIndex((section) => MAIN_SECTIONS.has(section));
  if (firstMain < start) return;
  let end = start + 1;
  while (sections[end] === "body" && blocks[end].kind !== "heading") end++;
  const opening = blocks.slice(start, end).filter((block) => block.kind === "paragraph");
  const holdsResults = !sections.some((section) => FINDINGS.has(section));
  if (!holdsResults) sections.fill("introduction", start, end);
  else if (opening.length <= MAX_INTRODUCTION_PARAGRAPHS && end < firstMain) sections.fill("introduction", start, end);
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
