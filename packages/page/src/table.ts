import { cutMark } from "./fit.js";
import { markup, type Content, type Markup } from "./markup.js";
import { section } from "./widgets.js";

export interface Columns {
  header: string[];
  /** The columns that hold numbers, from 0. */
  figures: number[];
}

export interface Table extends Columns {
  title: string;
  rows: string[][];
}

const MOST_ROWS = 500;

/** A table with no rows gives nothing. */
export function tableSection(table: Table): Content {
  const { title, figures, rows } = table;
  if (rows.length === 0) return undefined;
  const cellOf = (text: string, column: number): Markup =>
    figures.includes(column) ? figureCell(text) : markup`<td>${text}</td>`;
  const body = rows.slice(0, MOST_ROWS).map((cells) => markup`<tr>${cells.map(cellOf)}</tr>`);
  return section(title, [tablePanel(table, body), cutMark(rows.length - MOST_ROWS, "row")]);
}

export function tablePanel({ header, figures }: Columns, rows: Content, footer?: Content): Markup {
  const head = header.map(
    (name, column) => markup`<th scope="col"${figures.includes(column) && markup` class="figure"`}>${name}</th>`,
  );
  return markup`<div class="panel"><table><thead><tr>${head}</tr></thead><tbody>${rows}</tbody></table>${footer}</div>`;
}

export function figureCell(text: string): Markup {
  return markup`<td class="figure">${text}</td>`;
}
