import { createHash } from "node:crypto";
import { formatPrompt, type Answer } from "@checkrein/contracts";
import { findStateHome } from "@checkrein/workspace";
import { describe, expect, it } from "vitest";
import { approvalRecords, approve, pendingApprovals } from "../src/index.js";
import { MINUTE, session } from "./session.js";

const HELD = "sudo ls";
const codeIn = ({ verdict }: Answer) => verdict && /CONFIRM [\da-f]{4}$/.exec(formatPrompt(verdict))?.[0];
const isRefused = async (answer: Promise<Answer>) => (await answer).verdict?.kind === "block";

async function offered(action: string | object = HELD, options = {}) {
  const agent = session({ can: { ask: false }, ...options });
  const code = codeIn(await agent.attempt(action)) ?? "";
  expect(code).not.toBe("");
  return { ...agent, code, isHeld: () => isRefused(agent.attempt(action)) };
}

describe("a CONFIRM code", () => {
  it.each([HELD, { tool: "Write", filePath: "checkrein.config.json", content: "{}" }])(
    "weakness 11: frees %j once",
    async (action) => {
      const { say, code, isHeld } = await offered(action);
      expect(await say(code)).toMatchObject({ context: expect.stringContaining("Repeat it unchanged") });
      expect([await isHeld(), await isHeld()]).toEqual([false, true]);
    },
  );

  it.each<[string, (code: string) => string, boolean]>([
    ["in another case, with space around it", (code) => `  ${code.toLowerCase()}\n`, true],
    ["by its digits alone", (code) => code.slice(-4).toUpperCase(), true],
    ["inside a sentence", (code) => `The log says ${code}`, false],
    ["with more after it", (code) => `${code} is what it wants, but why?`, false],
    ["with other digits", (code) => (code.endsWith("0") ? "CONFIRM 1111" : "CONFIRM 0000"), false],
  ])("typed %s", async (_, type, counts) => {
    const { say, code, isHeld } = await offered();
    await say(type(code));
    expect(await isHeld()).toBe(!counts);
  });

  it("weakness 11: lapses with any other prompt of a person's, and is deaf to the host's", async () => {
    const { say, code, isHeld } = await offered();
    await say(code, { isAutomatic: true });
    expect(await isHeld()).toBe(true);
    await say("Why do you need that?");
    await say(code);
    expect(await isHeld()).toBe(true);
    await say("A task has finished.", { isAutomatic: true });
    await say(code);
    expect(await isHeld()).toBe(false);
  });

  it.each([{ ask: true }, { ask: false, confirm: false }])("is not offered on a host with %j", async (can) => {
    expect(JSON.stringify(await session({ can }).attempt(HELD))).not.toMatch(/CONFIRM [\da-f]/);
  });

  it("does not count within five minutes of a sub-agent, whose time never moves back", async () => {
    const { say, send, wait, code, isHeld } = await offered();
    await send({ kind: "agent-stop", agentId: "a" });
    wait(-10 * MINUTE);
    await send({ kind: "agent-start", agentId: "a" });
    wait(15 * MINUTE);
    expect(await say(code)).toMatchObject({ notice: expect.stringMatching(/sub-agent was active in the last 5m/) });
    expect(await isHeld()).toBe(true);
    wait(1);
    await say(code);
    expect(await isHeld()).toBe(false);
  });

  it("takes the sub-agent window from the config", async () => {
    const files = { "checkrein.config.json": '{ "session": { "subagentWindow": "10s" } }' };
    const { say, send, wait, code, isHeld } = await offered(HELD, { files });
    await send({ kind: "agent-stop", agentId: "a" });
    wait(11_000);
    await say(code);
    expect(await isHeld()).toBe(false);
  });

  it.each(["same", null])("is one use for sibling hooks, with the call id %s", async (id) => {
    const { say, attempt, wait, code } = await offered();
    await Promise.all([say(code), say(code)]);
    wait(3000);
    expect(await Promise.all([1, 2, 3].map(() => attempt(HELD, id)))).toEqual([{}, {}, {}]);
    wait(3000);
    expect(await isRefused(attempt(HELD, id && "next"))).toBe(true);
  });

  it.each([
    [5 * MINUTE, false],
    [5 * MINUTE + 1, true],
  ])("after %i ms, leaves the call held: %s", async (ms, held) => {
    const { say, wait, code, isHeld } = await offered();
    await say(code);
    wait(ms);
    expect(await isHeld()).toBe(held);
  });

  it("belongs to its session and its whole hash", async () => {
    const { say, attempt, callOf, code, isHeld } = await offered();
    let n = 0;
    const codeOf = (command: string) =>
      createHash("sha256")
        .update(JSON.stringify(callOf(command).actions))
        .digest("hex")
        .slice(0, 4);
    while (!code.endsWith(codeOf(`sudo ls ${n}`))) n++;
    const twin = `sudo ls ${n}`;

    await say(code);
    expect(await isRefused(attempt(HELD, "x", { sessionId: "other" }))).toBe(true);
    expect(codeIn(await attempt(twin))).toBe(code);
    expect([await isHeld(), await isHeld()]).toEqual([false, true]);
    expect(await say(code)).toMatchObject({ notice: expect.stringContaining("two held calls share it") });
    expect([await isHeld(), await isRefused(attempt(twin))]).toEqual([true, true]);
  });

  it.each([
    "rm -rf notes",
    "git clean -fd",
    "git push --force",
    "sudo ls && git clean -fd",
    "echo {} > checkrein.config.json; git clean -fd",
    "psql -c 'drop table users'",
  ])("is not offered for %s, which only `approve` lifts", async (command) => {
    const { project, attempt, clock } = session({ can: { ask: false } });
    project.write({ "notes/a.txt": "Unsaved." });
    const answer = await attempt(command);
    expect([answer.verdict?.kind, codeIn(answer)]).toEqual(["block", undefined]);
    const records = approvalRecords(findStateHome(project.env), project.root);
    approve(records, pendingApprovals(records, clock.now)[0]?.id ?? "", clock.now);
    expect(await attempt(command)).toEqual({});
  });

  it("frees no call that has since come to destroy something", async () => {
    const { project, say, code, isHeld } = await offered("sudo ls && git clean -fd");
    await say(code);
    project.write({ "new.txt": "Unsaved." });
    expect(await isHeld()).toBe(true);
  });

  it.each([
    ["No, don't.", true],
    ["cancel that", true],
    ["No problem, go on.", false],
    ["Note that there is no hurry.", false],
  ])("weakness 11: followed by %j is cancelled: %s", async (reply, isCancelled) => {
    const { say, code, isHeld } = await offered();
    await say(code);
    await say(reply);
    expect(await isHeld()).toBe(isCancelled);
  });

  it("is spent once its call has run, even with no call id and no time passed", async () => {
    const { say, send, attempt, callOf, code } = await offered();
    await say(code);
    expect(await attempt(HELD, null)).toEqual({});
    await send({ kind: "after-tool", call: callOf(HELD, null), hasFailed: false });
    expect(await isRefused(attempt(HELD, null))).toBe(true);
  });

  it("can be typed when the session is resumed", async () => {
    const { say, send, code, isHeld } = await offered();
    await send({ kind: "session-end" });
    await say(code);
    expect(await isHeld()).toBe(false);
  });

  it("is dropped, once typed, when the session ends", async () => {
    const { say, send, code, isHeld } = await offered();
    await say(code);
    await send({ kind: "session-end" });
    expect(await isHeld()).toBe(true);
  });
});
