// The HTML reports of real runs, in a real browser.
import fs from "node:fs";
import path from "node:path";
import { createScratch, type Scratch } from "@checkrein/testkit";
import { chromium, type Browser, type BrowserContextOptions } from "playwright-core";
import { afterAll, beforeAll, describe, expect, inject, it } from "vitest";
import { BIN } from "../harness.js";
import { MARKUP, focused, openPage, press } from "./page.js";

const AGENT = `import fs from "node:fs";
import readline from "node:readline";
const MARKUP = ${JSON.stringify(MARKUP)};
const send = (event) => console.log(JSON.stringify(event));
const progress = (kind, payload) => send({ type: "progress", id: kind, kind, payload });
send({ type: "ready", agentId: "fake", model: MARKUP });
progress("agent-message", { text: "said " + MARKUP });
progress("tool-call", { name: MARKUP, toolUseId: "1", input: { command: MARKUP } });
progress("tool-result", { name: MARKUP, toolUseId: "1", text: "result " + MARKUP, isError: false });
send({ type: "interrupt", kind: "ask", id: "q", question: "asked " + MARKUP });
readline.createInterface({ input: process.stdin }).once("line", () => {
  fs.writeFileSync(process.env.LUX_ARTIFACTS_DIR + "/page.html", "wrote " + MARKUP + "\\n");
  fs.writeFileSync(process.env.LUX_ARTIFACTS_DIR + "/<b id=live>", "named");
  send({ type: "done", summary: { cost: 0.25 } });
  process.stdin.destroy();
});`;

const JUDGE = `#!/usr/bin/env node
const result = JSON.stringify({ score: 1, comment: "judged " + ${JSON.stringify(MARKUP)} });
if (process.argv.includes("--version")) console.log("1.0.0");
else process.stdin.resume().on("end", () => console.log(JSON.stringify({ type: "result", subtype: "success", result })));`;

let project: Scratch;
let browser: Browser;

beforeAll(async () => {
  project = createScratch({ git: "none" });
  const inProject = (file: string) => path.join(project.root, file);
  const exporting = (value: object) => `export default ${JSON.stringify(value)};`;
  const caseOf = (assertion: object) =>
    exporting({ prompt: `task ${MARKUP}`, fixtures: "site", assertions: [assertion] });
  project.write({
    "agent.mjs": AGENT,
    "judge.cjs": JUDGE,
    "fixtures/site/page.html": "old\n",
    "cases/judged.ts": caseOf({ type: "rubric", criteria: "The page is whole." }),
    "cases/broken.ts": caseOf({ type: "file-exists", path: "absent.txt" }),
    "subject/prompt.md": "A prompt.\n",
    "a.experiment.ts": exporting({
      id: MARKUP,
      profiles: ["own"],
      subject: { root: "subject", mutable: ["*"] },
      splits: { validation: {} },
      repetitions: { promotion: 1 },
      variants: [{ id: "short", name: MARKUP, components: { "prompt.md": `A prompt.\n${MARKUP}\n` } }],
      objectives: { constraints: [{ metric: "subject.bytes", min: 20 }] },
      budget: { maxUnpricedModelCalls: 2 },
    }),
    "evals.config.ts": exporting({
      casesRoot: "cases",
      fixturesRoot: "fixtures",
      profiles: { own: {} },
      defaultDriver: { name: "subprocess", config: { command: process.execPath, args: [inProject("agent.mjs")] } },
      defaultAnswerer: { name: "scripted", config: { rules: [{ default: { answer: `answered ${MARKUP}` } }] } },
      harness: { provider: "claude-code", model: "fake", command: inProject("judge.cjs") },
    }),
  });
  fs.chmodSync(inProject("judge.cjs"), 0o755);
  const cli = (...args: string[]) => project.run("node", [BIN, "eval", ...args]);
  expect(cli("run", "--loop", "2")).toMatchObject({ exit: 1 });
  expect(cli("report", "latest", "--out", "suite.html")).toMatchObject({ exit: 0 });
  expect(cli("compare", "latest", "latest", "--out", "comparison.html")).toMatchObject({ exit: 0 });
  expect(cli("experiment", "a.experiment.ts")).toMatchObject({ exit: 0 });
  expect(cli("report", "latest", "--out", "campaign.html")).toMatchObject({ exit: 0 });
  browser = await chromium.launch({ executablePath: inject("chromium"), env: project.env });
});

