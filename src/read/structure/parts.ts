import type { Block, BlockSection } from "../draft.ts";

/** A part of an article, such as its abstract or back matter: its headings go one level down, under `section`. */
export function under(section: BlockSection, blocks: readonly Block[]): Block[] {
  const nested = blocks.map((block) => (block.level === undefined ? block : { ...block, level: block.level + 1 }));
  return [{ kind: "heading", text: "", level: 1, section }, ...nested];
}

/** Figures and tables that the file keeps apart from the text. */
export function floating(blocks: readonly Block[]): Block[] {
  return under(
    "body",
    blocks.map((block) => ({ ...block, floating: true })),
  );
}
