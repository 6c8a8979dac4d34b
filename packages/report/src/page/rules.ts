import { CONFIG_FILE } from "@checkrein/contracts";
import { amount, badge, figureCell, markup, percent, section, tablePanel, type Content } from "@checkrein/page";
import type { Report, RuleTally } from "../types.js";
import { bar } from "./bar.js";
import { emptyState, leftOut, quoted, toCopy } from "./words.js";

const MOST_SHOWN = 60;
const COLUMNS = { header: ["Rule", "Fired", "Overridden", "Side by side"], figures: [1, 2] };

export function rulesSection(report: Report): Content {
  const { rules } = report;
  if (rules.length === 0) return section("Rules", emptyState(report, "No rule has fired."));
  const most = rules.reduce((highest, { fired }) => Math.max(highest, fired), 0);
  const rows = rules.slice(0, MOST_SHOWN).map((rule) => rowsOf(rule, most));
  return section(
    "Rules",
    markup`<div class="rules">${tablePanel(COLUMNS, rows)}${leftOut(rules.length, MOST_SHOWN, "rule")}</div>`,
  );
}

function rowsOf({ id, title, fired, overridden, level, isNoisy, quietWith }: RuleTally, most: number): Content {
  const name = [
    quoted(id ?? title, 100),
    isNoisy && markup` ${badge("warn", "noisy")}`,
    level && markup` ${badge("plain", `now ${level}`)}`,
    markup`<br><small>${id === null ? "It has no rule id." : quoted(title, 100)}</small>`,
  ];
  const cells = [fired, overridden].map((total) => figureCell(amount(total)));
  const way =
    quietWith === undefined
      ? "If it is your own guard, narrow it."
      : markup`To make it a note, set this inside "rules" in ${CONFIG_FILE}: ${toCopy(quietWith)}`;
  return [
    markup`<tr${isNoisy && markup` class="noisy"`}><th scope="row">${name}</th>${cells}<td class="warn">${bar(overridden, fired, most)}</td></tr>`,
    isNoisy &&
      markup`<tr class="noisy advice"><td colspan="4">A person said yes to ${percent(overridden / fired)} of these. ${way}</td></tr>`,
  ];
}
