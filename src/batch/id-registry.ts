import { candidateIds, digestOf, type Identity } from "../store/identity.ts";

/** Digits of a digest that a number holds exactly, and that V8 keeps as a small integer. */
const KEY_DIGITS = 13;
const CONTENT_DIGITS = 7;

/**
 * Gives out the ids of one run without a store. Returns the id that no other article has, or undefined for an article
 * that has been seen before. It keeps two numbers an article, not strings, because a run may hold millions.
 */
export function createIdRegistry(): (identity: Identity) => string | undefined {
  const contentById = new Map<number, number>();
  return (identity) => {
    const content = Number.parseInt(identity.digest.slice(0, CONTENT_DIGITS), 16);
    for (const id of candidateIds(identity)) {
      const key = Number.parseInt(digestOf(id).slice(0, KEY_DIGITS), 16);
      const holder = contentById.get(key);
      if (holder === content) break;
      if (holder !== undefined) continue;
      contentById.set(key, content);
      return id;
    }
    return undefined;
  };
}
