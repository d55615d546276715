import { type Block, UNKNOWN_LEVEL } from "../draft.ts";
import { type HeadedSection, sectionNamedBy, sectionSuggestedBy } from "./headings.ts";
import { labelsCitedIn } from "./labels.ts";

export const FINDINGS: ReadonlySet<HeadedSection> = new Set(["results", "results-discussion"]);
export const MAIN_SECTIONS: ReadonlySet<HeadedSection> = new Set([...FINDINGS, "methods", "discussion"]);

/** An unlabelled opening of more paragraphs than this may hold more than the introduction. */
const MAX_INTRODUCTION_PARAGRAPHS = 8;
/** With fewer paragraphs that cite figures, and no methods, a text may be anything. */
const MIN_CITING_PARAGRAPHS = 3;
const PROCEDURE_WORDS =
  /\b(?:(?:was|were) (?:then )?\w+ed|\d ?(?:m[Mlg]|min|h|°C|[µμ][Mlg])|described|according|using|buffer|manufacturer)\b/g;
const FINDING_WORDS =
  /\b(?:Fig|suggest|indicat|reveal|show[esn]|found|observed|demonstrat|[Hh]owever|whereas|[Cc]onsistent|[Tt]hus|may\b|might)/g;
/** The least excess of the first kind over the second, in 1,000 characters. */
const PROCEDURE_DENSITY = 2;

/** A heading and what follows it up to the next, or a run of blocks of one section with no heading. */
interface Stretch {
  start: number;
  end: number;
  /** Unless it only names a section. */
  heading?: Block;
}

function stretchesOf(blocks: readonly Block[], sections: readonly HeadedSection[]): Stretch[] {
  const stretches: Stretch[] = [];
  blocks.forEach((block, index) => {
    const last = stretches.at(-1);
    const interrupts = block.section !== undefined || sections[index] === "floats";
    const continues = last && (sections[index] === sections[last.start] || (interrupts && index > last.start + 1));
    if (last && block.kind !== "heading" && continues) last.end = index + 1;
    else {
      const isOwn = block.kind === "heading" && block.text !== "" && !sectionNamedBy(block.text);
      stretches.push({ start: index, end: index + 1, heading: isOwn ? block : undefined });
    }
  });
  return stretches;
}

/** Changes the section of a stretch's own blocks, not that of the notes and figures that interrupt it. */
function move(sections: HeadedSection[], start: number, end: number, from: HeadedSection, to: HeadedSection): void {
  for (let index = start; index < end; index++) if (sections[index] === from) sections[index] = to;
}

/**
 * Letters have no "Results" heading, and converted texts often lose it. There, the findings are the stretches that
 * cite figures.
 */
export function inferFindings(blocks: readonly Block[], sections: HeadedSection[]): void {
  if (sections.some((section) => FINDINGS.has(section))) return;
  const cites = blocks.map(
    ({ kind, text }) => kind === "paragraph" && labelsCitedIn(text).some((label) => /^Figure \d/.test(label)),
  );
  if (!sections.includes("methods") && cites.filter(Boolean).length < MIN_CITING_PARAGRAPHS) return;
  const stretches = stretchesOf(blocks, sections);
  const unplaced = stretches.filter(({ start, heading }) => heading && mayBeFindings(heading, sections[start]));
  const procedures = new Set(
    unplaced.filter((stretch) => describesProcedure(blocks, stretch, sections[stretch.start])),
  );
  const findings = unplaced.filter((part) => !procedures.has(part) && cites.slice(part.start, part.end).includes(true));
  const hasDiscussion = sections.includes("discussion");
  if (findings.length === 0) {
    for (const { start, end } of stretches.filter((stretch) => sections[stretch.start] === "body")) {
      const first = start + cites.slice(start, end).indexOf(true);
      if (first >= start) move(sections, first, end, "body", hasDiscussion ? "results" : "results-discussion");
    }
    return;
  }
  const last = findings[findings.length - 1];
  for (const stretch of unplaced) {
    const { start, end } = stretch;
    const section = sections[start];
    if (procedures.has(stretch)) move(sections, start, end, section, "methods");
    else if (start >= findings[0].start && start <= last.start) move(sections, start, end, section, "results");
    else if (start > last.start && section === "introduction") move(sections, start, end, section, "discussion");
  }
  if (!hasDiscussion) inferDiscussion(blocks, sections, last, cites);
}

function mayBeFindings(heading: Block, section: HeadedSection): boolean {
  if (heading.level !== UNKNOWN_LEVEL) return section === "body";
  return ["body", "introduction", "methods"].includes(section);
}

/** Methods cite figures too, but are told in the passive, with amounts and times. Some doubt is left to the heading. */
function describesProcedure(
  blocks: readonly Block[],
  { start, end, heading }: Stretch,
  section: HeadedSection,
): boolean {
  const paragraphs = blocks.slice(start, end).filter(({ kind }) => kind === "paragraph");
  const text = paragraphs.map((paragraph) => paragraph.text).join(" ");
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const density = ((count(PROCEDURE_WORDS) - count(FINDING_WORDS)) * 1000) / (text.length + 1);
  const isSuggested = section === "methods" || sectionSuggestedBy(heading?.text ?? "") === "methods";
  return density >= (isSuggested ? 0 : PROCEDURE_DENSITY);
}

/** The last findings run into the discussion where two paragraphs in a row cite no figure. */
function inferDiscussion(blocks: readonly Block[], sections: HeadedSection[], last: Stretch, cites: boolean[]): void {
  const isPlain = (index: number): boolean => blocks[index].kind === "paragraph" && !cites[index];
  for (let index = cites.indexOf(true, last.start) + 1; index + 1 < last.end; index++) {
    if (isPlain(index) && isPlain(index + 1)) {
      move(sections, index, last.end, "results", "discussion");
      return;
    }
  }
}

/** A letter has no abstract but its first paragraph, which announces the findings. */
export function inferAbstract(blocks: readonly Block[], sections: HeadedSection[]): void {
  const hasAbstract = blocks.some(({ text }, index) => text !== "" && sections[index] === "abstract");
  if (hasAbstract || !sections.some((section) => FINDINGS.has(section))) return;
  const first = blocks.findIndex(
    ({ kind, text }, index) => kind !== "title" && text !== "" && sections[index] !== "back",
  );
  const isOpening = sections[first] === "body" && blocks[first].section === undefined;
  if (isOpening && /\bHere,? we\b|\b[Ww]e (?:show|report) here\b/.test(blocks[first].text))
    sections[first] = "abstract";
}

/** The paragraphs between the abstract and the first heading introduce the article. */
export function inferIntroduction(blocks: readonly Block[], sections: HeadedSection[]): void {
  const start = blocks.findIndex(({ kind }, index) => kind === "paragraph" && sections[index] === "body");
  const firstMain = sections.findIndex((section) => MAIN_SECTIONS.has(section));
  if (start < 0 || firstMain < start || sections.includes("introduction") || blocks[start].section) return;
  let end = start + 1;
  while (end < firstMain && blocks[end].kind !== "heading") end++;
  const paragraphs = blocks.slice(start, end).filter((block) => block.kind === "paragraph").length;
  if (paragraphs <= MAX_INTRODUCTION_PARAGRAPHS || sections.some((section) => FINDINGS.has(section))) {
    move(sections, start, end, "body", "introduction");
  }
}
