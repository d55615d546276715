import { readFileSync } from "node:fs";
import { packagePath } from "./paths.ts";
import { once } from "./resource-table.ts";

export const packageVersion = once((): string => JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version);
