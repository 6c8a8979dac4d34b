import fs from "node:fs";
import path from "node:path";
import { createScratch, type Scratch } from "@checkrein/testkit";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { BIN } from "./harness.js";

/** It does as a file in its home says, so that it can change while its config does not. */
const AGENT = `const mood = require("node:fs").readFileSync(process.argv[2], "utf8");
const send = (event) => console.log(JSON.stringify(event));
send({ type: "ready", agentId: "fake" });
send({ type: "progress", id: "1", kind: "agent-message", payload: { text: mood } });
send(mood === "limited" ? { type: "error", reason: "rate limited", infra: true } : { type: "done" });`;

let project: Scratch;
const suites: Record<"good" | "bad" | "limited" | "other", string> = { good: "", bad: "", limited: "", other: "" };
const cli = (...args: string[]) => project.run("node", [BIN, "eval", ...args]);
const refused = (message: string | RegExp) => ({ exit: 2, stderr: expect.stringMatching(message) });

function runOf(suite: string): string {
  return path.resolve(suite, JSON.parse(fs.readFileSync(path.join(suite, "suite.json"), "utf8")).items[0].runDir);
}

beforeAll(() => {
  project = createScratch({ git: "none" });
  const args = [path.join(project.root, "agent.cjs"), path.join(project.home, "mood")];
  const driver = { name: "subprocess", config: { command: process.execPath, args } };
  const config = {
    casesRoot: "cases",
    defaultDriver: driver,
    defaultAnswerer: { name: "scripted", config: { rules: [{ default: { answer: "Yes." } }] } },
    profiles: { other: { driver: { ...driver, config: { ...driver.config, args: [...args, "--other"] } } } },
  };
  project.write({
    "agent.cjs": AGENT,
    "evals.config.ts": `export default ${JSON.stringify(config)};`,
    "cases/greet.ts": `export default { prompt: "Greet.", assertions: [{ type: "contains", text: "good" }] };`,
  });
  const record = (mood: string, ...flags: string[]): string => {
    project.write({ "../home/mood": mood });
    expect(cli("run", "--retries", "0", ...flags).exit).not.toBe(2);
    return JSON.parse(cli("report", "latest", "--json").stdout).dir;
  };
  suites.limited = record("limited");
  suites.other = record("good", "--profile", "other");
  suites.good = record("good");
  suites.bad = record("bad");
});

afterAll(() => {
  project.remove();
});

describe("eval compare", () => {
  it("exits 1 for a regression and 0 for a gain", () => {
    expect(cli("compare", "latest~1", "latest")).toMatchObject({
      exit: 1,
      stdout: expect.stringMatching(/^Regression\n/),
    });
    expect(cli("compare", "latest", "latest~1")).toMatchObject({
      exit: 0,
      stdout: expect.stringMatching(/^No regression\n/),
    });
  });

  it("exits 3 when attempts were lost to infrastructure", () => {
    const { exit, stdout } = cli("compare", suites.good, suites.limited, "--json");
    expect([exit, JSON.parse(stdout).verdict]).toEqual([3, "too-little-evidence"]);
  });

  it("exits 2 for another driver, until it is declared", () => {
    expect(cli("compare", suites.good, suites.other)).toMatchObject(
      refused(/driverConfig is "\w+" in A and "\w+" in B/),
    );
    expect(cli("compare", suites.good, suites.other, "--vary", "answerer,driver").exit).toBe(0);
  });

  it("takes the gate's flags", () => {
    expect(cli("compare", suites.good, suites.bad, "--pass-rate-tolerance", "1").exit).toBe(0);
    const paired = cli("compare", suites.good, suites.bad, "--gate", "paired", "--alpha", "0.1", "--format", "md");
    expect(paired).toMatchObject({ exit: 0, stdout: expect.stringMatching(/^## Regression not shown[^]*alpha 0\.1/) });
    expect(cli("compare", "latest", "latest", "--alpha", "5%")).toMatchObject(refused("from 0 to 1"));
  });

  it("compares two runs, and never a run with a suite", () => {
    const { exit, stdout } = cli("compare", runOf(suites.good), runOf(suites.bad), "--json");
    expect([exit, JSON.parse(stdout).assertions[0].status]).toEqual([1, "regressed"]);
    expect(cli("compare", runOf(suites.good), suites.bad)).toMatchObject(refused("two runs or two suites"));
  });

  it("reports every bad name", () => {
    expect(cli("compare", "nowhere", "neither")).toMatchObject(refused(/A: .*nowhere[^]*B: .*neither/));
  });

  it("keeps its verdict when it writes a file", () => {
    const result = cli("compare", suites.good, suites.bad, "--out", "out/change.html");
    expect(result).toMatchObject({ exit: 1, stdout: expect.stringContaining("Regression") });
    expect(project.read("out/change.html")).toContain("<h1>Regression</h1>");
  });
});

describe("eval report", () => {
  it("uses a regrade only when asked, as compare does", () => {
    project.write({
      "lenient.ts": `export default { id: "greet", prompt: "Greet.", assertions: [{ type: "contains", text: "d" }] };`,
    });
    for (const suite of [suites.good, suites.bad]) expect(cli("grade", suite, "--case", "lenient.ts").exit).toBe(0);
    const exitOf = (...flags: string[]) => cli("compare", suites.good, suites.bad, ...flags).exit;
    expect([exitOf(), exitOf("--grading", "latest")]).toEqual([1, 0]);
    expect(cli("report", suites.bad, "--grading", "latest").stdout).toMatch(
      /^## Suite regraded[^]*1 of 1 attempt passed/,
    );
  });

  it.each([
    [[], "## Suite failed"],
    [["--format", "html"], "<!doctype html>"],
    [["--format", "junit"], '<failure message="contains:1'],
  ])("prints %j", (flags, text) => {
    expect(cli("report", suites.bad, ...flags)).toMatchObject({ exit: 0, stdout: expect.stringContaining(text) });
  });

  it("prints one JSON document, also when it writes a file", () => {
    const printed = JSON.parse(cli("report", suites.bad, "--json", "--out", "junit.xml").stdout);
    expect(printed).toMatchObject({ out: path.join(project.root, "junit.xml"), summary: { totals: { failed: 1 } } });
    expect(project.read("junit.xml")).toMatch(/^<\?xml/);
  });

  it("refuses a single run", () => {
    expect(cli("report", runOf(suites.good))).toMatchObject(refused("Name its suite"));
  });

  it("replaces a file only with --force", () => {
    project.write({ "notes.md": "mine" });
    expect(cli("report", "latest", "--out", "notes.md")).toMatchObject(refused("--force"));
    expect(project.read("notes.md")).toBe("mine");
    expect(cli("report", "latest", "--out", "notes.md", "--force").exit).toBe(0);
    expect(project.read("notes.md")).toContain("## Suite failed");
  });

  it("never writes into a record or through a link, even with --force", () => {
    const forced = (out: string) => cli("report", suites.bad, "--force", "--out", out);
    fs.symlinkSync(suites.bad, path.join(project.root, "shortcut"));
    fs.symlinkSync("target.md", path.join(project.root, "link.md"));
    for (const out of [`${suites.bad}/suite.json`, `${runOf(suites.bad)}/artifacts/new/r.md`, "shortcut/r.md"]) {
      expect(forced(out)).toMatchObject(refused("inside the record"));
    }
    expect(forced("link.md")).toMatchObject(refused("symbolic link"));
    expect(forced("cases")).toMatchObject(refused("not a file"));
    expect(project.exists("target.md")).toBe(false);
  });
});
