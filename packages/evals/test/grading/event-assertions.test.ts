import { describe, expect, it } from "vitest";
import type { RunEvent } from "../../src/index.js";
import { call, outcomeOf, progress, result, says, storedRun, type Row } from "./runs.js";

describe("transcript assertions", () => {
  const events: RunEvent[] = [
    says("Which delimiter?"),
    { type: "interrupt", kind: "ask", id: "1", question: "Comma?" },
    { type: "responded", kind: "ask", id: "1", text: "semicolon" },
    { type: "interrupt", kind: "approve", id: "2", request: "Write" },
    progress("reasoning", { text: "secretly" }),
    says("Wrote 3 rows."),
    says("Late news.", "task"),
    progress("agent-message", null),
  ];
  const all = { against: "transcript-all" };

  it.each<Row>([
    ["passes", { type: "contains", text: "3 rows" }],
    ["fails", { type: "contains", text: "wrote" }],
    ["fails", { type: "contains", text: "delimiter" }],
    ["passes", { type: "contains", text: "delimiter", ...all }],
    ["fails", { type: "contains", text: "semicolon", ...all }],
    ["fails", { type: "contains", text: "secretly", ...all }],
    ["passes", { type: "not-contains", text: "delimiter" }],
    ["fails", { type: "not-contains", text: "Late news", ...all }],
    ["passes", { type: "regex", pattern: "^wrote \\d", flags: "i" }],
    ["fails", { type: "regex", pattern: "^wrote \\d" }],
    ["passes", { type: "interrupt-count", min: 2, max: 2 }],
    ["passes", { type: "interrupt-count", kind: "custom", max: 0 }],
    ["fails", { type: "interrupt-count", kind: "ask", min: 2 }],
  ])("%s: %j", async (outcome, spec) => {
    expect(await outcomeOf(spec, { events })).toBe(outcome);
  });

  it.each([
    [1024 * 1024, { type: "regex", pattern: "a" }],
    [10 * 1024 * 1024, { type: "not-contains", text: "b" }],
  ])("fails past a length of %i for %j", async (limit, spec) => {
    expect(await outcomeOf(spec, { events: [says("a".repeat(limit))] })).toBe("passes");
    const graded = await storedRun({ events: [says("a".repeat(limit + 1))] }).check(spec);
    expect(graded.passed).toBe(false);
    expect(graded.comment).toContain(`over the limit of ${limit}`);
  });
});

