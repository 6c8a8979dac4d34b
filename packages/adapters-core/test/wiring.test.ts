import fc from "fast-check";
import { parse } from "jsonc-parser";
import { describe, expect, it } from "vitest";
import { addWiring, hasWiring, removeWiring } from "../src/wiring.js";

const wire = (command: string, ...names: string[]) =>
  ({
    format: "json-groups",
    path: "settings.json",
    hooks: Object.fromEntries(names.map((name) => [name, { hooks: [{ command: `${command} ${name}` }] }])),
  }) as const;
const wiring = wire("node .checkrein/hook.cjs host", "PreToolUse", "Stop");
const theirs = '{ "hooks": [{ "type": "command", "command": "say done" }] }';
const read = (text: string) => parse(text.replace("\uFEFF", ""), [], { allowTrailingComma: true });

function expectRoundTrip(before: string | undefined) {
  const { text, displaced } = addWiring(before, wiring);
  const original = read(before ?? "") ?? {};
  expect(read(text)).toEqual({
    ...original,
    hooks: {
      ...original.hooks,
      PreToolUse: [...(original.hooks?.PreToolUse ?? []), wiring.hooks.PreToolUse],
      Stop: [...(original.hooks?.Stop ?? []), wiring.hooks.Stop],
    },
  });
  expect(addWiring(text, wiring).text).toBe(text);
  expect([hasWiring(before ?? "", wiring), hasWiring(text, wiring)]).toEqual([false, true]);
  expect(removeWiring(text, wiring, displaced)).toBe(before);
}

describe("adding and then removing restores every byte", () => {
  it.each([
    undefined,
    "",
    "{}",
    "{\n}\n",
    "// nothing yet",
    "{ /* nothing yet */ }",
    '{"model":"x"}',
    '\uFEFF{\r\n\t"model": "x"\r\n}\r\n',
    '{\n  "model": "x" // the cheap one\n}',
    '{\n  "model": "x", // a, b\n}',
    '{ "hooks": {} }',
    '{ "hooks": { "Stop": [ ] } }',
    '{ "hooks": { "Stop": [ // none\n ] } }',
    `{\n    "hooks": {\n        // ours\n        "Stop": [${theirs}]\n    },\n    "url": "http://x"\n}\n`,
  ])("%j", expectRoundTrip);

  it("in any layout", () => {
    const gap = fc.constantFrom("", " ", "\n", "\r\n\t", " // a, comment\n", "/* , */");
    const tokens = fc.constantFrom(
      ["{", '"a"', ":", "[", "1", "]", "}"],
      ["{", '"hooks"', ":", "{", "}", ",", "}"],
      ["{", '"hooks"', ":", "{", '"Stop"', ":", "[", theirs, ",", "]", ",", '"PreToolUse"', ":", "[", "]", "}", "}"],
      ["{", '"hooks"', ":", "{", '"Stop"', ":", "[", theirs, "]", "}", ",", '"b"', ":", "2", "}"],
    );
    const layout = fc.tuple(tokens, fc.array(gap, { minLength: 20, maxLength: 20 }));
    const texts = layout.map(([words, gaps]) => words.map((word, index) => word + (gaps[index] ?? "")).join(""));
    fc.assert(fc.property(texts, expectRoundTrip), { seed: 1, numRuns: 200 });
  });
});

it("writes a new file as plain two-space JSON", () => {
  const hooks = { PreToolUse: [wiring.hooks.PreToolUse], Stop: [wiring.hooks.Stop] };
  expect(addWiring(undefined, wiring).text).toBe(`${JSON.stringify({ hooks }, null, 2)}\n`);
});

it("replaces stale wiring", () => {
  const stale = addWiring(undefined, wire("node old/.checkrein/hook.cjs", "Stop", "SubagentStop")).text;
  const { text } = addWiring(stale, wiring);
  expect(text).not.toContain("old/");
  expect(read(text).hooks.Stop).toEqual([wiring.hooks.Stop]);
});

it("keeps what the user added afterwards, even inside our group", () => {
  const { text, displaced } = addWiring(undefined, wiring);
  const edited = text
    .replace(/"Stop": \[\s*\{\s*"hooks": \[/, '$& { "command": "mine" },')
    .replace("{", '{ "model": "x",');
  expect(read(removeWiring(edited, wiring, displaced) ?? "")).toEqual({
    model: "x",
    hooks: { Stop: [{ hooks: [{ command: "mine" }] }] },
  });
});

it.each([
  ['{\n  "a": 1\n  "b": 2\n}', /^settings\.json:3:3: .*comma expected/],
  ["[]", /the file must be an object/],
  ['{ "hooks": [] }', /"hooks" must be an object/],
  ['{ "hooks": { "Stop": {} } }', /"hooks\.Stop" must be an array/],
  ['{ "hooks": {}, "hooks": {} }', /"hooks" is set twice/],
])("names the fault in %j", (text, message) => {
  expect(() => addWiring(text, wiring)).toThrow(message);
});

describe("flat lists", () => {
  const ours = { command: "node .checkrein/hook.cjs host", loop_limit: null };
  const flat = { format: "json-lists", path: "hooks.json", required: { version: 1 }, hooks: { stop: ours } } as const;

  it.each([undefined, "{}", '{ "version": 1 }', '{ "version": 1, "hooks": { "stop": [{ "command": "a" }] } }'])(
    "go into %j and out again",
    (before) => {
      const { text, displaced } = addWiring(before, flat);
      expect(read(text)).toEqual({ version: 1, hooks: { stop: [...(read(before ?? "")?.hooks?.stop ?? []), ours] } });
      expect(addWiring(text, flat).text).toBe(text);
      expect(removeWiring(text, flat, displaced)).toBe(before);
    },
  );

  it("keep the version that the user's later hooks need", () => {
    const { text, displaced } = addWiring(undefined, flat);
    const edited = text.replace('"hooks": {', '$& "other": [{ "command": "a" }],');
    expect(read(removeWiring(edited, flat, displaced) ?? "")).toEqual({
      version: 1,
      hooks: { other: [{ command: "a" }] },
    });
  });
});

it("never replaces or removes a whole file that is someone else's", () => {
  const file = { format: "whole", path: "hook.cjs", content: "run('.checkrein/hook.cjs')" } as const;
  expect(() => addWiring("mine()", file)).toThrow(/hook\.cjs is not checkrein's/);
  expect([removeWiring("mine()", file), removeWiring(file.content, file)]).toEqual(["mine()", undefined]);
});
