import { existsSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "./paths.ts";

/** The model file `name` in the user's `folder` if it is there, else the built-in one. */
export function modelPath(name: string, folder?: string): string {
  const own = folder === undefined ? undefined : join(folder, name);
  return own !== undefined && existsSync(own) ? own : packagePath(`models/${name}`);
}
