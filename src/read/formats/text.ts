import { cleanLine } from "../clean-text.ts";
import type { Draft } from "../draft.ts";
import { recoverStructure } from "../structure/prose.ts";

export function readText(text: string): Draft {
  const lines = text
    .replace(/^---\n[^]*?\n---\n/, "")
    .replace(/^#+ /gm, "")
    .split(/\n\s*\n|(?<=.{100})\n|\n(?=.{100})/);
  return {
    metadata: {},
    blocks: recoverStructure(lines.map((line) => ({ kind: "paragraph", text: cleanLine(line) }))),
  };
}
