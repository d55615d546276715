export interface Window {
  /** Most items begun and not yet yielded. */
  items: number;
  /** Most of their total weight, which one item alone may exceed. */
  weight: number;
}

export interface Begun<T> {
  value: Promise<T>;
  weight: number;
}

/**
 * Yields the values in the order of `source`, while later ones are being worked on. `source` is read only as far as
 * the window allows, so a slow consumer holds everything up and memory stays flat.
 */
export async function* inOrder<T>(source: AsyncIterable<Begun<T>>, window: Window): AsyncGenerator<T> {
  const begun: Begun<T>[] = [];
  let weight = 0;
  for await (const item of source) {
    // It is awaited in its turn; until then a rejection must not count as unhandled.
    item.value.catch(() => {});
    begun.push(item);
    weight += item.weight;
    while (begun.length >= window.items || weight > window.weight) {
      const first = begun.shift() as Begun<T>;
      weight -= first.weight;
      yield await first.value;
    }
  }
  for (let first = begun.shift(); first; first = begun.shift()) yield await first.value;
}
