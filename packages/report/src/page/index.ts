import path from "node:path";
import { markup, renderPage } from "@checkrein/page";
import type { Report } from "../types.js";
import { campaignsSection } from "./campaigns.js";
import { cardsOf } from "./cards.js";
import { headlineOf } from "./headline.js";
import { ratchetsSection, waiversSection } from "./holdings.js";
import { needsSection, problemsSection } from "./needs.js";
import { rulesSection } from "./rules.js";
import { sessionsSection } from "./sessions.js";
import { STYLES } from "./styles.js";
import { counted, minuteOf } from "./words.js";

export const TOPIC = "report";

/** One HTML file, which fetches nothing. Its totals cover the whole report, and it says which details it leaves out. */
export function renderReport(report: Report): string {
  const { root, at, log } = report;
  const { text: headline, tone } = headlineOf(report);
  const subtitle = [
    path.basename(root),
    log.since !== null && `${counted(log.decisions, "decision")} since ${minuteOf(log.since)}`,
    `written ${minuteOf(at)} (${new Intl.DateTimeFormat("en").resolvedOptions().timeZone})`,
  ];
  return renderPage({
    topic: TOPIC,
    headline,
    tone,
    subtitle: subtitle.filter(Boolean).join(" · "),
    styles: STYLES,
    body: [
      needsSection(report),
      problemsSection(report),
      cardsOf(report),
      sessionsSection(report),
      markup`<div class="columns">${rulesSection(report)}<div>${ratchetsSection(report)}${waiversSection(report)}</div></div>`,
      campaignsSection(report),
      markup`<footer>This covers one worktree, on this machine. Calls that passed in silence are not logged.</footer>`,
    ],
  });
}
