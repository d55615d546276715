import { hashText, mix } from "../learn/hash.ts";

/** A document's fold depends on its id alone, so every model that is scored on it holds it out together. */
export function foldOf(documentId: string, folds: number): number {
  return (mix(hashText(documentId), folds) >>> 0) % folds;
}
