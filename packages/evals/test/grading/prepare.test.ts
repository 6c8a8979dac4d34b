import { describe, expect, it } from "vitest";
import * as z from "zod";
import type { AssertionPlugin, AssertionSpec } from "../../src/index.js";
import { prepare } from "./runs.js";

function custom(configSchema: z.ZodType): AssertionPlugin {
  return { type: "rows", pluginVersion: 1, configSchema, evaluate: () => ({ passed: true, score: 1 }) };
}

describe("prepareAssertions", () => {
  const file = { path: "a" };
  const tool = { name: "Bash" };

  it.each<[AssertionSpec, string]>([
    [{ type: "file-exist", ...file }, '.type: "file-exist" is not a known assertion type. Did you mean "file-exists"?'],
    [{ type: "file-exists", pth: "a" }, ': "pth" is not a known field. Did you mean "path"?'],
    [{ type: "run-succeeded", wieght: 2 }, ': "wieght" is not a known field. Did you mean "weight"?'],
    [{ type: "rubric", criteria: "c", evidence: { maxEvent: 1 } }, '.evidence: "maxEvent" is not a known field. Did'],
    [{} as AssertionSpec, ".type: this is missing"],
    [{ type: "file-exists" }, ".path: this is missing"],
    [{ type: "run-succeeded", weight: 0 }, ".weight: "],
    [{ type: "run-succeeded", threshold: 1.1 }, ".threshold: "],
    [{ type: "file-exists", path: "../a" }, ".path: this must be a relative path"],
    [{ type: "file-exists", path: "a\\..\\..\\b" }, ".path: this must be a relative path"],
    [{ type: "file-exists", path: "/a" }, ".path: this must be a relative path"],
    [{ type: "glob-count", glob: "../*", min: 1 }, ".glob: this must be a relative path"],
    [{ type: "command-exits-zero", command: "true", cwd: ".." }, ".cwd: this must be a relative path"],
    [{ type: "file-matches", ...file, pattern: "(" }, ".pattern: Invalid regular expression"],
    [{ type: "regex", pattern: "a", flags: "q" }, ".pattern: Invalid flags"],
    [{ type: "regex", pattern: "a".repeat(2001) }, ".pattern: a pattern may have at most 2000"],
    [{ type: "file-regex-set", ...file, patterns: ["a", "["], mode: "all" }, ".patterns[1]: Invalid regular"],
    [{ type: "file-regex-set", ...file, patterns: [], mode: "all" }, ".patterns: "],
    [{ type: "file-regex-count", ...file, pattern: "a", min: 0 }, ': "min: 0" alone'],
    [{ type: "file-regex-count", ...file, pattern: "a*", min: 1 }, ".pattern: this matches the empty string"],
    [{ type: "interrupt-count" }, ': give "min", "max" or both'],
    [{ type: "tool-call-count", min: 2, max: 1 }, ': "min" must not be above'],
    [{ type: "tool-called", ...tool, minTimes: 2, maxTimes: 1 }, ': "minTimes" must not be above'],
    [{ type: "json-pointer-equals", ...file, pointer: "a/b", value: 1 }, ".pointer: this must be a JSON pointer"],
    [{ type: "json-pointer-equals", ...file, pointer: "/~2", value: 1 }, ".pointer: this must be a JSON pointer"],
    [{ type: "json-path-equals", ...file, pointer: "$..a[*]", value: 1 }, ".pointer: this must be a JSON pointer"],
    [{ type: "json-pointer-equals", ...file, pointer: "" }, ".value: "],
    [{ type: "contains", text: "" }, ".text: this must not be empty"],
    [{ type: "tool-called-with", ...tool, argsValue: null, argsContains: "a" }, ': give "argsValue" or'],
    [{ type: "tool-invocation", ...tool, input: {} }, ".input: give exactly one"],
    [{ type: "tool-invocation", ...tool, output: { contains: "a", flags: "i" } }, '.output: "flags" goes only with'],
    [{ type: "tool-result-json-pointer-equals", ...tool }, ": give exactly one"],
    [{ type: "server-info-equals" }, ': give "name", "version" or both'],
    [{ type: "predicate" }, ".fn: "],
    [{ type: "rubric", criteria: "c".repeat(8001) }, ".criteria: "],
  ])("refuses number %#", (spec, problem) => {
    expect(() => prepare([spec])).toThrow(`a.case.ts: assertions[0]${problem}`);
  });

  it("gives default ids by position, and refuses one that is taken", () => {
    const type = "run-succeeded";
    expect(prepare([{ type, id: "ok" }, { type }]).map(({ id }) => id)).toEqual(["ok", "run-succeeded:2"]);
    expect(() => prepare([{ type, id: "run-succeeded:2" }, { type }])).toThrow("assertions[1].id: ");
  });

  it("reports every bad assertion at once", () => {
    expect(() => prepare([{ type: "nope" }, { type: "run-succeeded" }, { type: "regex" }])).toThrow(
      /assertions\[0\].*\n.*assertions\[2\]/,
    );
  });

  const shape = { type: z.literal("rows"), rows: z.number().default(3) };
  it.each([
    ["strict", z.strictObject(shape)],
    ["plain", z.object(shape)],
    ["transformed", z.object(shape).transform((config) => config)],
  ])("keeps the shared fields from a %s custom schema, and refuses a typo", (_, schema) => {
    const [prepared] = prepare([{ type: "rows", id: "r", name: "Rows", weight: 2, threshold: 1 }], [custom(schema)]);
    expect(prepared).toMatchObject({ id: "r", name: "Rows", weight: 2, threshold: 1 });
    expect(prepared?.config).toEqual({ type: "rows", rows: 3 });
    expect(() => prepare([{ type: "rows", row: 1 }], [custom(schema)])).toThrow('Did you mean "rows"?');
  });

  it("gives a custom schema the shared fields that it declares, and any field if it is loose", () => {
    const plugin = custom(z.looseObject({ ...shape, threshold: z.number() }));
    const [prepared] = prepare([{ type: "rows", threshold: 0.5, weight: 2, more: 1 }], [plugin]);
    expect(prepared?.config).toEqual({ type: "rows", rows: 3, threshold: 0.5, more: 1 });
  });
});
