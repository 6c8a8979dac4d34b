// The tests that need only Node and git. `pnpm test` runs the quick ones, and `pnpm test:long` the rest.
import { defineConfig } from "vitest/config";

const OTHER_SUITES = ["**/node_modules/**", "**/test/{api,browser,faults,hosts,install,tools}/**"];

/** The files that take about ten seconds or more each. Without them a fresh clone is built and tested in five minutes. */
const LONG = Object.entries({
  "apps/bench": "done",
  "apps/cli": `attestation bad-input cex docs/examples docs/walk-throughs doctor edit-check eval-alignment
    eval-campaign-records eval-definitions eval-experiment eval-optimize eval-reports eval-run
    evidence-config extensions graph graph-kill guards integrity loop memory memory-hooks migrate pairs
    plugin-hook prd prd-hooks ratchet reasons report resident secrets session-extras setup setup-hosts
    setup-work simulate stop taste undo weaknesses wiring-needs`,
  "packages/done-gate": "cross-check",
  "packages/evals": "promotion",
  "packages/graph-runner": "both-ways fields people running",
  "packages/migrate": "migrate",
  "packages/pair-guard": "compare",
  "packages/policy-core": "analysis",
  "packages/ratchets": "cex/pins guards mutation occurrences",
  "packages/runtime": "activity",
}).flatMap(([folder, names]) => names.split(/\s+/).map((name) => `${folder}/test/${name}.test.ts`));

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
    projects: [
      {
        extends: true,
        test: { name: "quick", include: ["{apps,packages}/*/test/**/*.test.ts"], exclude: [...OTHER_SUITES, ...LONG] },
      },
      { extends: true, test: { name: "long", include: LONG } },
    ],
    // Built packages need no transforming, and Node loads them several times faster by itself.
    server: { deps: { external: [/\/(apps|packages)\/[^/]+\/dist\//] } },
    // Most of a test's time is spent waiting for a child, so the core that vitest would keep free is better used.
    maxWorkers: "100%",
    // Tests start real processes, and a loaded machine must not fail them.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
