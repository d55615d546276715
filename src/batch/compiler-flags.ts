import { setFlagsFromString } from "node:v8";

/**
 * V8 optimises over a thousand of the pipeline's functions, afresh in every thread, and with all cores busy that time
 * is taken from the articles. These settings halve it, and the code that they give is no slower here. They hold for
 * the whole process, so the library leaves them alone.
 */
export function cheapenCompilation(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=100 --no-turbo-loop-peeling");
}
