const MEGABYTE = 1024 * 1024;

/** docs/input.md states these. Each is several times what real articles reach. */
export const LIMITS = {
  /** One article's file, or one record of a file of many, after unpacking. */
  articleBytes: 128 * MEGABYTE,
  /** Unpacked bytes for each packed byte. Text packs about 5 to 1, and XML at most 30 to 1. */
  packingRatio: 200,
  /** The ratio applies from this unpacked size on. */
  packingRatioFrom: 64 * MEGABYTE,
  archiveDepth: 4,
  elementDepth: 500,
  /** Characters that a document's own entities may expand to, in all. */
  entityExpansion: MEGABYTE,
  pdfPages: 2000,
} as const;

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / MEGABYTE)} MB`;
}

export function checkArticleSize(size: number): void {
  if (size > LIMITS.articleBytes) {
    throw new Error(`larger than the limit of ${megabytes(LIMITS.articleBytes)} for one article`);
  }
}

export function checkElementDepth(depth: number): void {
  if (depth > LIMITS.elementDepth) throw new Error(`nested deeper than the limit of ${LIMITS.elementDepth} levels`);
}
