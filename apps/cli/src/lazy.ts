/** The parts that are too heavy for the hook's own bundle. */
export const LAZY = {
  inspectors: () => import("./inspectors.js"),
  compiler: () => import("./compiler.js"),
  resync: () => import("./resync.js"),
  wiring: () => import("./wired-events.js"),
  workflow: () => import("./workflow.js"),
};

export type Lazy = typeof LAZY;
