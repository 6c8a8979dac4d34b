import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [
    {
      // With `?expose=<name>`, a module also exports that constant. The test of stored formats reaches parsers so.
      name: "expose",
      enforce: "pre",
      transform(code, id) {
        const name = /\?expose=(\w+)$/.exec(id)?.[1];
        return name && { code: `${code}\nexport const exposed = ${name};`, map: null };
      },
    },
  ],
  test: {
    include: ["{apps,packages}/*/test/**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/test/{api,browser,faults,hosts,install,tools}/**"],
    // Most of a test's time is spent waiting for a child, so the core that vitest would keep free is better used.
    maxWorkers: "100%",
    // Tests start real processes, and a loaded machine must not fail them.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
