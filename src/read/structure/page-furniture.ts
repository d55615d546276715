/** How many lines at either end of a page may be a running head or a page number. */
const EDGE_LINES = 3;
const MIN_PAGES = 3;

/**
 * The lines of a text, less the running heads and page numbers beside its form feeds, as text taken from a PDF has
 * them. No blank line is left between pages, so a sentence runs on from one to the next.
 */
export function withoutPageFurniture(pages: readonly string[][]): string[] {
  if (pages.length < MIN_PAGES) return pages.flat();
  const shapeOf = (line: string): string => line.replace(/\d+/g, "0").replace(/\s+/g, "");
  const edges = pages.map((lines) => {
    const written = lines.flatMap((line, index) => (line.trim() === "" ? [] : index));
    return new Set([...written.slice(0, EDGE_LINES), ...written.slice(-EDGE_LINES)]);
  });
  const pagesByShape = new Map<string, number>();
  pages.forEach((lines, page) => {
    for (const shape of new Set(Array.from(edges[page], (index) => shapeOf(lines[index])))) {
      pagesByShape.set(shape, (pagesByShape.get(shape) ?? 0) + 1);
    }
  });
  const recurring = new Set([...pagesByShape].flatMap(([shape, count]) => (count >= MIN_PAGES ? shape : [])));
  return pages.flatMap((lines, page) => {
    const isFurniture = (line: string, index: number): boolean =>
      recurring.has(shapeOf(line)) && (edges[page].has(index) || /\p{L}{3}.* /u.test(line));
    const kept = lines.filter((line, index) => !isFurniture(line, index));
    const isWritten = (line: string): boolean => line.trim() !== "";
    return kept.slice(kept.findIndex(isWritten), kept.findLastIndex(isWritten) + 1);
  });
}
