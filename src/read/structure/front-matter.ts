import { type Block, UNKNOWN_LEVEL } from "../draft.ts";
import { endsSentence, isProse, lettersOf } from "./block-text.ts";
import { sectionNamedBy } from "./headings.ts";
import { FINDINGS } from "./inference.ts";

const MAX_TITLE_LENGTH = 300;
const TITLE_REACH = 4;
const EARLY_SHARE = 0.25;
const OPENING_BLOCKS = 40;
const MIN_ABSTRACT_LENGTH = 400;
const MAX_ABSTRACT_LENGTH = 3500;
/** Notes about the article, wherever they stand. */
const NOTE =
  /^(?:©|\(c\) \d|Copyright\b|(?:Author information|Authors?|Journal|Citation|How to cite(?: this article)?|DOI|PMC|PMCID|PMID|Key ?words?|Running (?:title|head)|(?:Academic )?Editor|Received|Funding|Competing interests?|Conflicts? of interests?(?: statement)?|Abbreviations(?: used)?|Correspondence|E-?mail) ?[:.]|(?:Comment|Erratum|Update|Retraction) (?:in|on|of) |We (?:would like to )?thank |\*? ?(?:(?:Authors? )?to whom correspondence|Correspondence (?:should|and|to)|Corresponding author)|This is an open[ -]access article)/i;

const AUTHOR_NOTE = /^Received:? \w+ \w+,? \d{4}|contributed equally|(?:Current|Present) address:/;

const ABSTRACT_LABEL =
  /^(?:Background|Aims?|Objectives?|Purpose|(?:Materials and )?Methods?|Results|Conclusions?)\b[^.:]{0,30}: /i;
/** Abstracts cite no literature. */
const CITES = /\bet al\b|[[(]\d{1,3}(?:[,–-] ?\d{1,3})*[\])][.,]/;

/** Finds the title and the abstract, and moves authors, addresses and notes to the back matter. */
export function recoverFrontMatter(input: readonly Block[], isPage = false): Block[] {
  const blocks = input.map((block) => (isNote(block) ? asNote(block) : block));
  if (!blocks.some((block) => block.kind === "title")) recoverTitle(blocks);
  const firstNamed = blocks.findIndex((block) => block.kind === "heading" && sectionNamedBy(block.text));
  const abstractHeading = blocks.findIndex(
    ({ kind, text }) => kind === "heading" && sectionNamedBy(text) === "abstract",
  );
  const hasAbstract = blocks.some(({ section }) => section === "abstract");
  const isHeaded = abstractHeading >= 0 && abstractHeading - firstNamed < 20;
  if (firstNamed >= 0) setAsideOpening(blocks, isHeaded ? abstractHeading : firstNamed);
  if (isHeaded) boundAbstract(blocks, abstractHeading);
  else if (!hasAbstract) recoverAbstract(blocks, firstNamed);
  const start = isHeaded ? abstractHeading : blocks.findIndex(({ section }) => section === "abstract");
  return withoutRepeats(
    isPage ? blocks.filter((block, index) => index >= start || !isPublishers(block, isHeaded)) : blocks,
  );
}

function isPublishers({ kind, section, text }: Block, abstractIsHeaded: boolean): boolean {
  if (kind === "title" || section === "abstract") return false;
  return abstractIsHeaded || section === "back" || !isProse(text);
}

/** "Keywords" or "Abbreviations" ahead of the main text heads one paragraph, not all that follows. */
export function confineEarlyNotes(input: readonly Block[]): Block[] {
  const blocks = [...input];
  const named = blocks.map(({ kind, text, section }) =>
    kind === "heading" && !section ? sectionNamedBy(text) : undefined,
  );
  const lastMain = named.findLastIndex((section) => section === "introduction" || (section && FINDINGS.has(section)));
  const early = blocks.reduce((sum, { text }) => sum + text.length, 0) * EARLY_SHARE;
  let offset = 0;
  named.forEach((section, index) => {
    if (section === "back" && (index < lastMain || offset < early)) {
      blocks[index] = asNote(blocks[index]);
      const next = blocks[index + 1];
      // A PDF's keywords may have been lost as stray words, and the abstract then comes next.
      const isOwn = next?.kind === "paragraph" && !(/^key/i.test(blocks[index].text) && isProse(next.text));
      if (isOwn) blocks[index + 1] = asNote(next);
    }
    offset += blocks[index].text.length;
  });
  return blocks;
}

function isNote({ kind, level, section, text }: Block): boolean {
  if (section || (kind !== "paragraph" && level !== UNKNOWN_LEVEL)) return false;
  return NOTE.test(text) || (text.length < MIN_ABSTRACT_LENGTH && AUTHOR_NOTE.test(text));
}

function asNote(block: Block): Block {
  return { ...block, kind: "paragraph", level: undefined, section: "back" };
}

