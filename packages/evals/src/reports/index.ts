export type { ReportOptions } from "./attempts.js";
export { commandsFor as experimentCommands } from "./experiment-outline.js";
export { htmlReport } from "./html/index.js";
export { junitReport } from "./junit.js";
export { markdownReport } from "./markdown.js";
export { textReport } from "./text.js";
export { dollars as formatDollars, percent as formatPercent } from "./figures.js";
