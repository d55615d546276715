/** V8 copies shorter substrings anyway. */
const MIN_SLICE_LENGTH = 13;

/** Remembers the results of a pure function of a string: at most `limit`, of which the lately used ones stay. */
export function boundedCache<T>(limit: number, compute: (text: string) => T): (text: string) => T {
  let recent = new Map<string, T>();
  let older = new Map<string, T>();
  return (text) => {
    let result = recent.get(text);
    if (result === undefined) {
      // A slice would keep its whole article alive, so the cache works on a copy.
      const copy = text.length < MIN_SLICE_LENGTH ? text : Buffer.from(text, "utf16le").toString("utf16le");
      result = older.get(copy) ?? compute(copy);
      if (recent.size >= limit / 2) [older, recent] = [recent, new Map()];
      recent.set(copy, result);
    }
    return result;
  };
}
