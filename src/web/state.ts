import { useEffect, useLayoutEffect, useReducer, useState } from "preact/hooks";
import { messageOf } from "../model/errors.ts";

/** A value that lives outside the components, which `useWatched` follows. */
export class Watched<T> {
  readonly listeners = new Set<() => void>();

  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }
}

export function useWatched<T>(watched: Watched<T>): T {
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    watched.listeners.add(refresh);
    return () => void watched.listeners.delete(refresh);
  }, [watched]);
  return watched.value;
}

export interface Loaded<T> {
  /** The last value that arrived. It stays while the next one loads, so that lists do not flicker. */
  value?: T;
  error?: string;
  isLoading: boolean;
}

/** Calls `load` whenever `key` changes, and drops replies that a later call has overtaken. */
export function useLoaded<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const [last, setLast] = useState<{ key?: string; value?: T; error?: string }>({});
  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setLast({ key, value }),
      (error) => isCurrent && setLast({ key, error: messageOf(error) }),
    );
    return () => {
      isCurrent = false;
    };
  }, [key]);
  return { value: last.value, error: last.error, isLoading: last.key !== key };
}
