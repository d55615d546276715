/** Gathering values into maps. Keys keep the order in which they first came. */

export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

export function countsOf<Value>(values: Iterable<Value>): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** The key with the highest count, and the earliest of those that tie. `counts` must not be empty. */
export function commonest<Key>(counts: ReadonlyMap<Key, number>): Key {
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

export function commonestOf<Value>(values: readonly Value[]): Value | undefined {
  return values.length === 0 ? undefined : commonest(countsOf(values));
}
