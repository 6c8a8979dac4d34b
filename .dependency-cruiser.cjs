// Imports point down. docs/architecture.md says what each layer is for.

/** From the bottom up. Each entry is a pattern for a package's folder. */
const LAYERS = [
  ["packages/contracts", "packages/workspace", "packages/statusline"],
  ["packages/policy-core", "packages/adapters-core", "packages/work-file", "packages/inbox", "packages/page"],
  [
    "packages/done-gate",
    "packages/ratchets",
    "packages/ratchets-cardano",
    "packages/pair-guard",
    "packages/memory",
    "packages/prompt-audit",
    "packages/workflow-rules",
    "packages/graph-compiler",
    "packages/adapters-(?!core/)[^/]+",
  ],
  ["packages/runtime", "packages/graph-runner", "packages/loop", "packages/evals"],
  ["packages/engine-temporal", "packages/migrate", "packages/report"],
  ["apps/cli", "apps/plugin", "apps/bench"],
];

const ANY_PACKAGE = "(?:apps|packages)/[^/]+";
const TESTKIT = "packages/testkit";

/** In a rule's `to`, the package that its `from` captured. */
const OWN_PACKAGE = "^$1/";

/** @param {string[]} folders */
const inside = (folders) => folders.map((folder) => `^${folder}/`);

/** @param {string[]} folders */
const sourceOf = (folders) => `^(${folders.join("|")})/src/`;

/** @type {import("dependency-cruiser").IConfiguration} */
module.exports = {
  forbidden: [
    ...LAYERS.map((layer, level) => ({
      name: `layer-${level}-imports-down`,
      comment: "A package imports only from lower layers. Within a layer, packages meet through contracts.",
      severity: "error",
      from: { path: sourceOf(layer) },
      to: { path: inside(LAYERS.slice(level).flat()), pathNot: OWN_PACKAGE },
    })),
    {
      name: "package-has-a-layer",
      comment: "Add the package to LAYERS in .dependency-cruiser.cjs.",
      severity: "error",
      from: { path: sourceOf([ANY_PACKAGE]), pathNot: inside([...LAYERS.flat(), TESTKIT]) },
      to: {},
    },
    {
      name: "no-testkit-in-source",
      comment: "testkit is for tests and benchmarks. It must not end up in what users run.",
      severity: "error",
      from: { path: sourceOf([ANY_PACKAGE]), pathNot: inside([TESTKIT, "apps/bench"]) },
      to: { path: inside([TESTKIT]) },
    },
    {
      name: "no-deep-imports",
      comment: "Import a sibling by its package name, so that only its exports are relied on.",
      severity: "error",
      // Some stored formats have no public reader, and their samples must still open.
      from: { path: `^(${ANY_PACKAGE})/`, pathNot: "^apps/cli/test/formats/" },
      to: { path: inside([ANY_PACKAGE]), pathNot: OWN_PACKAGE, dependencyTypes: ["local"] },
    },
    {
      name: "no-unresolvable",
      comment: "The path is not among the package's exports, the package is not a dependency, or it is not built.",
      severity: "error",
      from: {},
      to: { couldNotResolve: true },
    },
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
  ],
  options: {
    doNotFollow: { path: ["node_modules", "/dist/"] },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
      mainFields: ["module", "main", "types"],
    },
  },
};
