import { hashText, mix } from "../learn/hash.ts";
import { UsageError } from "../model/errors.ts";
import { fileNameOf } from "../read/file-names.ts";

/** Part `index`, from 1, of `count`. */
export interface Shard {
  index: number;
  count: number;
}

export function parseShard(text: string): Shard {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (!(index >= 1 && index <= count)) {
    throw new UsageError(`--shard takes I/N with I from 1 to N, such as 3/100, not "${text}"`);
  }
  return { index, count };
}

/**
 * Goes by an input's own name and size, not by its folder or its place in a list. So machines agree wherever they
 * mount the files, and even if files are added between their runs.
 */
export function isInShard({ index, count }: Shard, source: string, size: number): boolean {
  return (mix(hashText(fileNameOf(source)), size) >>> 0) % count === index - 1;
}
