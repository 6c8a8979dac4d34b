export { ABSENT, amount, dollars, percent } from "./figures.js";
export { cutMark, cutText, ends, fairLength } from "./fit.js";
export { Markup, markup, type Content } from "./markup.js";
export { renderPage, type Page } from "./shell.js";
export { figureCell, tablePanel, tableSection, type Columns, type Table } from "./table.js";
export { badge, card, disclosure, facts, intervalBar, mark, notice, section, sheet, sheetButton } from "./widgets.js";
export type { Sign, Tone } from "./widgets.js";
