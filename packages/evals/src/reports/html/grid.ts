// The grid of cases and attempts, and the sheets that its buttons open.
import { clip } from "@checkrein/contracts";
import {
  badge,
  mark,
  markup,
  section,
  sheet,
  sheetButton,
  tablePanel,
  type Columns,
  type Content,
  type Markup,
} from "@checkrein/page";
import type { Attempt, ReportOptions } from "../attempts.js";
import { attemptBody } from "./attempt.js";
import { SIGNS } from "./signs.js";

/** Characters of embedded text. The attempts share the page's room, so that a large suite still opens quickly. */
const ROOM = { page: 6_000_000, leastPerAttempt: 1500, mostPerAttempt: 500_000 };

export class Grid {
  readonly #room: number;
  readonly #options: ReportOptions;
  readonly #sheets: Markup[] = [];

  constructor(attempts: number, options: ReportOptions) {
    this.#room = Math.min(ROOM.mostPerAttempt, Math.max(ROOM.leastPerAttempt, ROOM.page / attempts));
    this.#options = options;
  }

  /** A cell with a button for each attempt. `folder` is what their `runDir` is relative to. */
  cell(folder: string, caseId: string, attempts: readonly Attempt[], side?: string): Markup {
    const buttons = attempts.map((attempt) => {
      const id = `attempt-${this.#sheets.length}`;
      const sign = SIGNS[attempt.outcome ?? "pending"];
      const which = `attempt ${attempt.attempt}${side ? ` of ${side}` : ""}`;
      const title = markup`${caseId} <small>${which}</small> ${badge(sign.tone, sign.label)}`;
      this.#sheets.push(sheet(id, title, attemptBody(folder, attempt, this.#room, this.#options)));
      return sheetButton(id, sign, `${clip(caseId, 80)}, ${which}: ${sign.label}`);
    });
    return markup`<td><div class="marks">${buttons}</div></td>`;
  }

  /** The filter finds a row by its case and by `words`. */
  row(caseId: string, words: string, cells: Content): Markup {
    return markup`<tr data-words="${caseId} ${words}"><th scope="row">${caseId}</th>${cells}</tr>`;
  }

  render(columns: Columns, rows: Content): Content {
    const legend = Object.values(SIGNS).map((sign) => markup`<span>${mark(sign)} ${sign.label}</span>`);
    const body = [
      tablePanel(columns, rows, markup`<p data-no-match hidden>No case matches.</p>`),
      markup`<div class="legend">${legend}<span>Arrow keys move, and Enter opens an attempt.</span></div>`,
    ];
    const filter = markup`<input type="search" data-filter placeholder="Filter cases" aria-label="Filter cases">`;
    return [section("Cases", body, filter), this.#sheets];
  }
}