function recoverTitle(blocks: Block[]): void {
  const hasSections = blocks.some(({ kind, text }) => kind === "heading" && sectionNamedBy(text));
  for (const [index, block] of blocks.slice(0, hasSections ? TITLE_REACH : 1).entries()) {
    const { kind, text, section } = block;
    if (sectionNamedBy(text) || index + 1 === blocks.length || (isProse(text) && text.length > MAX_TITLE_LENGTH))
      return;
    const words = text.split(" ");
    const isWordy =
      words.length > 2 && !text.endsWith(":") && words.filter((word) => /^[\d\W]+$/.test(word)).length < 3;
    if (section || !isWordy || text.length > MAX_TITLE_LENGTH || (kind !== "paragraph" && kind !== "heading")) continue;
    // One sentence before a much longer paragraph is how PubMed sets a title.
    const standsOut =
      !/[.!?] \p{Lu}/u.test(text) && (hasSections || blocks[index + 1].text.length > MIN_ABSTRACT_LENGTH);
    if (!endsSentence(text) || standsOut) blocks[index] = { kind: "title", text, marks: block.marks };
    return;
  }
}

/** Before the abstract or the first section, what is not prose is authors, addresses and dates. */
function setAsideOpening(blocks: Block[], end: number): void {
  let proseCount = 0;
  for (let index = 0; index < end && proseCount < 2; index++) {
    const block = blocks[index];
    if (block.section || (block.kind !== "paragraph" && block.level !== UNKNOWN_LEVEL)) continue;
    if (isProse(block.text)) proseCount++;
    else if (!isStatement(block.text) && (proseCount === 0 || block.kind === "paragraph"))
      blocks[index] = asNote(block);
  }
}

/** A sentence, however short: lists of authors and addresses have few words in lower case. */
function isStatement(text: string): boolean {
  const words = text.split(" ");
  const lowerCase = words.filter((word) => /^\p{Ll}/u.test(word) && !/^(?:and|of|for|de|van|the)$/.test(word));
  return endsSentence(text) && lowerCase.length >= words.length * 0.25 && !/\bdoi\b/i.test(text);
}

/** An abstract with no heading after it must not swallow the introduction, nor keep a citation and authors. */
function boundAbstract(blocks: Block[], heading: number): void {
  let end = heading + 1;
  while (end < blocks.length && blocks[end].kind !== "heading") end++;
  const own = blocks.slice(heading + 1, end).filter(({ kind, section }) => kind === "paragraph" && !section);
  const overruns = own.reduce((sum, { text }) => sum + text.length, 0) > MAX_ABSTRACT_LENGTH;
  const hasProse = own.some(({ text }) => isProse(text));
  let length = 0;
  for (let index = heading + 1; index < end; index++) {
    const block = blocks[index];
    if (block.kind !== "paragraph" || block.section) continue;
    if (length > MIN_ABSTRACT_LENGTH && (overruns || (isProse(block.text) && CITES.test(block.text)))) {
      blocks.splice(index, 0, { kind: "heading", text: "", level: 1, section: "body" });
      return;
    }
    if (hasProse && !isProse(block.text) && !isStatement(block.text)) blocks[index] = asNote(block);
    else length += block.text.length;
  }
}

/** Under a title, the first paragraph of prose is the abstract, if it is the only one or sections follow. */
function recoverAbstract(blocks: Block[], firstNamed: number): void {
  if (!blocks.some(({ kind }) => kind === "title")) return;
  const opening = firstNamed < 0 ? blocks : blocks.slice(0, firstNamed);
  const paragraphs = opening.filter(({ kind, section }) => kind === "paragraph" && !section);
  const parts = paragraphs.slice(0, OPENING_BLOCKS).filter(({ text }) => ABSTRACT_LABEL.test(text));
  if (parts.length > 2) {
    for (const part of parts) blocks[blocks.indexOf(part)] = { ...part, section: "abstract" };
    return;
  }
  const first = paragraphs.find(({ text }) => text.length >= MIN_ABSTRACT_LENGTH && isProse(text));
  if (!first || first.text.length > MAX_ABSTRACT_LENGTH || (firstNamed < 0 && paragraphs.length > 1)) return;
  blocks[blocks.indexOf(first)] = { ...first, section: "abstract" };
}

/** Exports often repeat the title and the abstract, which would count their statements twice. */
function withoutRepeats(blocks: readonly Block[]): Block[] {
  const seen = new Set<string>();
  return blocks.filter(({ kind, text }, index) => {
    if (index >= OPENING_BLOCKS || (kind !== "title" && kind !== "paragraph" && kind !== "heading")) return true;
    const letters = lettersOf(text.slice(0, MAX_ABSTRACT_LENGTH));
    if (seen.has(letters)) return false;
    if (kind === "title" || text.length >= MIN_ABSTRACT_LENGTH) seen.add(letters);
    return true;
  });
}
