import { defineConfig } from "vite";

/**
 * Joins the command's modules into a few files, because Node takes about half a millisecond to find and load each one,
 * in every thread. They replace what tsc wrote to dist/cli, so they lie as deep in the package as their sources do.
 */
export default defineConfig({
  logLevel: "warn",
  build: {
    ssr: true,
    target: "node20",
    outDir: "../../dist/cli",
    emptyOutDir: true,
    assetsDir: "",
    rolldownOptions: {
      input: { main: "main.ts", thread: "../batch/thread.ts" },
      // V8 folds a module's `const` into optimised code, but must load a `var` at every use.
      output: { topLevelVar: false },
    },
  },
});
