/** V8 copies shorter substrings anyway. */
const MIN_SLICE_LENGTH = 13;

/**
 * Remembers the results of a pure function of a string, up to `limit` of them. When the newer half is full the older
 * is dropped, less what has been asked for again, so the common strings stay.
 */
export function boundedCache<T>(limit: number, compute: (text: string) => T): (text: string) => T {
  let newer = new Map<string, T>();
  let older = new Map<string, T>();
  return (text) => {
    const known = newer.get(text);
    if (known !== undefined) return known;
    // A slice would keep its whole article alive, so the cache works on a copy.
    const copy = text.length < MIN_SLICE_LENGTH ? text : Buffer.from(text, "utf16le").toString("utf16le");
    const result = older.get(copy) ?? compute(copy);
    if (2 * newer.size >= limit) [older, newer] = [newer, new Map()];
    newer.set(copy, result);
    return result;
  };
}
