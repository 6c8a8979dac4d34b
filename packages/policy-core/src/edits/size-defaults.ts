/** The data of the `apex` preset that `evaluate` and `evaluateFileSize` fall back on, since they read no config. */
export const SIZE_DEFAULTS = { maxLines: 100, exemptAgents: ["Explore", "Plan"] };
