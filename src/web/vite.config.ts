import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses keep the page working behind a proxy that serves it from a sub-path.
  base: "./",
  logLevel: "warn",
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsDir: "",
    // The page's policy allows no data: addresses.
    assetsInlineLimit: 0,
    license: { fileName: "LICENSES.md" },
  },
});