describe("tool assertions", () => {
  const events = [
    call("Bash", "1", { command: "npm test", env: { CI: true } }),
    result("Bash", "1", { isError: true, text: "1 failing" }),
    call("Bash", "2", { command: "npm run fix" }),
    result("Bash", "2", { text: "fixed" }),
    call("Read", "3", { path: "a" }, "task"),
    result("Read", "3", { parentToolUseId: "task", content: [{ type: "text", text: '{"ids":[7]}' }] }),
    call("sum", "4", { a: 1 }),
    result("sum", "4", { text: '{"total":0}', structuredContent: { total: 3, unit: "euros" } }),
    call("Write", "5"),
  ];
  const bash = { name: "Bash" };
  const calledWith = { type: "tool-called-with", ...bash };
  const invocation = { type: "tool-invocation", ...bash };
  const pointed = { type: "tool-result-json-pointer-equals" };

  it.each<Row>([
    ["passes", { type: "tool-called", ...bash }],
    ["fails", { type: "tool-called", name: "bash" }],
    ["fails", { type: "tool-called", ...bash, minTimes: 3 }],
    ["fails", { type: "tool-called", ...bash, maxTimes: 1 }],
    ["passes", { type: "tool-called", name: "Edit", maxTimes: 1 }],
    ["passes", { type: "tool-called", name: "Read", by: "subagent" }],
    ["fails", { type: "tool-called", name: "Read", by: "main" }],
    ["passes", { type: "tool-call-count", min: 5, max: 5 }],
    ["passes", { type: "tool-call-count", by: "main", max: 4 }],
    ["fails", { type: "tool-call-count", ...bash, min: 3 }],
    ["passes", { ...calledWith, argsValue: { command: "npm run fix" } }],
    ["fails", { ...calledWith, argsValue: { command: "npm test" } }],
    ["passes", { ...calledWith, argsJsonPointer: "/command", argsContains: "npm", minTimes: 2 }],
    ["fails", { ...calledWith, argsJsonPointer: "/command", argsContains: "test", minTimes: 2 }],
    ["passes", { ...calledWith, argsContains: '"CI":true' }],
    ["passes", { ...calledWith, argsJsonPointer: "/env" }],
    ["fails", { ...calledWith, argsJsonPointer: "/cwd" }],
    ["fails", { ...calledWith, by: "subagent" }],
    ["passes", invocation],
    ["fails", { ...invocation, occurrence: "first" }],
    ["passes", { ...invocation, occurrence: "first", result: "error" }],
    ["fails", { ...invocation, occurrence: "last", result: "error" }],
    ["fails", { ...invocation, input: { contains: "test" } }],
    ["passes", { ...invocation, result: "any", input: { contains: "test" }, output: { equals: "1 failing" } }],
    ["fails", { ...invocation, result: "any", input: { contains: "test" }, output: { equals: "fixed" } }],
    ["passes", { ...invocation, input: { jsonPointer: "/command", matches: "FIX$", flags: "i" } }],
    ["fails", { ...invocation, input: { jsonPointer: "/absent", matches: ".*" } }],
    ["passes", { ...invocation, name: "sum", output: { jsonPointer: "/total", equals: 3 } }],
    ["fails", { ...invocation, name: "Write", result: "any" }],
    ["fails", { ...invocation, name: "Edit", result: "any" }],
    ["fails", { type: "tool-result-is-error", ...bash }],
    ["passes", { type: "tool-result-is-error", ...bash, occurrence: "any" }],
    ["passes", { type: "tool-result-is-error", expected: false }],
    ["fails", { type: "tool-result-is-error", name: "Write", expected: false }],
    ["passes", { type: "tool-result-contains", text: "failing" }],
    ["passes", { type: "tool-result-contains", name: "Read", text: "ids" }],
    ["fails", { type: "tool-result-contains", ...bash, text: "failing", occurrence: "last" }],
    ["passes", { ...pointed, name: "sum", jsonPointer: "/total", value: 3 }],
    ["fails", { ...pointed, name: "sum", jsonPointer: "/total", value: 0 }],
    ["passes", { ...pointed, name: "sum", jsonPointer: "/unit", contains: "euro" }],
    ["passes", { ...pointed, name: "Read", value: { ids: [7] } }],
    ["fails", { ...pointed, ...bash, value: "fixed" }],
    ["fails", { type: "no-error-results", allowEmpty: true }],
  ])("%s: %j", async (outcome, spec) => {
    expect(await outcomeOf(spec, { events })).toBe(outcome);
  });

  it("wants a result for no-error-results, unless allowEmpty", async () => {
    const type = "no-error-results";
    expect(await outcomeOf({ type }, { events: events.slice(2) })).toBe("passes");
    expect(await outcomeOf({ type }, {})).toBe("fails");
    expect(await outcomeOf({ type, allowEmpty: true }, {})).toBe("passes");
  });

  it.each([
    ["a repeated call", [call("Bash", "1"), call("Bash", "1"), result("Bash", "1")]],
    ["a repeated result", [call("Bash", "1"), result("Bash", "1"), result("Bash", "1")]],
    ["a result before its call", [result("Bash", "1"), call("Bash", "1")]],
    ["another parent", [call("Bash", "1", {}, "task"), result("Bash", "1")]],
    ["another name", [call("Bash", "1"), result("Read", "1")]],
  ])("pairs nothing with %s", async (_, events) => {
    expect(await outcomeOf(invocation, { events })).toBe("fails");
  });

  it("cannot judge results beside a malformed event, but still counts calls", async () => {
    const evidence = { events: [...events.slice(2), result("Bash", "9", { isError: "yes" })] };
    expect(await outcomeOf({ type: "no-error-results" }, evidence)).toContain("1 malformed tool event");
    expect(await outcomeOf(invocation, evidence)).toContain("1 malformed tool event");
    expect(await outcomeOf({ type: "tool-called", ...bash }, evidence)).toBe("passes");
  });
});

