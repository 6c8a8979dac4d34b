import { createScratch } from "@checkrein/testkit";
import { afterAll, expect, it } from "vitest";
import { countLines, evaluate, evaluateFileSize, type PolicyContext } from "../src/index.js";

const lines = (amount: number) => "a;\n".repeat(amount);
const { root, remove } = createScratch({ files: { "disk.go": lines(10) }, git: "none" });
afterAll(remove);

const sized = (ctx: Partial<PolicyContext>) =>
  evaluate({ tool: "Edit", filePath: "a.go", cwd: root, maxLines: 10, ...ctx });
const grow = { oldString: "a;", content: "a;\nb;" };

it("counts lines, to which a final newline adds none", () => {
  expect(["", "a", "a\n", "a\r\nb", "a\n\n"].map(countLines)).toEqual([0, 1, 1, 2, 2]);
});

it("compares a length with a limit", () => {
  expect(evaluateFileSize(100)).toEqual({ ok: true, lines: 100, max: 100, message: null });
  expect(evaluateFileSize(6, 5)).toEqual({ ok: false, lines: 6, max: 5, message: expect.stringContaining("6 lines") });
});

it.each<[Partial<PolicyContext>, string, number]>([
  [{ tool: "Write", content: lines(11) }, "deny", 11],
  [{ tool: "Write", content: lines(10), existingLines: 50 }, "allow", 10],
  [{ ...grow, existingContent: lines(10) }, "deny", 11],
  [{ ...grow, existingContent: lines(6), isReplaceAll: true }, "deny", 12],
  [{ ...grow, existingLines: 10 }, "deny", 11],
  [{ ...grow, filePath: "disk.go" }, "deny", 11],
  [{ oldString: "a;\n", content: "", existingContent: lines(50) }, "allow", 49],
  [{ content: "b;", existingLines: 50 }, "deny", 50],
])("`maxLines` judges %j", (ctx, decision, length) => {
  expect(sized(ctx)).toMatchObject({ decision, meta: { framework: "go", lines: length, max: 10 } });
});

it.each([{ maxLines: undefined }, { filePath: "a.md" }, { agentType: "Explore" }, { tool: "Read" }])(
  "the size rule does not apply with %j",
  (ctx) => {
    expect(sized({ tool: "Write", content: lines(500), ...ctx })).toEqual({ decision: "allow", message: null });
  },
);
