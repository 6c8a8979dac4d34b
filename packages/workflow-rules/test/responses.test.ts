import fs from "node:fs";
import path from "node:path";
import { parseConfig } from "@checkrein/contracts/config";
import { createScratch } from "@checkrein/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { cacheKey, cacheLookup, cacheStore, cachedCallAt, capVerbosity, compactMarkdown } from "../src/index.js";

const HOUR = 3_600_000;
const DOCS = "mcp__context7__query-docs";

describe("compactMarkdown", () => {
  it.each([
    ["a &amp;lt; b &#65;&#x1F600; &nope; &#9999999; &#0;", "a &lt; b A😀 &nope; &#9999999; &#0;"],
    [
      "\r\n[Skip to content](#main)\r\n# Title  \r\n\r\n\r\n\r\nText\r\n© 2026 Acme. All rights reserved.\r\n",
      "# Title\n\nText",
    ],
    ["Write `&amp;` for &amp;", "Write `&amp;` for &"],
    ["````md\n```\n&amp;\n\n\nBack to top\n````\n&amp;", "````md\n```\n&amp;\n\n\nBack to top\n````\n&"],
    ["Browsers accept cookies by default.", "Browsers accept cookies by default."],
  ])("turns %j into %j", (text, compacted) => {
    expect(compactMarkdown(text)).toBe(compacted);
  });

  it.each(["a line\n".repeat(3000).trimEnd(), `x\n${"😀".repeat(9000)}`])(
    "cuts a long reply, and says by how much",
    (text) => {
      const compacted = compactMarkdown(text);
      const [, kept = "", missing] = /^([^]*)\n\[(\d+) more characters cut]$/.exec(compacted) ?? [];
      expect(compacted.length).toBeLessThanOrEqual(5000);
      expect(kept.length).toBeGreaterThan(4900);
      expect(kept.length + Number(missing)).toBe(text.length);
      expect(Buffer.from(kept).toString()).toBe(kept);
    },
  );
});

it.each([
  ["mcp__exa__web_search_exa", { query: "q", numResults: 10 }, { query: "q", numResults: 3 }],
  ["mcp__exa__web_search_exa", { query: "q" }, { query: "q", numResults: 3 }],
  ["mcp__plugin_pack_exa__web_search_exa", { numResults: "10" }, { numResults: "3" }],
  ["mcp__exa__get_code_context_exa", { tokensNum: 9000 }, { tokensNum: 2000 }],
  [DOCS, { tokens: 9000 }, { tokens: 2000 }],
  ["mcp__exa__web_search_exa", { numResults: 2 }, null],
  ["mcp__exa__get_code_context_exa", { tokensNum: "dynamic" }, null],
  [DOCS, { query: "q" }, null],
  ["mcp__files__delete_example", { numResults: 10 }, null],
  ["mcp__exa__web_search_exa", "text", null],
])("capVerbosity(%s, %j) is %j", (tool, input, capped) => {
  expect(capVerbosity(tool, Object.freeze(input))).toEqual(capped);
});

describe("the cache", () => {
  const call = { tool: DOCS, input: { libraryId: "/a/react", query: "use state" } };
  function stored() {
    const project = createScratch();
    onTestFinished(() => {
      project.remove();
    });
    const file = String(cacheStore(project.root, { ...call, reply: "A &amp; B", at: 0 }));
    const lookUp = (input: object, now = 1) => cacheLookup(project.root, { tool: DOCS, input }, { ttlMs: HOUR, now });
    return { ...project, file, lookUp };
  }

  it("gives a reply back until it expires, and git does not see it", () => {
    const { lookUp, git } = stored();
    expect(lookUp(call.input)).toEqual({ ...call, reply: "A & B", at: 0 });
    expect([lookUp(call.input, HOUR), lookUp(call.input, -1)]).toEqual([undefined, undefined]);
    expect(git("status", "--porcelain")).toBe("");
  });

  it("has one key whatever the order of arguments and the host's spelling", () => {
    expect(cacheKey("mcp__context7__query_docs", { query: "use state", libraryId: "/a/react" })).toBe(
      cacheKey(DOCS, call.input),
    );
    expect(cacheKey("FetchURL", { url: "u" })).toBe(cacheKey("WebFetch", { url: "u" }));
  });

  it("weakness 12: never answers with another query's page, or another library's", () => {
    const { lookUp } = stored();
    for (const other of [{ query: "use" }, { query: "use state hook" }, { libraryId: "/a/preact" }]) {
      expect(lookUp({ ...call.input, ...other })).toBeUndefined();
    }
  });

  it("takes a damaged entry for none, and refuses a newer one", () => {
    const { lookUp, file } = stored();
    const text = fs.readFileSync(file, "utf8");
    for (const damaged of [text.slice(0, 20), text.replace("react", "vue")]) {
      fs.writeFileSync(file, damaged);
      expect(lookUp(call.input)).toBeUndefined();
    }
    fs.writeFileSync(file, text.replace('"version":1', '"version":2'));
    expect(() => lookUp(call.input)).toThrow(/newer checkrein/);
  });

  it("knows the call behind an entry's path, and not behind a copy or an expired entry", () => {
    const { root, file } = stored();
    const context = { root, config: parseConfig('{ "extends": ["apex"] }'), now: HOUR };
    const copy = path.join(root, path.basename(file));
    fs.copyFileSync(file, copy);
    expect(cachedCallAt(file, context)).toMatchObject({ ...call, reply: "A & B" });
    expect(cachedCallAt(copy, context)).toBeUndefined();
    expect(cachedCallAt(file, { ...context, now: 48 * HOUR })).toBeUndefined();
  });
});

it.each([
  [{ cache: { mine: { tools: ["WebFetch", "bash"] } } }, /cache\.mine\.tools\[1]" must be a web or MCP tool/],
  [{ cache: { mine: { tools: "Read" } } }, /must be a web or MCP tool/],
  [{ caps: { mine: { max: { limit: "3" } } } }, /max\.limit" must be a whole number/],
  [{ resync: { marketplace: "../up" } }, /no slash/],
])("rejects %j", (workflow, problem) => {
  expect(() => parseConfig(JSON.stringify({ workflow }))).toThrow(problem);
});
