import type { Article } from "../model/article.ts";
import { InputError } from "../model/errors.ts";
import { expandInputs, readUnit } from "./inputs.ts";

/** Every article in the given files, folders, archives and ids, in order. Stops with an InputError at the first bad one. */
export async function* readInputs(inputs: readonly string[]): AsyncGenerator<Article> {
  for await (const item of expandInputs([...inputs])) {
    if (item.kind === "failed") throw new InputError(item.source, item.reason);
    if (item.kind !== "unit") continue;
    for await (const read of readUnit(item.unit)) {
      if (read instanceof InputError) throw read;
      yield read;
    }
  }
}
