import { expect, it } from "vitest";
import { PAIRS_FILE, readPairs, suggestPairs, type ScanOptions } from "../src/index.js";
import { paired } from "./project.js";

const LONG = "the amount must be above zero";
const throwing = (...messages: string[]) => messages.map((message) => `throw new Error("${message}");`).join("\n");

function scan(files: Record<string, string>, options: Partial<ScanOptions> = {}) {
  return suggestPairs({ root: paired({}, files).root, paths: Object.keys(files), ...options });
}

it.each([
  ["x.py", `raise ValueError(\n    "${LONG}"\n)`],
  ["x.rs", `fn f() { return Err(Error::Bad("${LONG}".into())); }`],
  ["x.rs", `fn f() { panic!("${LONG}") }`],
  ["x.go", `func f() error { return errors.New("${LONG}") }`],
  ["x.ak", `fn f() { fail @"${LONG}" }`],
  ["X.java", `throw new IllegalStateException("${LONG}");`],
  ["x.kt", `throw IllegalStateException("${LONG}")`],
  ["x.tsx", `throw new ApiError({ code: "BAD", message: \`${LONG}\` });`],
])("finds a message that %s shares", async (file, text) => {
  expect(await scan({ "web.ts": throwing(LONG), [file]: text })).toMatchObject([{ why: `both throw "${LONG}"` }]);
});

it("matches placeholders across languages", async () => {
  expect(
    await scan({
      "a.ts": "throw new Error(`no account with the id ${id} here`);",
      "b.py": 'raise KeyError(f"no account with the id {key} here")',
    }),
  ).toHaveLength(1);
});

it.each<[string, Record<string, string>]>([
  [
    "comments and logs",
    {
      "a.ts": `// ${throwing(LONG)}`,
      "b.py": `# raise E("${LONG}")\nlog.error("${LONG}")\nraise\nprint("${LONG}")`,
      "c.ts": throwing(LONG),
    },
  ],
  ["short messages", { "a.ts": throwing("not a valid amount"), "b.ts": throwing("not a valid amount") }],
  ["boilerplate", Object.fromEntries(Array.from("abcdef", (name) => [`${name}.ts`, throwing(LONG)]))],
  ["vendored and built code", { "a.ts": throwing(LONG), "vendor/b.ts": throwing(LONG), "dist/a.js": throwing(LONG) }],
  ["a claim in a string", { "a.ts": 'const a = "must match b.ts";', "b.ts": "" }],
])("leaves out %s", async (_, files) => {
  expect(await scan(files)).toEqual([]);
});

it("weighs overlapping sets of messages", async () => {
  const shared = ["bad first field", "bad second field", "bad third field"];
  const files = { "a.ts": throwing(...shared), "src/parser.ts": throwing(...shared, "bad fourth field") };
  expect(await scan(files)).toEqual([
    { id: "parser-a", source: "src/parser.ts", mirror: "a.ts", why: expect.stringContaining("overlap 0.75") },
  ]);
  expect(await scan(files, { overlap: 0.8 })).toEqual([]);
});

it.each<[Record<string, string>, object]>([
  [
    { "web/fee.ts": "// This is kept in sync\n// with chain/fee.ak.", "chain/fee.ak": "" },
    { source: "chain/fee.ak", mirror: "web/fee.ts" },
  ],
  [
    { "a.ts": 'import "./core.js";\n/** Same code as the core. */', "core.ts": "" },
    { source: "core.ts", authority: "source" },
  ],
  [
    {
      "app/a.py": '"""Rounds as the ledger does."""\nfrom . import util, ledger',
      "app/util.py": "",
      "app/ledger.py": "",
    },
    { source: "app/ledger.py", authority: "source" },
  ],
  [
    { "app/a.py": "# Must match the form.\nimport json", "app/json.py": "", "app/__init__.py": "" },
    { source: "<fill in>" },
  ],
  [
    {
      "app/x/a.py": "# Must match the form.\nfrom ..rules import LIMIT",
      "app/rules.py": "",
      "app/x/rules.py": "",
    },
    { source: "app/rules.py", why: expect.stringContaining("is a guess") },
  ],
  [{ "x/a.ts": "// Mirror of ../fee.ts", "fee.ts": "", "x/fee.ts": "" }, { source: "fee.ts" }],
  [{ "a.go": "// Mirror of the server's rule." }, { source: "<fill in>", mirror: "a.go" }],
])("follows a claim in %j", async (files, expected) => {
  expect(await scan(files)).toMatchObject([expected]);
});

it("follows imports without reading every path of the same name", async () => {
  const imports = `// Same code as the types.\n${"use super::types::Id;\n".repeat(20_000)}`;
  const { root } = paired({}, { "m7/a.rs": imports });
  const paths = ["m7/a.rs", ...Array.from({ length: 20_000 }, (_, n) => `m${n}/types.rs`)];
  // One comparison of each import with each path would outlast the test's timeout.
  expect(await suggestPairs({ root, paths })).toMatchObject([{ source: "m7/types.rs" }]);
});

it("gives entries that load as a manifest, the strongest first, and does not propose them again", async () => {
  const files = {
    "a/[id]/index.ts": "// Mirror of b/index.ts",
    "b/index.ts": "",
    "c/index.ts": throwing(LONG),
    "d/index.ts": throwing(LONG),
  };
  const suggestions = await scan(files);
  expect(suggestions.map(({ id, source }) => [id, source])).toEqual([
    ["index", "c/index.ts"],
    ["index-2", "b/index.ts"],
  ]);
  const declared = readPairs(paired({}, { [PAIRS_FILE]: JSON.stringify(suggestions) }).root);
  expect(await scan(files, { declared })).toEqual([]);
});
