import { setFlagsFromString } from "node:v8";

const FLAGS = [
  // V8 optimises over a thousand of the pipeline's functions, afresh in every thread, and with all cores busy that
  // time is taken from the articles. Inlining little but short functions saves a third of it, and gives code as fast.
  "--max-inlined-bytecode-size-cumulative=100",
  "--max-inlined-bytecode-size-small=100",
  // Otherwise a thread's heap grows to four times what it holds before it is collected.
  "--heap-growing-percent=30",
];

/** The flags hold for the whole process, so the library leaves them alone. */
export function tuneEngineForThreads(): void {
  setFlagsFromString(FLAGS.join(" "));
}
