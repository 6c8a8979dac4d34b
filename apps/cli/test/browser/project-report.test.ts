import path from "node:path";
import { gatherReport, renderReport, type Report } from "@checkrein/report";
import { chromium, type Browser, type BrowserContextOptions } from "playwright-core";
import { afterAll, beforeAll, expect, inject, it } from "vitest";
import { busyProject } from "../report-project.js";
import { MARKUP, focused, openPage, press } from "./page.js";

const HOSTILE = ` </svg></title>${MARKUP}`;

let project: Awaited<ReturnType<typeof busyProject>>;
let browser: Browser;

beforeAll(async () => {
  project = await busyProject(HOSTILE);
  expect(project.cli("report", "--out", "page.html")).toMatchObject({ exit: 0 });
  browser = await chromium.launch({ executablePath: inject("chromium"), env: project.env });
});

afterAll(async () => {
  await browser.close();
  project.remove();
});

const open = (file = "page.html", options?: BrowserContextOptions) =>
  openPage(browser, path.join(project.root, file), options);

/** Opens every sheet and fold on the way, and expects that nothing became markup, ran or was fetched. */
async function readAll(file: string) {
  const { page, surprises } = await open(file);
  for (const folded of await page.locator("summary").all()) await folded.click();
  const texts = [await page.locator("main").innerText()];
  for (const button of await page.locator("[data-sheet]").all()) {
    await button.click();
    texts.push(await page.getByRole("dialog").innerText());
    expect(await page.locator("#live, img").count()).toBe(0);
    await press(page, "Escape");
  }
  expect(await page.locator("script").count()).toBe(1);
  expect(await page.title()).not.toBe("ran");
  expect(surprises).toEqual([]);
  return texts.join("\n");
}

it("shows what users and agents wrote as text, runs none of it and fetches nothing", async () => {
  const text = await readAll("page.html");
  const sources = [
    "Session",
    "brew install jq #",
    "origin main #",
    "through CI.",
    "payment service.",
    "Add gift cards",
    "liability account.",
    "out of turns. ghp_***",
    "broken ghp_***",
  ];
  for (const source of sources) expect(text.replace(/ +/g, " ")).toContain(`${source}${HOSTILE}`);
  expect(text).not.toContain("canary");
});

it("keeps every field of a report as text, whatever it holds", async () => {
  const report = { ...(await gatherReport(project.root, { env: project.env })), problems: ["one"] };
  const spoil = (key: string, value: unknown) =>
    typeof value !== "string" || key === "kind" ? value : `${MARKUP}</svg></title>${value}`;
  const spoiled: Report = JSON.parse(JSON.stringify(report, spoil));
  for (const ratchet of spoiled.ratchets) ratchet.counts = { [MARKUP]: 1 };
  project.write({ "spoiled.html": renderReport(spoiled) });
  expect(await readAll("spoiled.html")).toContain(MARKUP);
});

it("works by keyboard alone", async () => {
  const { page } = await open();
  const [dialog, current] = [page.getByRole("dialog"), page.locator(":focus")];
  const tabTo = async (selector: string) => {
    for (let tabs = 0; tabs < 12 && (await page.locator(`${selector}:focus`).count()) === 0; tabs++)
      await press(page, "Tab");
    expect(await page.locator(`${selector}:focus`).count(), selector).toBe(1);
  };

  await tabTo("[data-sheet]");
  await press(page, "ArrowDown", "Enter");
  expect(
    await dialog.locator(".timeline > li > .mark").evaluateAll((marks) => marks.map((mark) => mark.ariaLabel)),
  ).toEqual(["asked", "approved", "sent back", "asked", "waiver", "DONE"]);
  await press(page, "ArrowLeft");
  expect(await dialog.innerText()).toContain("git push --force");
  await press(page, "Escape");
  await expect.poll(() => current.getAttribute("data-sheet"), { timeout: 60_000 }).toBe("session-0");

  await tabTo(".graph");
  expect(await focused(page)).toMatch(/security: dead.*build verified by gate/);
  await tabTo("summary");
  await press(page, "Enter");
  expect(await page.getByRole("row", { name: /^security/ }).innerText()).toMatch(/dead[^]*ran out of turns/);

  await tabTo("input");
  await page.keyboard.type("waiver");
  expect(await page.locator(".sessions tbody tr:visible").allInnerTexts()).toEqual([expect.stringContaining("codex")]);
  await press(page, "Tab", "Enter");
  expect(await dialog.innerText()).toContain("Waived: test:src/cart.test.js");
});

it.each([
  ["light", 1200, "across", "rgb(247, 247, 245)"],
  ["dark", 375, "down", "rgb(18, 19, 22)"],
] as const)("fits a %s screen %i wide, where the graph flows %s", async (colorScheme, width, flow, background) => {
  const { page } = await open("page.html", { colorScheme, viewport: { width, height: 700 } });
  expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe(background);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);

  const nodes = page.locator(".graph .node:visible");
  expect(await page.locator(".graph svg:visible").getAttribute("class")).toBe(flow);
  expect(await nodes.locator(".sign").allTextContents()).toEqual(["✓", "✓", "✓", "✕", "!", "!"]);
  const fills = await page.evaluate<string[]>(
    '[...document.querySelectorAll(".node rect")].map((box) => getComputedStyle(box).fill)',
  );
  expect(new Set(fills).size).toBe(3);
  const boxes = (await Promise.all((await nodes.all()).map((one) => one.boundingBox()))).flatMap((box) => box ?? []);
  expect(boxes.filter((box) => box.x >= 0 && box.x + box.width <= width)).toHaveLength(6);
  const overlap = (a: (typeof boxes)[number], b: typeof a) =>
    a !== b && a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
});
