import { markup, type Content, type Markup } from "./markup.js";
import { section } from "./widgets.js";

export interface Table {
  title: string;
  header: string[];
  /** The columns that hold numbers, from 0. */
  figures: number[];
  rows: string[][];
}

const MOST_ROWS = 500;

/** A table with no rows gives nothing. */
export function tableSection({ title, header, figures, rows }: Table): Content {
  if (rows.length === 0) return undefined;
  const align = (column: number): Content => figures.includes(column) && markup` class="figure"`;
  const rowOf = (cells: string[]): Markup =>
    markup`<tr>${cells.map((cell, column) => markup`<td${align(column)}>${cell}</td>`)}</tr>`;
  const head = header.map((name, column) => markup`<th scope="col"${align(column)}>${name}</th>`);
  return section(title, [
    markup`<div class="panel"><table><thead><tr>${head}</tr></thead><tbody>${rows.slice(0, MOST_ROWS).map(rowOf)}</tbody></table></div>`,
    rows.length > MOST_ROWS && markup`<p class="cut">${rows.length - MOST_ROWS} more rows cut</p>`,
  ]);
}
