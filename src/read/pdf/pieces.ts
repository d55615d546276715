import { getDocumentProxy, getResolvedPDFJS } from "unpdf";
import { messageOf } from "../../model/errors.ts";
import { LIMITS } from "../limits.ts";
import { withUnicodeGlyphNames } from "./glyph-names.ts";

/** A string that the PDF draws. `y` is its baseline, and grows down the page. */
export interface Piece {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  font: string;
}

export interface Page {
  pieces: Piece[];
  top: number;
  bottom: number;
}

type PdfDocument = Awaited<ReturnType<typeof getDocumentProxy>>;
type PdfPage = Awaited<ReturnType<PdfDocument["getPage"]>>;

/** A scan may carry a stamp or a cover sheet as text, but no more. */
const MIN_PAGE_CHARACTERS = 300;
const MAX_COVER_CHARACTERS = 3000;
const END_MARK_REACH = 65536;

/**
 * The text of every page, and the title in the file's properties, which is often a mere file name. Throws if the PDF
 * is truncated, locked or only a picture of its text.
 */
export async function pagesOf(bytes: Uint8Array): Promise<{ pages: Page[]; statedTitle: string }> {
  if (!Buffer.from(bytes.subarray(-END_MARK_REACH)).includes("%%EOF")) throw new Error("truncated PDF");
  const document = await open(bytes);
  try {
    if (document.numPages > LIMITS.pdfPages) throw new Error(`more pages than the limit of ${LIMITS.pdfPages}`);
    const pages: Page[] = [];
    for (let number = 1; number <= document.numPages; number++)
      pages.push(await readPage(await document.getPage(number)));
    if (await isScanned(document, pages)) throw new Error("a scanned PDF, with no text in it; run OCR on it first");
    const { Title } = (await document.getMetadata()).info as { Title?: unknown };
    return { pages, statedTitle: typeof Title === "string" ? Title : "" };
  } finally {
    await document.loadingTask.destroy();
  }
}

async function open(bytes: Uint8Array): Promise<PdfDocument> {
  try {
    // PDF.js takes over the memory that it is given, so it gets a copy.
    return await getDocumentProxy(withUnicodeGlyphNames(bytes), { verbosity: 0 });
  } catch (error) {
    const isLocked = error instanceof Error && error.name === "PasswordException";
    throw new Error(isLocked ? "an encrypted PDF; remove its password first" : `damaged PDF (${messageOf(error)})`);
  }
}

async function isScanned(document: PdfDocument, pages: readonly Page[]): Promise<boolean> {
  const lengths = pages.map(({ pieces }) => pieces.reduce((sum, { text }) => sum + text.trim().length, 0));
  if (lengths.every((length) => length === 0)) return true;
  const bare = lengths.flatMap((length, index) => (length < MIN_PAGE_CHARACTERS ? [index + 1] : []));
  const written = lengths.reduce((sum, length) => sum + (length < MIN_PAGE_CHARACTERS ? 0 : length), 0);
  if (bare.length * 2 <= pages.length || written > MAX_COVER_CHARACTERS) return false;
  const { OPS } = await getResolvedPDFJS();
  const { fnArray } = await (await document.getPage(bare[bare.length >> 1])).getOperatorList();
  return [OPS.paintImageXObject, OPS.paintImageMaskXObject, OPS.paintInlineImageXObject].some((paint) =>
    fnArray.includes(paint),
  );
}

/** Reads the page the way up that most of its text runs; stamps in the margin and axis labels run otherwise. */
async function readPage(page: PdfPage): Promise<Page> {
  const items = (await page.getTextContent()).items.filter((item) => "str" in item);
  const turnsOf = ([a, b]: number[]): number => (Math.round(Math.atan2(b, a) / (Math.PI / 12)) + 24) % 24;
  const lengthByTurn = new Array<number>(24).fill(0);
  for (const { str, transform } of items) lengthByTurn[turnsOf(transform) || 0] += str.length;
  const turns = lengthByTurn.indexOf(Math.max(...lengthByTurn));
  const [cos, sin] = [Math.cos((turns * Math.PI) / 12), Math.sin((turns * Math.PI) / 12)];
  const down = (x: number, y: number): number => x * sin - y * cos;
  const pieces = items
    .filter(({ str, transform }) => str !== "" && turnsOf(transform) === turns)
    .map(({ str, width, fontName, transform: [a, b, c, d, x, y] }): Piece => {
      const left = x * cos + y * sin;
      const size = Math.abs(a * d - b * c) / Math.hypot(a, b) || 1;
      return { text: str, left, right: left + width, y: down(x, y), size, font: fontName };
    });
  const [x0, y0, x1, y1] = page.view;
  const edges = [down(x0, y0), down(x1, y1), down(x0, y1), down(x1, y0)];
  page.cleanup();
  return { pieces, top: Math.min(...edges), bottom: Math.max(...edges) };
}
