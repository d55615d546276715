import { join } from "node:path";
import { packagePath } from "../../src/assets/paths.ts";

/** Tests of the command and of workers run compiled code: `dist`, or the folder that INTERLIT_TEST_BUILD names. */
export const builtPath = (file) => join(packagePath(process.env.INTERLIT_TEST_BUILD ?? "dist"), file);
