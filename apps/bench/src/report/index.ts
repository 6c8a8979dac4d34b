import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Scratch } from "@checkrein/testkit";
import { findProgram } from "@checkrein/workspace";
import { Option } from "commander";
import type { Browser, Page } from "playwright-core";
import { toNumber, type Benchmark } from "../benchmark.js";
import { CLI } from "../checkout.js";
import { median } from "../hook/measure.js";
import { brief, failure, projectWith } from "../project.js";
import { fillLog } from "./log.js";

const DECISIONS = 100_000;
const ROUNDS = 5;
const [PAGE, EMPTY_PAGE] = ["report.html", "empty.html"];
const COLUMNS = ["Sessions", "Log MB", "Write s", "Page MB", "Open s", "÷ empty", "Timeline s"];

export const report: Benchmark<{ maxOpen?: number }> = {
  name: "report",
  summary: `how quickly does the report open with ${DECISIONS} decisions behind it?`,
  options: [new Option("--max-open <seconds>", "fail if Chromium takes longer to show the page").argParser(toNumber)],
  async run({ maxOpen = Infinity }) {
    const executablePath = process.env.CHROMIUM ?? findProgram("chromium", ".", process.env);
    if (!executablePath) throw failure("This benchmark needs Chromium. Install it, or set CHROMIUM to its program.");
    const { chromium } = await import("playwright-core");
    const printRow = (cells: readonly string[]): void => {
      console.log(cells.map((cell) => cell.padStart(12)).join(""));
    };
    console.log(`Medians of ${ROUNDS} rounds. Open is from asking for the file to its first frame, in a new tab.`);
    console.log("The empty page is the report of a project with no decision, opened in the same round.");
    printRow(COLUMNS);

    let isQuick = true;
    for (const sessions of [1, 200, 10_000]) {
      const project = projectWith({});
      secondsToWrite(project, EMPTY_PAGE);
      const logBytes = fillLog(project, DECISIONS, sessions);
      const write = median(Array.from({ length: ROUNDS }, () => secondsToWrite(project, PAGE)));
      const file = path.join(project.root, PAGE);
      const browser = await chromium.launch({ executablePath, env: project.env });
      const rounds = [];
      try {
        for (let round = 0; round < ROUNDS; round++) {
          const empty = await inNewTab(browser, path.join(project.root, EMPTY_PAGE), (_, open) =>
            Promise.resolve(open),
          );
          rounds.push({ empty, ...(await inNewTab(browser, file, timeReport)) });
        }
      } finally {
        await browser.close();
      }
      const [open, timeline] = [median(rounds.map((one) => one.open)), median(rounds.map((one) => one.timeline))];
      const figures = [
        logBytes / 1e6,
        write,
        fs.statSync(file).size / 1e6,
        open,
        median(rounds.map((one) => one.open / one.empty)),
        timeline,
      ];
      printRow([String(sessions), ...figures.map((figure) => figure.toFixed(2))]);
      isQuick &&= open <= maxOpen;
    }
    return isQuick;
  },
};

function secondsToWrite(project: Scratch, page: string): number {
  const start = performance.now();
  const { exit, stderr } = project.run("node", [CLI, "report", "--out", page]);
  if (exit !== 0) throw failure(`checkrein report failed: ${brief(stderr)}`);
  return (performance.now() - start) / 1000;
}

async function secondsUntilPainted(page: Page, act: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await act();
  await page.evaluate("new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))");
  return (performance.now() - start) / 1000;
}

/** `use` gets the page, and the seconds that it took to open. */
async function inNewTab<Result>(
  browser: Browser,
  file: string,
  use: (page: Page, open: number) => Promise<Result>,
): Promise<Result> {
  const page = await browser.newPage({ offline: true });
  const result = await use(page, await secondsUntilPainted(page, () => page.goto(pathToFileURL(file).href)));
  await page.close();
  return result;
}

/** `timeline` is the time to open the first session's. */
async function timeReport(page: Page, open: number): Promise<{ open: number; timeline: number }> {
  // A page that had lost decisions would be quick too.
  const subtitle = await page.locator(".masthead").innerText();
  if (!subtitle.includes(`${DECISIONS.toLocaleString("en")} decisions`))
    throw failure(`The page says: ${brief(subtitle)}`);
  const timeline = await secondsUntilPainted(page, () =>
    page.evaluate('document.querySelector("[data-sheet]").click()'),
  );
  if (!(await page.locator("dialog .timeline").first().isVisible())) throw failure("The timeline did not open.");
  return { open, timeline };
}
