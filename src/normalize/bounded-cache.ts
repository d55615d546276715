/** V8 copies shorter substrings anyway. */
const MIN_SLICE_LENGTH = 13;

/** Remembers the results of a pure function of a string, and forgets them all once there are `limit`. */
export function boundedCache<T>(limit: number, compute: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      // A slice would keep its whole article alive, so the cache works on a copy.
      const copy = text.length < MIN_SLICE_LENGTH ? text : Buffer.from(text, "utf16le").toString("utf16le");
      result = compute(copy);
      if (results.size >= limit) results.clear();
      results.set(copy, result);
    }
    return result;
  };
}
