import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../model/errors.ts";
import { packagePath } from "./paths.ts";

/** The model file `name` in the user's `folder` if it is there, else the built-in one. */
export function modelPath(name: string, folder?: string): string {
  const own = folder === undefined ? undefined : join(folder, name);
  return own !== undefined && existsSync(own) ? own : packagePath(`models/${name}`);
}

/** A mistyped folder would otherwise give the built-in models' results with no word said. */
export function checkModelFolder(folder: string): void {
  if (readdirSync(packagePath("models")).some((name) => existsSync(join(folder, name)))) return;
  throw new InputError(folder, existsSync(folder) ? "holds no model that `interlit train` wrote" : "no such folder");
}
