import { defineConfig } from "vitest/config";

// Files share a process, so the models load once. Limits are generous: no test measures time.
const shared = { isolate: false, testTimeout: 180_000, hookTimeout: 180_000, setupFiles: ["test/support/seed.ts"] };

export default defineConfig({
  test: {
    projects: [
      { test: { ...shared, name: "unit", include: ["test/**/*.test.ts"], exclude: ["test/integration/**"] } },
      { test: { ...shared, name: "integration", include: ["test/integration/**/*.test.ts"] } },
    ],
  },
});
