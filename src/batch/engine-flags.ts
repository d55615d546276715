/**
 * V8's optimising compiler works on over a thousand of the pipeline's functions, afresh in every thread, and when all
 * cores are busy its time is taken from the articles. Flags hold for the whole process, so the library sets none.
 */
import { setFlagsFromString } from "node:v8";

/** How much bytecode a function runs before V8 considers optimising it. Later versions of Node have no such flag. */
function delayOptimising(bytecodes: number): void {
  if (process.version.startsWith("v20.")) setFlagsFromString(`--interrupt-budget=${bytecodes}`);
}

/** Most optimised code would be ready only after the article is done. */
export function tuneEngineForOneArticle(): void {
  delayOptimising(1_000_000);
}

export function tuneEngineForThreads(): void {
  delayOptimising(250_000);
  // Inlining little but short functions saves a third of the compiler's time, and gives code as fast.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=100 --max-inlined-bytecode-size-small=100");
  // Otherwise a thread's heap grows to four times what it holds before it is collected.
  setFlagsFromString("--heap-growing-percent=30");
}
