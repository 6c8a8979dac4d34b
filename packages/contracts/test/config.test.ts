import { expect, it } from "vitest";
import { configJsonSchema, parseConfig } from "../src/config.js";

const ruleIds = ["install/system", "git/reset"];

it("has defaults", () => {
  expect(parseConfig(undefined)).toMatchObject({
    strict: false,
    checks: [],
    rules: {},
    stop: { maxBlocks: 3, timeoutMs: 540_000 },
  });
  expect(parseConfig("{}")).toEqual(parseConfig(undefined));
});

it("reads the workflow rules however their key is spelt, and suggests it", () => {
  expect(parseConfig(String.raw`{ "\u0077orkflow": {} }`)).toEqual(parseConfig('{ "workflow": {} }'));
  expect(() => parseConfig('{ "workflw": {} }')).toThrow(/Did you mean "workflow"/);
});

it("reads comments, trailing commas, CRLF and a BOM", () => {
  const text = `\uFEFF{ // ours
    "extends": ["strict"],
    "checks": { "test": "npm test", "lint": { "run": "a", "changed": "b {file}", "timeout": "1.5m", "when": "ci", }, },
    "rules": { "install/system": "off", "team/own-rule": "ask" },
    "stop": { "maxBlocks": 5, "timeout": "90s" },
  }`;
  expect(parseConfig(text.replaceAll("\n", "\r\n"), { ruleIds })).toEqual({
    ...parseConfig(undefined),
    strict: true,
    checks: [
      { name: "test", run: "npm test", when: "stop" },
      { name: "lint", run: "a", changed: "b {file}", timeoutMs: 90_000, when: "ci" },
    ],
    rules: { "install/system": "off", "team/own-rule": "ask" },
    stop: { maxBlocks: 5, timeoutMs: 90_000, insist: false },
  });
});

it.each([
  ["", "1:1: the file is empty"],
  ['{ "guards": [{ "id": "a", "level": "ask", "message": "No." }] }', 'a rule with "program", "args" or "paths"'],
  ['{ "guards": [{ "id": "git/reset", "level": "ask", "message": "No.", "args": "a" }] }', "already the id"],
  ['{ "extensions": "a.ts" }', '"extensions" must be a list'],
  ["[]", "the file must be an object"],
  ['{\n  "cheks": {}\n}', '2:3: "cheks" is not a known key. Did you mean "checks"?'],
  [
    '{ "checks": { "a": { "run": "x", "timout": "1s" } } }',
    '"checks.a.timout" is not a known key. Did you mean "timeout"?',
  ],
  [
    '{ "checks": { "a": { "run": "x", "timeout": 10 } } }',
    '"checks.a.timeout" must be a duration such as "90s" or "2m", but is 10.',
  ],
  ['{ "checks": { "a": { "run": "x", "timeout": "0s" } } }', "must be longer than zero"],
  ['{ "checks": { "a": { "changed": "x" } } }', '"checks.a.run" is missing'],
  ['{ "checks": { "a": 5 } }', '"checks.a" must be a shell command'],
  ['{ "checks": { "a": " " } }', '"checks.a" must be a shell command'],
  ['{ "checks": { "a b": "x" } }', "must be named with a letter"],
  ['{ "checks": { "__proto__": "x" } }', "__proto__"],
  ['{ "checks": { "a": "x", "a": "y" } }', '"a" is set twice'],
  ['{ "rules": { "git/reset": "warn" } }', 'must be "off", "inform", "ask" or "block", but is "warn"'],
  ['{ "rules": { "git/rest": "off" } }', '"git/rest" is not a known rule. Did you mean "git/reset"?'],
  ['{ "rules": { "instal/system": "off" } }', 'Did you mean "install/system"?'],
  ['{ "extends": ["strcit"] }', '"extends[0]" must be "strict"'],
  ['{ "version": 2 }', "needs a newer checkrein"],
  ['{ "stop": { "timeout": "1h" } }', 'must be at most "9m"'],
  ['{ "checks": { "a": "x" }', "close brace expected at the end of the file"],
  ["{ “checks”: {} }", "1:3: this is not valid JSON"],
  ["[".repeat(100_000), "nested too deeply"],
])("explains fault %#", (text, message) => {
  expect(() => parseConfig(text, { ruleIds })).toThrow(/^checkrein\.config\.json:\d+:\d+: /);
  expect(() => parseConfig(text, { ruleIds })).toThrow(message);
});

it("has a JSON Schema that rejects unknown keys", () => {
  expect(configJsonSchema()).toMatchObject({ additionalProperties: false, properties: { checks: { type: "object" } } });
});
