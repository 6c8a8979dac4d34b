// What the committed files hold the project to, and excuse it from.
import { amount, badge, figureCell, markup, section, tablePanel, type Content } from "@checkrein/page";
import type { Report } from "../types.js";
import { emptyState, leftOut, prose, quoted } from "./words.js";

const MOST_CATEGORIES = 40;
const MOST_WAIVERS = 20;

export function ratchetsSection(report: Report): Content {
  const { ratchets } = report;
  if (ratchets.length === 0) {
    const text = "No baseline holds a count. `checkrein ratchet baseline` records today's `any`, `unwrap` and `sorry`.";
    return section("Ratchets", emptyState(report, text));
  }
  const rows = ratchets.map(({ name, unit, counts }) => {
    const categories = Object.entries(counts).sort((a, b) => b[1] - a[1]);
    const lines = categories
      .slice(0, MOST_CATEGORIES)
      .map(
        ([category, total]) =>
          markup`<tr class="part"><td><code>${quoted(category, 100)}</code></td>${figureCell(amount(total))}</tr>`,
      );
    const cut = leftOut(categories.length, MOST_CATEGORIES, "count");
    return [
      markup`<tr><th scope="row">${name} <small>${unit}</small></th>${figureCell(categories.length === 0 ? "none" : "")}</tr>`,
      lines,
      cut && markup`<tr class="part"><td colspan="2">${cut}</td></tr>`,
    ];
  });
  const footer = markup`<p>${prose("`checkrein ratchet check` compares today's files with these.")}</p>`;
  return section(
    "Ratchets",
    markup`<div class="ratchets">${tablePanel({ header: ["Ratchet", "On record"], figures: [1] }, rows, footer)}</div>`,
  );
}

export function waiversSection({ waivers }: Report): Content {
  const items = waivers.slice(0, MOST_WAIVERS).map(({ id, reason, isUnapproved }) => {
    return markup`<li><code>${quoted(id, 300)}</code> ${isUnapproved && badge("warn", "not approved")}<p>${quoted(reason, 400)}</p></li>`;
  });
  const body = [markup`<ul class="panel waivers">${items}</ul>`, leftOut(waivers.length, MOST_WAIVERS, "waiver")];
  return items.length > 0 && section("Waivers on file", body);
}