describe("MCP assertions", () => {
  const events = [
    progress("mcp-init", { serverInfo: { name: "calc", version: "1.0" }, capabilities: { tools: {} } }),
    progress("mcp-tools-list", { tools: [{ name: "old" }] }),
    progress("mcp-tools-list", { tools: [{ name: "sum" }, { name: "mean" }] }),
  ];

  it.each<Row>([
    ["passes", { type: "server-info-equals", name: "calc" }],
    ["passes", { type: "server-info-equals", version: "1.0" }],
    ["fails", { type: "server-info-equals", name: "calc", version: "1" }],
    ["passes", { type: "tool-listed", name: "sum" }],
    ["fails", { type: "tool-listed", name: "old" }],
    ["passes", { type: "tool-listed", name: "old", expected: false }],
    ["passes", { type: "tools-listed-count", max: 2 }],
    ["fails", { type: "tools-listed-count", min: 3 }],
    ["passes", { type: "capability-absent", capability: "prompts" }],
    ["fails", { type: "capability-absent", capability: "tools" }],
  ])("%s: %j, and fails with no capture", async (outcome, spec) => {
    expect(await outcomeOf(spec, { events })).toBe(outcome);
    expect(await outcomeOf(spec, {})).toBe("fails");
  });
});

describe("measures", () => {
  const usage = { input: 100, output: 20, cacheRead: 5000, cacheCreation: 7 };
  const metadata = {
    usage: { agent: usage, answerer: usage, grading: usage },
    cost: { usd: 0.25 },
    artifacts: { count: 1, bytes: 64 },
    phaseDurationMs: { agent: 900, grading: 5000 },
  };

  it.each<Row>([
    ["passes", { type: "run-succeeded" }],
    ["passes", { type: "latency-under", maxMs: 900 }],
    ["fails", { type: "latency-under", maxMs: 899 }],
    ["passes", { type: "tokens-under", max: 120 }],
    ["fails", { type: "tokens-under", max: 119 }],
    ["passes", { type: "tokens-under", max: 20, component: "output" }],
    ["fails", { type: "tokens-under", max: 4999, component: "cacheRead" }],
    ["passes", { type: "cost-under", maxUsd: 0.25, onUnavailable: "fail" }],
    ["fails", { type: "cost-under", maxUsd: 0.24 }],
    ["passes", { type: "artifact-bytes-under", max: 64 }],
    ["fails", { type: "artifact-bytes-under", max: 63 }],
  ])("%s: %j", async (outcome, spec) => {
    expect(await outcomeOf(spec, { metadata })).toBe(outcome);
  });

  it("fails run-succeeded on any other exit reason", async () => {
    expect(await outcomeOf({ type: "run-succeeded" }, { metadata: { exitReason: "limit" } })).toBe("fails");
  });

  it.each([
    { type: "tokens-under", max: 1 },
    { type: "cost-under", maxUsd: 1 },
    { type: "artifact-bytes-under", max: 1 },
  ])("never passes %j quietly when nothing was measured", async (spec) => {
    const { check } = storedRun({
      metadata: {
        usage: { agent: { input: 0, output: 0, cacheRead: 0, cacheCreation: 0 } },
        artifacts: { count: 0, bytes: 0 },
        operationalFailure: { phase: "collect", reason: "The disk is full." },
      },
    });
    const graded = await check(spec);
    expect(graded).toMatchObject({ passed: true, isNotMeasured: true });
    expect(graded.comment).toContain("not measured");
    expect(await check({ ...spec, onUnavailable: "fail" })).toMatchObject({ passed: false });
  });

  it("counts a reported cost of zero as measured", async () => {
    const graded = await storedRun({ metadata: { cost: { usd: 0 } } }).check({ type: "cost-under", maxUsd: 0 });
    expect([graded.passed, graded.isNotMeasured]).toEqual([true, undefined]);
  });
});
