import path from "node:path";
import { expect, it } from "vitest";
import { gate, handleHook, trackFile } from "../src/exports/index.js";
import { capVerbosity, evaluateApex, freshnessGate } from "../src/exports/policy.js";
import { activityFor, recordActivity } from "../src/exports/runtime.js";
import * as tracking from "../src/exports/workflow-rules.js";
import { ruled } from "./evidence-session.js";
import { scratch } from "./harness.js";

const { agentsFresh, emptyTrack, isDocConsulted, loadRefs, recordAgent, recordDoc, recordRefRead } = tracking;
const SESSION = { sessionId: "s", framework: "react", now: 1000 };
const REFERENCE = { "refs/hooks.md": "---\napplies-to: '*.ts'\n---\n" };

it.each([
  [
    { tool: "Task", input: { subagent_type: "pack:sniper" }, responseLength: 501 },
    [{ kind: "agent", name: "sniper", ts: 1000, quality: "sufficient" }],
  ],
  [
    { tool: "Task", input: { subagent_type: "sniper" }, responseLength: 500 },
    [{ kind: "agent", name: "sniper", ts: 1000, quality: "insufficient" }],
  ],
  [{ tool: "Task" }, []],
  [{ tool: "Grep" }, [{ kind: "agent", name: "explore-codebase", ts: 1000 }]],
  [{ tool: "Read", input: { file_path: "/refs/a.md" } }, [{ kind: "ref", path: "/refs/a.md", ts: 1000 }]],
  [{ tool: "Bash", input: { command: "sed -i s/a/b/ /refs/a.md" } }, []],
  [
    { tool: "mcp__context7__query-docs" },
    [
      { kind: "doc", framework: "react", sessionId: "s", source: "context7", ts: 1000 },
      { kind: "agent", name: "research-expert", ts: 1000 },
    ],
  ],
])("turns %j into activities", (call, activities) => {
  expect(activityFor({ ...SESSION, ...call })).toEqual(activities);
});

it("keeps a track as a value", () => {
  const track = recordAgent(recordAgent(emptyTrack(), "a", 1000), "b", 2000, "insufficient");
  expect([
    agentsFresh(track, ["a"], 500, 1500),
    agentsFresh(track, ["a"], 500, 1501),
    agentsFresh(track, ["a", "b"], 5000, 2000),
  ]).toEqual([true, false, false]);
  const half = recordDoc(emptyTrack(), "react", "s", "context7");
  const whole = recordDoc(half, "react", "s", "exa");
  expect([isDocConsulted(half, "s"), isDocConsulted(whole, "s"), isDocConsulted(whole, "other")]).toEqual([
    false,
    true,
    false,
  ]);
});

it("runs the preset's gates in order, or the caller's own", async () => {
  const project = scratch({ files: REFERENCE });
  const refs = await loadRefs(path.join(project.root, "refs"));
  let track = emptyTrack();
  const ruleOf = () =>
    evaluateApex({ ...SESSION, filePath: "a.ts", cwd: project.root, brainstormRequired: true, refs, track })?.ruleId;
  expect(ruleOf()).toBe("apex/brainstorm");
  track = recordAgent(track, "brainstorming", 1000);
  expect(ruleOf()).toBe("apex/freshness");
  track = recordAgent(recordAgent(track, "explore-codebase", 1000), "research-expert", 1000);
  expect(ruleOf()).toBe("apex/doc-consulted");
  track = recordDoc(track, "react", "s", "websearch", 1000);
  expect(ruleOf()).toBe("apex/solid-read");
  track = recordRefRead(track, path.join(project.root, "refs/hooks.md"), 1000);
  expect(ruleOf()).toBeUndefined();
  expect(evaluateApex({ ...SESSION, filePath: "a.ts" }, [() => null, freshnessGate])).toMatchObject({
    ruleId: "apex/freshness",
  });
});

it("gates by recorded activities, with the caller's framework, references and window", async () => {
  const project = scratch({ files: { ...REFERENCE, "checkrein.config.json": '{ "extends": ["apex"] }' } });
  const file = trackFile("s", path.join(project.folder, "tracks"));
  const refs = await loadRefs([path.join(project.root, "refs")]);
  const write = {
    ...SESSION,
    tool: "Write",
    filePath: "a.ts",
    content: "a\n",
    cwd: project.root,
    trackFile: file,
    refs,
  };
  const ask = (more = {}) => gate({ ...write, ...more }, { env: project.env });
  expect((await ask())?.reason).toMatch(/about react[^]*refs\/hooks.md/);

  const calls = [{ tool: "Glob" }, { tool: "WebFetch" }, { tool: "Read", input: { file_path: refs[0]?.filePath } }];
  for (const activity of calls.flatMap((call) => activityFor({ ...SESSION, ...call })))
    await recordActivity(file, activity);
  expect((await ask({ now: 9000, windowMs: 5000 }))?.reason).toContain("expired");
  expect(await ask({ now: 9000 })).toBeNull();
});

it("takes handleHook's references in place of the config's", async () => {
  const project = scratch({
    files: { ...REFERENCE, "checkrein.config.json": JSON.stringify(ruled({ references: true })) },
  });
  const payload = {
    hook_event_name: "PreToolUse",
    tool_name: "Write",
    tool_input: { file_path: "db/a.ts", content: "" },
  };
  const options = { now: 1, cwd: project.root, env: project.env };
  expect((await handleHook("claude", payload, options)).stdout).toBe("");
  expect((await handleHook("claude", payload, { ...options, refsDir: "refs" })).stdout).toContain("Read refs/hooks.md");
});

it("has capVerbosity in checkrein/policy, where old imports look for it", () => {
  expect(capVerbosity("mcp__exa__web_search_exa", { numResults: 10 })).toEqual({ numResults: 3 });
});