afterAll(async () => {
  await browser.close();
  project.remove();
});

const open = (file: string, options?: BrowserContextOptions) =>
  openPage(browser, path.join(project.root, file), options);

describe.each(["suite.html", "comparison.html", "campaign.html"])("%s", (file) => {
  it("shows the agent's markup as text, runs none of it and fetches nothing", async () => {
    const { page, surprises } = await open(file);
    await page
      .getByRole("button", { name: /^judged, attempt 1/ })
      .first()
      .click();
    for (const folded of await page.locator("dialog summary").all()) await folded.click();

    const text = await page.getByRole("dialog").textContent();
    for (const source of ["task", "said", "result", "asked", "answered", "+wrote", "judged"]) {
      expect(text).toContain(`${source} ${MARKUP}`);
    }
    expect(await page.locator("details", { hasText: "What the judge saw" }).innerText()).toContain(
      "The page is whole.",
    );
    expect(await page.locator("del").textContent()).toBe("-old");
    expect(text).toContain("$0.25");
    expect(await page.locator("#live, img").count()).toBe(0);
    expect(await page.locator("script").count()).toBe(1);
    expect(await page.title()).not.toBe("ran");
    expect(surprises).toEqual([]);
  });

  it("fits a phone", async () => {
    const { page } = await open(file, { viewport: { width: 375, height: 700 } });
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(375);
  });
});

it("would stop markup that escaping had missed", async () => {
  project.write({ "tampered.html": project.read("suite.html").replace("<main>", `<main>${MARKUP}-->`) });
  const { page, surprises } = await open("tampered.html");
  expect(await page.locator("#live").count()).toBe(1);
  expect(await page.title()).not.toBe("ran");
  expect(surprises.join("\n")).toMatch(/script-src/);
  expect(surprises.join("\n")).toMatch(/pixel\.png.*default-src 'none'/);
});

it("works by keyboard alone", async () => {
  const { page } = await open("suite.html");
  const dialog = page.getByRole("dialog");
  await press(page, "Tab", "Tab");
  expect(await focused(page)).toBe("broken, attempt 1: failed");
  await press(page, "ArrowUp", "ArrowRight", "ArrowDown");
  expect(await focused(page)).toBe("judged, attempt 2: passed");

  await press(page, "Enter");
  expect(await dialog.locator("h2").innerText()).toBe("judged attempt 2 passed");
  await press(page, "Tab", "Enter");
  expect(await dialog.locator("details", { hasText: "What the judge saw" }).locator("pre").isVisible()).toBe(true);
  await press(page, "ArrowLeft", "ArrowLeft");
  expect(await dialog.locator("h2").innerText()).toBe("broken attempt 2 failed");

  await press(page, "Escape");
  expect(await dialog.isVisible()).toBe(false);
  await expect.poll(() => focused(page), { timeout: 60_000 }).toBe("broken, attempt 2: failed");
});

it("filters the cases, and keeps the rest within the keyboard's reach", async () => {
  const { page } = await open("suite.html");
  await page.getByRole("searchbox").fill("JUDG");
  expect(await page.getByRole("rowheader").allInnerTexts()).toEqual(["judged"]);
  await press(page, "Tab");
  expect(await focused(page)).toBe("judged, attempt 1: passed");
  await page.getByRole("searchbox").fill("nothing like it");
  expect(await page.getByText("No case matches.").isVisible()).toBe(true);
});

it.each([
  ["light", "rgb(247, 247, 245)"],
  ["dark", "rgb(18, 19, 22)"],
] as const)("follows a %s system", async (colorScheme, background) => {
  const { page } = await open("suite.html", { colorScheme });
  expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe(background);
});
