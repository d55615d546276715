import { once, resourceRows } from "../../assets/resource-table.ts";
import type { BlockSection } from "../draft.ts";

/** `floats` heads the figures and tables gathered at the end of an article. */
export type HeadedSection = BlockSection | "floats";

const MAX_HEADING_LENGTH = 120;
const NUMBERING = /^(?:\d{1,2}(?:\.\d{1,2})*[.)]?|[ivx]{1,4}[.)]|[a-h][.)]|[■▪•|])\s*(?:\| )?/;

const LETTER_SPACED = /^[a-z]{1,2}(?: [a-z]{1,2}){4,}$/;

const rules = once(() =>
  resourceRows("section-headings.tsv").map(([section, strength, pattern]) => ({
    section: section as HeadedSection,
    strength,
    pattern: new RegExp(strength === "whole" ? `^(?:${pattern})$` : `\\b(?:${pattern})\\b`),
  })),
);

function matchHeading(heading: string, strength: "whole" | "cue"): HeadedSection | undefined {
  if (heading === "" || heading.length > MAX_HEADING_LENGTH) return undefined;
  const words = heading
    .toLowerCase()
    .replace(LETTER_SPACED, (letters) => letters.replaceAll(" ", ""))
    .replace(NUMBERING, "")
    .replace(/[\s.:]+$/, "")
    .replace("&", "and")
    .replace("’", "'");
  return rules().find((rule) => rule.strength === strength && rule.pattern.test(words))?.section;
}

/** The section that a heading names outright, as "2. Materials and Methods" does. */
export function sectionNamedBy(heading: string): HeadedSection | undefined {
  return matchHeading(heading, "whole");
}

/** The section that a heading's words suggest, as "Yeast strains and media" does. */
export function sectionSuggestedBy(heading: string): HeadedSection | undefined {
  return matchHeading(heading, "cue");
}
