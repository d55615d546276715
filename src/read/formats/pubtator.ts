import type { Block, Draft } from "../draft.ts";
import { metadataOfId, tidyMetadata } from "../metadata.ts";

const TEXT_LINE = /^([^|\t]+)\|(\w+)\|(.*)$/s;

/** The text keeps its length, so the file's offsets stay true. Its annotations are not used. */
export function readPubtator(record: string): Draft {
  const blocks: Block[] = [];
  let id: string | undefined;
  for (const line of record.replaceAll("\u00a0", " ").split(/\r\n?|\n/)) {
    const [, lineId, part, text] = TEXT_LINE.exec(line) ?? [];
    if (lineId === undefined) {
      if (line.trim() === "" || line.includes("\t")) continue;
      throw new Error(`not a PubTator line: "${line.slice(0, 40)}"`);
    }
    id ??= lineId.trim();
    if (lineId.trim() !== id) throw new Error(`the text of ${lineId} has no title line`);
    if (part === "t") blocks.push({ kind: "title", text });
    else blocks.push({ kind: "paragraph", section: part === "a" ? "abstract" : "body", text });
  }
  const ids = /^\d+$/.test(id ?? "") ? { pmid: id } : metadataOfId(id ?? "");
  const title = blocks.find((block) => block.kind === "title")?.text;
  return {
    metadata: tidyMetadata({ ...ids, title }),
    blocks: blocks.filter(({ text }) => text.trim()),
    localId: id,
    keepsLocalId: true,
  };
}
