// The Markdown under a work file, for code that rearranges one.
export { cellsOf, escapeCell } from "./cells.js";
export { outlineOf, plainWords, type Block, type Outline } from "./outline.js";
export { damageIn } from "./parse.js";
export { findSections, headingOf } from "./sections.js";
export { COLUMNS, emptyTable, type TableName } from "./tables.js";
