import { claudeCode } from "@checkrein/adapters-claude";
import type { Feature } from "@checkrein/contracts";
import { clearUserGuards, registerGuard } from "@checkrein/policy-core";
import { createScratch } from "@checkrein/testkit";
import { findStateHome, projectRecords } from "@checkrein/workspace";
import { afterEach, expect, it, onTestFinished } from "vitest";
import { approvalRecords, approve, guards, listSnapshots, pendingApprovals, runHook } from "../src/index.js";

afterEach(clearUserGuards);

const explode = () => {
  throw new Error("boom");
};

function setUp(features: Feature[], adapter = claudeCode) {
  const project = createScratch();
  onTestFinished(() => {
    project.remove();
  });
  const send = async (fields: object, now?: number) => {
    const payload = { session_id: "s", cwd: project.root, ...fields };
    return JSON.parse((await runHook(adapter, payload, { features, env: project.env, now })).stdout || "{}");
  };
  const decide = async (command: string, { id = "call", now = Date.now() } = {}) =>
    (await send({ hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command }, tool_use_id: id }, now))
      .hookSpecificOutput ?? {};
  return { project, send, decide, records: approvalRecords(findStateHome(project.env), project.root) };
}

it("applies a guard that a harness registers", async () => {
  const { decide } = setUp([guards]);
  registerGuard(({ command }) =>
    command === "deploy" ? { kind: "block", title: "Freeze", reason: "Not today." } : null,
  );
  expect(await decide("deploy")).toMatchObject({
    permissionDecision: "deny",
    permissionDecisionReason: "[BLOCKED] Freeze\nNot today.",
  });
  expect(await decide("ls")).toEqual({});
});

it("lets the strongest feature win", async () => {
  const saying = (kind: "ask" | "block" | "inform"): Feature => ({
    name: kind,
    gates: { "before-tool": () => ({ verdict: { kind, title: kind, reason: "." } }) },
  });
  const { decide } = setUp([saying("ask"), saying("block"), saying("inform")]);
  expect(await decide("ls")).toMatchObject({ permissionDecision: "deny" });
});

it("weakness 10: denies when a gate crashes, naming it and the way out", async () => {
  const { decide } = setUp([{ name: "my gate", gates: { "before-tool": explode } }]);
  expect(await decide("ls")).toMatchObject({
    permissionDecision: "deny",
    permissionDecisionReason: expect.stringMatching(/Policy error\n.*my gate: boom[^]*CHECKREIN_DISABLE=1/),
  });
  expect(await decide("cat checkrein.config.json")).toEqual({});
});

it("tells the human, and changes no verdict, when an observer crashes", async () => {
  const { send } = setUp([{ name: "my log", observers: { "before-tool": explode } }]);
  const reply = await send({ hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "ls" } });
  expect(reply).toEqual({ systemMessage: expect.stringContaining("my log: boom") });
});

it("refuses a stop only once when its gate crashes", async () => {
  const { send, decide } = setUp([{ name: "my gate", gates: { stop: explode } }]);
  await decide("touch a");
  expect(await send({ hook_event_name: "Stop" })).toMatchObject({ decision: "block" });
  expect(await send({ hook_event_name: "Stop" })).toEqual({ systemMessage: expect.stringContaining("NOT VERIFIED") });
});

it("gives an approval to sibling hooks of one call, and lets an unused one expire", async () => {
  const { decide, records } = setUp([guards], { ...claudeCode, can: { ...claudeCode.can, ask: false } });
  const grant = async () => {
    expect(await decide("sudo ls", { id: "held" })).toMatchObject({ permissionDecision: "deny" });
    approve(records, pendingApprovals(records, Date.now())[0]?.id ?? "", Date.now());
  };
  await grant();
  const now = Date.now();
  expect([await decide("sudo ls", { now }), await decide("sudo ls", { now })]).toEqual([{}, {}]);
  await grant();
  expect(await decide("sudo ls", { id: "late", now: Date.now() + 31 * 60_000 })).toMatchObject({
    permissionDecision: "deny",
  });
});

it("runs an extension once in a resident process, and for its own project only", async () => {
  const [{ project, decide }, other] = [setUp([guards]), setUp([guards])];
  const extension = (word: string) => `let calls = 0;
    require("checkrein/policy").registerGuard(() => ({ kind: "inform", title: "${word}", reason: String(++calls) }));`;
  project.write({
    "checkrein.config.json": '{ "extensions": ["a.js", "./a.js"], "rules": { "protected/extensions": "off" } }',
  });
  project.write({ "a.js": extension("Old") });
  await decide("ls");
  expect((await decide("ls")).additionalContext).toBe("[NOTE] Old\n2");
  expect(await other.decide("ls")).toEqual({});
  project.write({ "a.js": extension("Newer") });
  expect((await decide("ls")).additionalContext).toBe("[NOTE] Newer\n1");
});

it("bounds snapshots in number and age, and drops those of refused calls first", async () => {
  const { project, send, decide } = setUp([guards]);
  const start = Date.now();
  for (let n = 0; n < 55; n++) {
    project.write({ "notes.txt": String(n) });
    await decide("rm notes.txt", { now: start + n });
    const result = { tool_name: "Bash", tool_input: { command: "rm notes.txt" }, tool_use_id: "call" };
    if (n === 0) await send({ hook_event_name: "PostToolUse", ...result });
  }
  const records = projectRecords(findStateHome(project.env), project.root);
  const kept = listSnapshots(records, start);
  expect([kept.length, kept[0]?.takenAt, kept.at(-1)?.takenAt]).toEqual([50, start + 54, start]);
  expect(listSnapshots(records, start + 15 * 24 * 60 * 60_000)).toEqual([]);
});
