import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages}/*/test/**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/test/{browser,hosts,install,tools}/**"],
    // Most of a test's time is spent waiting for a child, so the core that vitest would keep free is better used.
    maxWorkers: "100%",
    // Tests start real processes, and a loaded machine must not fail them.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
