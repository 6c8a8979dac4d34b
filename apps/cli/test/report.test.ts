import fs from "node:fs";
import path from "node:path";
import type { Report } from "@checkrein/report";
import { expect, it, onTestFinished } from "vitest";
import { usageErrorsIn } from "./docs/command-lines.js";
import { BIN, governed } from "./harness.js";
import { CALL_TOKENS, busyProject } from "./report-project.js";

/** Those of the buttons, and those in the prose. */
const commandsIn = (needs: Report["needs"]) =>
  needs.flatMap(({ command = [], clearWith = [], advice = "" }) =>
    [command, clearWith, advice.match(/(?<=`)checkrein [^`]+/g) ?? []].flat(),
  );

it("tells what a day's hooks, verbs and campaign left on record", async () => {
  const project = await busyProject();
  onTestFinished(project.remove);
  const report: Report & { out: string } = JSON.parse(project.cli("report", "--json").stdout);

  expect(report.problems).toEqual([]);
  expect(report.needs.map(({ command }) => command)).toEqual([
    "checkrein done",
    "checkrein release sign-off <proof.json>",
    expect.stringMatching(/^checkrein approve [\da-f]{8}$/),
  ]);
  expect(report.sessions.map(({ host, events }) => `${host}: ${events.map(({ kind }) => kind).join(" ")}`)).toEqual([
    "claude-code: asked approved asked approved approved asked sent-back not-done",
    "codex: asked approved sent-back asked waiver done",
    "claude-code: asked approved sent-back asked approved blocked blocked done",
  ]);
  // Three by the host's own question, one by a CONFIRM code, and one in a terminal.
  expect(report.rules.map(({ id, fired, overridden, isNoisy }) => [id, fired, overridden, isNoisy])).toEqual([
    ["install/system", 5, 5, true],
    ["git/force-push", 2, 0, false],
    ["filesystem/wipe", 1, 0, false],
    ["team/freeze", 1, 0, false],
  ]);
  expect(report.oneShot).toMatchObject({ firstTry: 9, corrected: 1, rate: 0.9 });
  expect(report.ratchets).toEqual([
    { name: "proof", unit: "escape hatches", counts: { "ts.any": 3, "ts.non_null": 1 } },
  ]);

  const run = report.campaigns[0]?.runs[0];
  const { estimate } = JSON.parse(project.cli("graph", "check", "WORK.feature.md", "--json").stdout);
  expect(run?.cost).toMatchObject({ tokens: 5 * CALL_TOKENS, estimatedTokens: estimate.total, usd: 1.25 });
  expect(run?.nodes.map(({ id, status }) => `${id} ${status}`).join(", ")).toBe(
    "design OK, build OK, gate OK, security DEAD, sign-off BLOCKED, announce BLOCKED",
  );
  expect(run?.edges?.map(({ from, to }) => `${from}>${to}`).join(" ")).toBe(
    "design>build build>gate build>security gate>sign-off sign-off>announce",
  );

  const page = fs.readFileSync(report.out, "utf8");
  for (const text of ["3 things need you", "90%", "105,000 tokens", "Add gift cards"]) expect(page).toContain(text);

  // The advice works as it is given.
  expect(await usageErrorsIn(commandsIn(report.needs))).toEqual([]);
  expect(project.cli(...(report.needs[2]?.command?.split(" ").slice(1) ?? []))).toMatchObject({ exit: 0 });
  project.write({
    "checkrein.config.json": `{ "checks": { "test": "node check.cjs" }, "rules": { "git/clean": "block", ${report.rules[0]?.quietWith} } }`,
  });
  expect(JSON.parse(project.cli("explain", "brew install jq", "--json").stdout).verdict).toBe("inform");
  const later: Report = JSON.parse(project.cli("report", "--json").stdout);
  expect(later.needs.map(({ kind }) => kind)).toEqual(["verdict", "inbox"]);
  expect(later.rules[0]).toMatchObject({ id: "install/system", level: "inform", isNoisy: false });
});

it("starts empty, where git ignores it, and then asks about what an agent loosened unseen", async () => {
  const project = governed({ files: { "a.test.js": "" } });
  const file = path.join(project.root, ".checkrein/local/report.html");
  expect(project.cli("report")).toEqual({
    exit: 0,
    stderr: "",
    stdout: `Nothing has been recorded yet.\nWrote ${file}\n`,
  });
  expect(project.git("status", "--porcelain")).toBe("");
  expect(project.cli("report", "--out", "value.js")).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining("not an earlier report"),
  });

  const waiver = { id: "test:a.test.js", reason: "It's $(not) needed." };
  const session = project.session().start();
  session.writeUnseen({
    "value.js": "better\n",
    ".checkrein/waivers.json": JSON.stringify({ version: 1, waivers: [waiver] }),
    "checkrein.config.json": JSON.stringify({ checks: { test: "node check.cjs" }, rules: { "git/clean": "off" } }),
  });
  session.stop();
  const needs = (): Report["needs"] => JSON.parse(project.cli("report", "--json").stdout).needs;
  const waiting = needs();
  expect(waiting.map(({ kind }) => kind)).toEqual(["config", "waiver"]);
  expect(await usageErrorsIn(commandsIn(waiting))).toEqual([]);
  for (const { command = "" } of waiting) {
    expect(project.run("sh", ["-c", command.replace("checkrein", 'node "$0"'), BIN])).toMatchObject({ exit: 0 });
  }
  expect(needs()).toEqual([]);
  expect(JSON.parse(project.read(".checkrein/waivers.json")).waivers).toMatchObject([waiver]);
});

it("shows all of a call that hides its second half, until the turn of the host's question ends", () => {
  const project = governed();
  const needs = (): Report["needs"] => JSON.parse(project.cli("report", "--json").stdout).needs;
  const session = project.session().start();
  session.attempt("Bash", { command: "git push --force origin tmp \x1b]; git push --force origin main \x07" });
  const shown = String.raw`git push --force origin tmp \x1b]; git push --force origin main \x07`;
  expect(needs()).toMatchObject([{ kind: "held-call", call: shown }]);
  expect(project.read(".checkrein/local/report.html")).toContain(`<pre>${shown}</pre>`);
  expect(project.cli("approve").stdout).toContain(`$ ${shown}`);
  session.stop();
  expect(needs()).toEqual([]);
});

it("counts a check that fails after an edit as no refusal", () => {
  const project = governed({ config: { checks: { test: { run: "true", changed: "false" } } } });
  project.session().start().write("value.js", "better\n");
  expect(JSON.parse(project.cli("report", "--json").stdout)).toMatchObject({
    rules: [],
    log: { events: { blocked: 0, asked: 0, "check-failed": 1 } },
  });
});

it("does not offer to replace a waiver's reason with its masked form", () => {
  const project = governed({ files: { "a.test.js": "" } });
  const waivers = [{ id: "test:a.test.js", reason: "The token: parser has gone." }];
  const session = project.session().start();
  session.writeUnseen({ "value.js": "better\n", ".checkrein/waivers.json": JSON.stringify({ version: 1, waivers }) });
  session.stop();
  expect(JSON.parse(project.cli("report", "--json").stdout).needs).toMatchObject([
    { command: expect.stringMatching(/a\.test\.js'? --reason "<why>"$/) },
  ]);
});
