// The response cache and the caps, through whole hook calls.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import type { Feature, HookEvent } from "@checkrein/contracts";
import { oneShotSummary, readDecisions, runHook } from "@checkrein/runtime";
import { servedReplyOf } from "@checkrein/workflow-rules";
import { findStateHome, projectRecords } from "@checkrein/workspace";
import { expect, it } from "vitest";
import { ADAPTERS, adapterFor } from "../src/adapters.js";
import { FEATURES } from "../src/handle-hook.js";
import { scratch } from "./harness.js";

const MINUTE = 60_000;
const SEARCH = { tool_name: "mcp__exa__web_search_exa", tool_input: { query: "zod", numResults: 10 } };
const FETCH = {
  tool_name: "WebFetch",
  tool_input: { url: "https://docs.example/a?token=hunterhunter", prompt: "Sum up" },
};
const PAGE = [{ type: "text", text: "The page." }];
const SERVED = {
  permissionDecision: "deny",
  permissionDecisionReason: expect.stringMatching(/^\[CACHED][^]*The page\.$/),
};

function session(config: object = {}, host = "claude-code", features = FEATURES) {
  const project = scratch({ files: { "checkrein.config.json": JSON.stringify({ extends: ["apex"], ...config }) } });
  const clock = { now: Date.now() };
  const send = async (hook_event_name: string, fields: object) => {
    const payload = { session_id: "s", cwd: project.root, hook_event_name, tool_use_id: randomUUID(), ...fields };
    const { stdout } = await runHook(adapterFor(host), payload, { features, env: project.env, now: clock.now });
    return JSON.parse(stdout || "{}");
  };
  return {
    ...project,
    clock,
    send,
    records: projectRecords(findStateHome(project.env), project.root),
    attempt: async (call: object) => (await send("PreToolUse", call)).hookSpecificOutput ?? {},
    ran: (call: object, tool_response: unknown = PAGE) => send("PostToolUse", { ...call, tool_response }),
  };
}

it("weakness 12: a capped call is not approved, and its reply is found again", async () => {
  const { attempt, ran } = session();
  const updatedInput = { query: "zod", numResults: 3 };
  expect(await attempt(SEARCH)).toEqual({ hookEventName: "PreToolUse", updatedInput });
  await ran({ ...SEARCH, tool_input: updatedInput });
  expect(await attempt(SEARCH)).toEqual({ hookEventName: "PreToolUse", ...SERVED });
});

it("weakness 12: Codex, which wants an allow with a new input, gets no cap", async () => {
  const { attempt, ran } = session({}, "codex");
  expect(await attempt(SEARCH)).toEqual({});
  await ran(SEARCH, { content: PAGE });
  expect(await attempt(SEARCH)).toMatchObject(SERVED);
});

it("serves siblings alike, makes a repeat live, and counts no denial", async () => {
  const { attempt, ran, clock, records } = session();
  await ran(SEARCH);
  for (const minutes of [180, 2]) {
    clock.now += minutes * MINUTE;
    const call = { ...SEARCH, tool_use_id: randomUUID() };
    const first = await attempt(call);
    expect(first).toMatchObject(SERVED);
    expect(first.permissionDecisionReason).toContain("3h ago");
    expect(await attempt(call)).toEqual(first);
    expect(await attempt({ ...SEARCH, agent_id: "other" })).toMatchObject(SERVED);
    expect(await attempt(SEARCH)).not.toHaveProperty("permissionDecision");
  }
  expect(readDecisions(records)).toEqual([]);
  expect(oneShotSummary(records, clock.now).rules).toEqual({});
});

it("keeps each group for its own time, and drops what has expired at the next start", async () => {
  const { attempt, ran, send, clock, root } = session({ workflow: { cache: { fetch: { ttl: "1h" } } } });
  await ran(SEARCH);
  await ran(FETCH, { code: 200, result: "The page." });
  expect(await attempt({ ...FETCH, tool_input: { ...FETCH.tool_input, prompt: "List" } })).toEqual({});
  expect(await attempt(FETCH)).toMatchObject(SERVED);
  clock.now += 61 * MINUTE;
  expect([await attempt(FETCH), await attempt(SEARCH)]).toEqual([{}, expect.objectContaining(SERVED)]);
  await send("SessionStart", {});
  expect(fs.readdirSync(path.join(root, ".checkrein/local/responses"))).toHaveLength(1);
});

