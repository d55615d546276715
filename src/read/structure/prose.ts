import type { Block } from "../draft.ts";
import { sectionNamedBy, sectionSuggestedBy } from "./headings.ts";
import { captionStart } from "./labels.ts";

export function recoverStructure(blocks: Block[]): Block[] {
  return blocks.map((block) => {
    if (block.kind !== "paragraph") return block;
    if (sectionNamedBy(block.text)) return { ...block, kind: "heading", level: 1 };
    const caption = captionStart(block.text);
    if (caption) return { kind: caption.kind, label: caption.label, text: block.text.slice(caption.start) };
    return block;
  });
}
