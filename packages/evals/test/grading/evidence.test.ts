import path from "node:path";
import { describe, expect, it } from "vitest";
import * as evidence from "../../src/evidence/index.js";
import { call, progress, result, storedRun } from "./runs.js";

describe("the helpers for predicates", () => {
  const events = [
    call("Bash", "1", { command: "ls" }),
    result("Bash", "1"),
    call("Read", "2", { path: "a" }, "task"),
    result("Read", "2", { parentToolUseId: "task", isError: true }),
    call("Write", "3"),
    result("Edit", "4"),
    progress("tool-call", { input: {} }),
    progress("tool-result", "text"),
  ];

  it.each([[events], [{ events }]])("take a run or its events", (source) => {
    expect(evidence.toolCalls(source, "main").map(({ name }) => name)).toEqual(["Bash", "Write"]);
    expect(evidence.subagentToolCalls(source)).toMatchObject([{ name: "Read" }]);
    expect(evidence.toolCallInputs(source)).toEqual(['{"command":"ls"}', '{"path":"a"}', "{}"]);
    expect(evidence.toolResults(source, "Edit")).toMatchObject([{ toolUseId: "4" }]);
    expect(evidence.toolInvocations(source, "Read")).toMatchObject([
      { call: { name: "Read" }, result: { isError: true } },
    ]);
  });

  it("count every tool event once", () => {
    expect(evidence.toolOutcomesOf(events)).toEqual({
      reportedCalls: 4,
      total: 3,
      succeeded: 1,
      failed: 1,
      unresolved: 1,
      unmatchedResults: 1,
      malformedEvents: 2,
    });
  });

  it.each([
    [{ structuredContent: { a: 1 }, text: "2" }, { a: 1 }],
    [{ content: [{ type: "text", text: "[1]" }] }, [1]],
    [{ content: '"a"' }, "a"],
    [{ content: { a: 1 } }, { a: 1 }],
    [{ content: [], text: "null" }, null],
    [{ text: "prose" }, undefined],
  ])("read the value of %j", (given, value) => {
    expect(evidence.toolResultValue(given)).toEqual(value);
  });

  it("read a file, or say why not", async () => {
    const { run, workspace } = storedRun({ files: { "a.txt": "four" } });
    expect(await evidence.readRunArtifactText(run, "a.txt", { maxBytes: 4 })).toBe("four");
    await expect(evidence.readRunArtifactText(run, "a.txt", { maxBytes: 3 })).rejects.toThrow("over the limit of 3");
    await expect(evidence.readRunArtifactText(run, "x")).rejects.toThrow("x not found");
    await expect(evidence.readRunArtifactText(run, "../events.jsonl")).rejects.toThrow("outside its root");
    const target = path.join(workspace, "a.txt");
    const found = { target, root: workspace, artifact: { path: "a.txt" }, stats: { size: 4 } };
    expect(await evidence.inspectRunArtifact(run, "a.txt")).toMatchObject(found);
    const absent = { target: path.join(workspace, "x"), root: workspace, issue: "x not found" };
    expect(await evidence.inspectRunArtifact(run, "x")).toEqual(absent);
  });

  it("find a file that the index puts in the run's folder", async () => {
    const { run } = storedRun();
    const artifacts = [{ path: "events.jsonl", root: "cwd" as const, size: 0 }];
    expect(await evidence.readRunArtifactText({ ...run, artifacts }, "events.jsonl")).toBe("");
  });
});
