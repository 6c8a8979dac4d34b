/**
 * The parts that are too heavy for the hook's own bundle. The hook is handed this table, because `import()` does not
 * work inside code that runs from a code cache.
 */
export const LAZY = {
  inspectors: () => import("./inspectors.js"),
  compiler: () => import("./compiler.js"),
};

export type Lazy = typeof LAZY;