it.each<[string, object, unknown]>([
  ["an error", SEARCH, { isError: true, content: PAGE }],
  ["an error in words", SEARCH, "Search error (429): slow down"],
  ["a missing page", FETCH, { code: 404, result: "Not here." }],
  ["an empty reply", SEARCH, " \n"],
  ["a picture", SEARCH, [...PAGE, { type: "image", data: "" }]],
  ["a tool that only has the letters", { tool_name: "mcp__files__delete_example", tool_input: {} }, PAGE],
  ["a poll", { tool_name: "mcp__exa__deep_researcher_check", tool_input: {} }, PAGE],
])("does not keep %s", async (_, call, reply) => {
  const { ran, exists } = session();
  await ran(call, reply);
  expect(exists(".checkrein/local/responses")).toBe(false);
});

it.each(["block", "ask"] as const)("gives way to a later %s, and so does a cap", async (kind) => {
  const gate: Feature = {
    name: "later",
    gates: { "before-tool": () => ({ verdict: { kind, title: "No", reason: "Not now." } }) },
  };
  const { attempt, ran } = session({}, "claude-code", [...FEATURES, gate]);
  const refused = {
    hookEventName: "PreToolUse",
    permissionDecision: kind === "ask" ? "ask" : "deny",
    permissionDecisionReason: expect.stringContaining("Not now."),
  };
  expect(await attempt(SEARCH)).toEqual(refused);
  await ran(SEARCH);
  expect(await attempt(SEARCH)).toEqual(refused);
});

it("tells other features what is served, before and after its own turn", async () => {
  const seen: (string | undefined)[] = [];
  const witness: Feature = {
    name: "witness",
    observers: { "before-tool": (event, context) => void seen.push(servedReplyOf(event, context)) },
  };
  const { attempt, ran } = session({}, "claude-code", [witness, ...FEATURES, witness]);
  await ran(SEARCH);
  expect(await attempt(SEARCH)).toMatchObject(SERVED);
  expect(await attempt(SEARCH)).not.toHaveProperty("permissionDecision");
  expect(seen).toEqual(["The page.", "The page.", undefined, undefined]);
});

it("lists the young entries for a sub-agent, with secrets masked", async () => {
  const { ran, send, clock, read } = session();
  await ran(SEARCH);
  clock.now += 31 * MINUTE;
  await ran(FETCH, "The page.");
  const { additionalContext } = (await send("SubagentStart", { agent_id: "a" })).hookSpecificOutput;
  expect(additionalContext).not.toMatch(/zod|hunter/);
  expect(read(String(/^- WebFetch .*docs\.example.* ago: (.*)$/m.exec(additionalContext)?.[1]))).toContain(
    "\nThe page.\n",
  );
});

it("lets a group be switched off, and names one that can never apply", async () => {
  const { attempt, ran, send } = session({
    workflow: { cache: { docs: { enabled: false }, doc: { ttl: "1h" } }, caps: { search: { enabled: false } } },
  });
  await ran(SEARCH);
  expect(await attempt(SEARCH)).toEqual({});
  expect((await send("SessionStart", {})).systemMessage).toContain('"workflow.cache.doc" does nothing');
});

it("does not take Kimi's echo of a served reply for a failure", () => {
  const echo = { hook_event_name: "PostToolUseFailure", ...SEARCH, error: { message: "[CACHED] This is no error" } };
  expect(adapterFor("kimi").parse(echo)).toBeNull();
});

it.each(ADAPTERS)("$id carries a served reply or a new input only if it says so, and never allows", (adapter) => {
  const event: HookEvent = { kind: "before-tool", sessionId: "s", cwd: ".", call: { actions: [], canWrite: true } };
  const pass = adapter.render({}, event).stdout;
  for (const [answer, isCarried] of [
    [{ servedReply: "marker" }, adapter.can.servesReplies],
    [{ newInput: { marker: 1 } }, adapter.can.rewritesInput],
  ] as const) {
    const { stdout } = adapter.render(answer, event);
    expect(stdout).toEqual(isCarried ? expect.stringContaining("marker") : pass);
    expect(stdout).not.toMatch(/allow|approve/);
  }
});

it.each([
  [{ url: "https://docs.example/a?token=hunter2hunter2&page=2" }, false],
  [{ url: "https://me:hunter2hunter2@docs.example/a" }, false],
  [{ url: "https://docs.example/a", headers: { apiKey: "hunter2hunter2" } }, false],
  [{ url: "https://docs.example/tokens?page=2", prompt: "How is a token refreshed?", tokens: 100_000 }, true],
])("keeps no credential: %j is kept: %s", async (tool_input, isKept) => {
  const { root, ran } = session();
  await ran({ tool_name: "WebFetch", tool_input });
  expect(fs.existsSync(path.join(root, ".checkrein/local/responses"))).toBe(isKept);
});
