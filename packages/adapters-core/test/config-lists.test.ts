import { parse as parseToml } from "smol-toml";
import { describe, expect, it } from "vitest";
import { parse as parseYaml } from "yaml";
import { addWiring, hasWiring, launchFromHome, removeWiring } from "../src/wiring.js";

const hooks = {
  before: { command: launchFromHome("host", "before"), timeout: 30, fail_closed: true },
  stop: { command: launchFromHome("host", "stop"), timeout: 300 },
};
const stale = { old: { command: "node .checkrein/hook.cjs old" }, stop: { command: "node .checkrein/hook.cjs stop" } };

/** Returns the text with the wiring in it. */
function expectRoundTrip(before: string | undefined, file: Parameters<typeof addWiring>[1]) {
  const { text } = addWiring(before, file);
  expect(addWiring(text, file).text).toBe(text);
  expect([hasWiring(before ?? "", file), hasWiring(text, file)]).toEqual([false, true]);
  expect(removeWiring(text, file)).toBe(before);
  return text;
}

describe("TOML", () => {
  const file = { format: "toml-tables", path: "config.toml", hooks } as const;

  it.each([
    undefined,
    "# Only a comment",
    'model = "x" # cheap\n\n\n',
    '[providers.a]\r\nkey = "x"\r\n',
    '# Mine\n[[hooks]]\nevent = "stop"\ncommand = "say done"\n\n[later]\na = 1\n# The end\n',
  ])("goes into %j and out again", (before) => {
    const original = structuredClone(parseToml(before ?? ""));
    const ours = Object.entries(hooks).map(([event, hook]) => ({ event, ...hook }));
    const theirs = Array.isArray(original.hooks) ? original.hooks : [];
    expect(parseToml(expectRoundTrip(before, file))).toEqual({ ...original, hooks: [...theirs, ...ours] });
  });

  it("replaces stale hooks, and keeps what was added after them", () => {
    const before = `${addWiring("a = 1\n", { ...file, hooks: stale }).text}\n# Later\n[b]\nc = 2\n`;
    expect(removeWiring(addWiring(before, file).text, file)).toBe("a = 1\n\n# Later\n[b]\nc = 2\n");
  });

  it.each([
    ["hooks = []", /config\.toml has hooks in a form/],
    ["a = ", /config\.toml cannot be read/],
  ])("refuses %j", (text, message) => {
    expect(() => addWiring(text, file)).toThrow(message);
  });
});

describe("YAML", () => {
  const file = { format: "yaml-lists", path: "config.yaml", hooks } as const;

  it.each([
    undefined,
    "# Only a comment\n",
    "model: x # cheap",
    "model: x\r\nhooks: {}\r\nlast: 1\r\n",
    "hooks: {} # none yet\n",
    "hooks:\n# stop:\n#   - command: a\nlast: 1\n",
    "hooks: null\n",
    "hooks:\n    stop: []\n    other:\n    - command: a\n",
    "hooks:\n  # Mine\n  stop:\n  - command: say done # aloud\n    timeout: 5\n  before:\nlast: |\n  text\n",
    "---\nhooks:\n  stop:\n      -   command: a\n",
  ])("goes into %j and out again", (before) => {
    const original = parseYaml(before ?? "") ?? {};
    expect(parseYaml(expectRoundTrip(before, file))).toEqual({
      ...original,
      hooks: { ...original.hooks, before: [hooks.before], stop: [hooks.stop, ...(original.hooks?.stop ?? [])] },
    });
  });

  it("replaces stale hooks", () => {
    const { text } = addWiring(addWiring("a: 1\n", { ...file, hooks: stale }).text, file);
    expect(text).toBe(addWiring("a: 1\n", file).text);
  });

  it("takes out hooks that the host has written out again in its own way", () => {
    const text = "hooks:\n  stop:\n  - command: node -e\n      .checkrein/hook.cjs\n    timeout: 5\n  - command: a\n";
    expect(removeWiring(text, file)).toBe("hooks:\n  stop:\n  - command: a\n");
  });

  it.each([
    ["hooks: { stop: [] }", /config\.yaml:1:8: .*block style/],
    ["hooks:\n  - a", /"hooks" only in block style/],
    ["- a", /the file only in block style/],
    ["a: [", /config\.yaml cannot be read/],
  ])("refuses %j", (text, message) => {
    expect(() => addWiring(text, file)).toThrow(message);
  });
});
