import { fileURLToPath } from "node:url";

/** The absolute path of a file that ships in the package, such as `models/lexicon.bin`. */
export function packagePath(relativePath: string): string {
  return fileURLToPath(new URL(`../../${relativePath}`, import.meta.url));
}
