import type { Draft } from "../draft.ts";
import { tidyMetadata } from "../metadata.ts";
import { assemble } from "../pdf/assemble.ts";
import { bodyStyleOf, chunksOf } from "../pdf/chunks.ts";
import { vocabularyOf } from "../pdf/hyphens.ts";
import { fragmentsOf, type Line, linesOf } from "../pdf/lines.ts";
import { pagesOf } from "../pdf/pieces.ts";
import { inReadingOrder } from "../pdf/reading-order.ts";
import { withoutRunningHeads } from "../pdf/running-heads.ts";
import { repairSymbolFonts } from "../pdf/symbol-fonts.ts";
import { recoverStructure } from "../structure/prose.ts";

export async function readPdf(bytes: Uint8Array): Promise<Draft> {
  const { pages, statedTitle } = await pagesOf(bytes);
  repairSymbolFonts(pages);
  const fragments = pages.map(({ pieces }) => fragmentsOf(pieces));
  const lines = withoutRunningHeads(pages, fragments).map((page) => inReadingOrder(linesOf(page)));
  const body = bodyStyleOf(lines.flat());
  const chunks = lines.flatMap((page, index) => chunksOf(page, index, body));
  const assembled = assemble(chunks, body, vocabularyOf(lines.flat()), statedTitle);
  const blocks = recoverStructure(assembled, { isPage: true });
  const title = blocks.find(({ kind }) => kind === "title")?.text;
  return { metadata: tidyMetadata({ title, doi: doiOf(fragments[0] ?? []) }), blocks, guessedIds: true };
}

/** The first page's DOI, if it prints only one: a second may be that of a cited article. */
function doiOf(firstPage: readonly Line[]): string | undefined {
  const found = firstPage.flatMap(
    ({ text }) => /doi\W{0,3}(?:org\/)?(10\.\d{4,9}\/(?=\S*\d)\S*[^\s.,;)])/i.exec(text)?.[1] ?? [],
  );
  const longest = found.reduce((best, doi) => (doi.length > best.length ? doi : best), "");
  return found.every((doi) => longest.startsWith(doi)) ? longest : undefined;
}
