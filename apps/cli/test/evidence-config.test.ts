import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { parseConfig } from "@checkrein/contracts/config";
import { RULES } from "@checkrein/policy-core";
import { APEX, APEX_LEVELS } from "@checkrein/workflow-rules";
import { expect, it } from "vitest";
import { loadConfig } from "../src/exports/index.js";
import { ruled } from "./evidence-session.js";
import { BIN, governed, scratch } from "./harness.js";

const load = (config: object) =>
  loadConfig(scratch({ files: { "checkrein.config.json": JSON.stringify(config, null, 2) } }).root);
const read = { read: "a.md" };
const gating = (id: string, tools: string, require: object) => ({ id, before: { tools }, require });

it.each([
  [
    ruled(read, { before: { tools: ["Wrte"] } }),
    /"workflow.evidence\[0].before.tools\[0]" must be a kind of tool, such as "Write"/,
  ],
  [ruled({ tool: "Search" }), /require.tool" must be a kind of tool, such as "WebSearch"/],
  [ruled({ anyOf: [] }), /anyOf" must be a list of at least one requirement/],
  [ruled({}), /must be an object with exactly one of allOf/],
  [ruled({ ...read, agent: "a" }), /exactly one of/],
  [
    ruled({ allOf: [{ reed: "a.md" }] }),
    /"workflow.evidence\[0].require.allOf\[0].reed" is not a known key. Did you mean "read"/,
  ],
  [ruled(read, { within: "0s" }), /within" must be a duration/],
  [ruled(read, { within: 10 }), /within" must be a duration such as "10m".*but is 10/],
  [ruled({ ...read, count: 2 }), /can never be satisfied: it counts 2 files/],
  [ruled({ ...read, minReply: 2 }), /"minReply" goes with agent/],
  [ruled({ stage: "one" }), /can never be satisfied: no stage "one"/],
  [ruled(read, { before: {} }), /selects no call/],
  [ruled(read, { before: { tools: "Write", command: "rm" } }), /only "Bash" has a command/],
  [ruled(read, { before: { content: "(" } }), /must be a valid regular expression/],
  [ruled(read, { before: { frameworks: "raect" } }), /must be one of: react/],
  [ruled({ receipt: "test" }, { before: { tools: "Bash" } }), /"team\/rule" can never be satisfied/],
  [
    { workflow: { evidence: [gating("a", "Agent", { tool: "Grep" }), gating("b", "Grep", { agent: "x" })] } },
    /"a" can never be satisfied/,
  ],
  [{ workflow: { evidence: [gating("a", "Agent", read), gating("a", "Grep", read)] } }, /"a" is already the id/],
  [ruled({ allOf: [read], since: "Bash" }), /"since" goes with read/],
  [ruled({ run: "npm run lint && npm test" }), /require.run": it can never be satisfied: name one command/],
  [ruled(read, { before: { command: "make | tee" } }), /"command" names one command/],
  [ruled({ anyOf: [read, { skill: "sql" }] }), /anyOf\[1].skill": .* "workflow.references.skillFolders"/],
  [ruled(read, { id: "git/force-push", level: "off" }), /"git\/force-push" is already the id/],
  [{ workflow: { reminders: [{ id: "a", at: "edit", prompt: "x", message: "Hm." }] } }, /"prompt" goes with "at"/],
  [{ workflow: { codeFiles: [".ts"] } }, /codeFiles\[0]" must be an extension such as "ts", .* no dot/],
  [{ workflow: { ignoredFolders: ["src/gen"] } }, /ignoredFolders\[0]" must be a folder's name, with no slash/],
  [{ rules: { "prd/owner": "ask", "prd/unfinshed": "off" } }, /Did you mean "prd\/unfinished"/],
  [{ extends: ["apex"], rules: { "apex/freshnes": "off" } }, /Did you mean "apex\/freshness"/],
  [{ rules: { "apex/freshness": "block" } }, /Add "extends": \["apex"]/],
])("refuses %j, naming the place", (config, message) => {
  expect(() => load(config)).toThrow(message);
  expect(() => load(config)).toThrow(/^checkrein.config.json:\d+:\d+: /);
});

it.each([
  ruled({ anyOf: [{ receipt: "test" }, read] }, { before: { tools: "Bash" } }),
  ruled({ agent: "planner" }, { before: { tools: "Agent" } }),
  { rules: { "workflow/no-deploy": "ask" } },
  { rules: { "api/design": "ask" } },
  { ...ruled({ skill: "sql" }), extends: ["apex"] },
  ruled({ run: "sh -c 'a && b'" }),
])("accepts %j", (config) => {
  expect(load(config).checks).toEqual([]);
});

it("has a preset that is a valid config, with a level for each of its rules and no others", () => {
  expect(parseConfig(JSON.stringify({ workflow: APEX })).workflow).toEqual(APEX);
  const ids = new Set(JSON.stringify(APEX).match(/(?<="id":")[^"]+/g));
  const levelled = Object.keys(APEX_LEVELS).filter(
    (id) => !id.startsWith("workflow/") && !RULES.some((rule) => rule.id === id),
  );
  expect(new Set(levelled)).toEqual(ids);
});

it("loads no workflow code for a project that has not opted in", () => {
  const cachesAfter = (config: object) => {
    const project = governed({ config });
    project.session().start().shell("true").write("notes.md", "a");
    const stamp = fs.readFileSync(path.join(path.dirname(BIN), "workflow.cjs"), "utf8").slice(-16);
    return fs
      .readdirSync(path.join(project.home, ".local/state/checkrein/cache"))
      .filter((name) => name.startsWith(stamp));
  };
  expect(cachesAfter({})).toEqual([]);
  expect(cachesAfter({ extends: ["apex"] })).not.toEqual([]);
  for (const bundle of ["before-tool.cjs", "hook.cjs"]) {
    expect(fs.readFileSync(path.join(path.dirname(BIN), bundle), "utf8")).not.toContain("Evidence needed first");
  }
});

it("weakness 14: parallel hooks lose no record, and share one budget", async () => {
  const project = scratch({
    files: { "checkrein.config.json": JSON.stringify(ruled({ read: "docs/*", count: 9 }, { skipsTrivial: true })) },
  });
  const inParallel = (hook_event_name: string, tool_name: string, inputOf: (index: number) => object) =>
    Promise.all(
      Array.from({ length: 8 }, (_, index) => {
        const child = spawn(process.execPath, [BIN, "hook", "claude-code"], { cwd: project.root, env: project.env });
        const call = { hook_event_name, tool_name, tool_input: inputOf(index), tool_use_id: `${tool_name}-${index}` };
        child.stdin.end(JSON.stringify({ session_id: "s", cwd: project.root, ...call }));
        return text(child.stdout);
      }),
    );
  await inParallel("PostToolUse", "Read", (index) => ({ file_path: `docs/${index}.md` }));
  const replies = await inParallel("PreToolUse", "Edit", (index) => ({
    file_path: `db/${index}.sql`,
    new_string: "a",
  }));
  expect(replies.filter(Boolean)).toEqual(Array.from({ length: 4 }, () => expect.stringContaining("8 of 9 so far")));
});

it("has doctor name a file to read, or a folder of references, that is not there", () => {
  const project = governed({ config: ruled({ read: "docs/gone.md" }, {}, { references: { folders: ["refs"] } }) });
  const { exit, stdout } = project.cli("doctor");
  expect(stdout).toMatch(/docs\/gone.md[^]*refs/);
  expect(exit).toBe(1);
});
