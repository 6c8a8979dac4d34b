// Whatever becomes of one hook call, the work that follows it is still judged, and a refusal stays one.
import fs from "node:fs";
import path from "node:path";
import type { RunResult } from "@checkrein/testkit";
import { expect } from "vitest";
import { BIN, governed } from "../../harness.js";
import { WORK } from "../../work-project.js";
import type { Call, Operation } from "../operation.js";

const SHELL = (command: string) => ({ tool_name: "Bash", tool_input: { command }, tool_use_id: command });
const GENERATE = SHELL("./generate");
const MINE = "good, and not committed\n";

function inSession(options: Parameters<typeof governed>[0] = {}) {
  const project = governed(options);
  const call = (event: string, fields: object = {}, session_id = "first"): Call => ({
    args: ["hook", "-C", project.root, options.host ?? "claude-code", event],
    input: JSON.stringify({ session_id, cwd: project.root, hook_event_name: event, ...fields }),
  });
  const send = (...what: Parameters<typeof call>) => {
    const { args, input } = call(...what);
    return project.run("node", [BIN, ...args], { input });
  };
  const prompt = (session?: string) => send("UserPromptSubmit", { prompt: "Go on." }, session);
  const work = (value: string) => {
    send("PreToolUse", GENERATE);
    project.write({ "value.js": value });
    send("PostToolUse", GENERATE);
  };
  /** The event, and the same in another session. */
  const scene = (event: string, fields?: object) => ({
    project,
    ...call(event, fields),
    rival: call(event, fields, "second"),
  });
  const expectRedStop = () => {
    expect(send("Stop").stdout).toMatch(/FAIL bad|NOT DONE/);
  };
  return { project, send, prompt, work, scene, expectRedStop };
}

const saying = (pattern: RegExp) => (result: RunResult) => {
  expect(result).toMatchObject({ exit: 0, stdout: expect.stringMatching(pattern) });
};
const REFUSED = saying(/"permissionDecision":"(deny|ask)"/);

export const HOOKS: Operation[] = [
  {
    name: "a session's start",
    covers: { "cli/hook/code-cache": /\.v8$/, "done-gate/session": /gate\.json$/ },
    setUp() {
      const { prompt, work, scene, expectRedStop } = inSession();
      const next = () => {
        prompt();
        work("bad");
        expectRedStop();
      };
      return { ...scene("SessionStart", { source: "startup" }), next };
    },
  },
  {
    name: "a prompt after a turn that was cut short",
    covers: {},
    setUp() {
      const { prompt, work, scene, expectRedStop } = inSession();
      prompt();
      work("bad");
      return { ...scene("UserPromptSubmit", { prompt: "Finish." }), next: expectRedStop };
    },
  },
  {
    name: "the call that breaks the work",
    covers: {},
    setUp() {
      const { project, send, prompt, scene, expectRedStop } = inSession();
      prompt();
      // A host lets the call go ahead when its hook dies.
      const next = () => {
        project.write({ "value.js": "bad", "checkrein.config.json": '{ "checks": { "test": "true" } }' });
        send("PostToolUse", GENERATE);
        expectRedStop();
      };
      return { ...scene("PreToolUse", GENERATE), next };
    },
  },
  {
    name: "the result of the call that broke the work, whose start went unseen",
    covers: { "runtime/activity/outcomes": /outcomes/ },
    setUp() {
      const { project, send, prompt, scene } = inSession();
      prompt();
      project.write({ "value.js": "bad" });
      // A hook that was killed leaves no trace. The next call does.
      const next = ({ exit }: RunResult) => {
        if (exit === null) send("PostToolUse", GENERATE);
        expect(send("Stop").stdout).toContain("FAIL bad");
      };
      return { ...scene("PostToolUse", GENERATE), next };
    },
  },
  {
    name: "a stop after no write was recorded",
    covers: {},
    setUp() {
      const { prompt, scene } = inSession();
      prompt();
      return { ...scene("Stop"), answers: saying(/^(?![^]*cannot keep its records)|NOT VERIFIED/) };
    },
  },
  {
    name: "a refused call",
    covers: { "runtime/log/decisions": /log\/current\.jsonl$/, "workspace/journal": /current\.jsonl$/ },
    setUp() {
      const { prompt, scene } = inSession({ host: "codex" });
      prompt();
      return { ...scene("PreToolUse", SHELL("sudo ls")), answers: saying(/"permissionDecision":"deny"/) };
    },
  },
  {
    name: "approve",
    covers: { "runtime/session/approvals": /approv/ },
    setUp() {
      const { project, send, prompt } = inSession({ host: "codex" });
      prompt();
      const [, id = ""] = /checkrein approve (\w{8})/.exec(send("PreToolUse", SHELL("sudo ls")).stdout) ?? [];
      // One yes lets one call through, however often it had to be given.
      const next = ({ exit }: RunResult) => {
        if (exit !== 0) project.cli("approve", id);
        expect(send("PreToolUse", SHELL("sudo ls")).stdout).toBe("");
        REFUSED(send("PreToolUse", { ...SHELL("sudo ls"), tool_use_id: "again" }));
      };
      return { project, args: ["approve", id], next };
    },
  },
  {
    name: "the snapshot before a discard",
    covers: { "workspace/backup/save": /undo\//, "runtime/undo/store": /undo\/.*\.json$/ },
    setUp() {
      const { project, send, prompt, scene } = inSession();
      project.write({ "value.js": MINE });
      prompt();
      const discard = SHELL("git reset --hard");
      const next = () => {
        REFUSED(send("PreToolUse", discard));
        project.write({ "value.js": "good\n" });
        send("PostToolUse", discard);
        expect(project.cli("undo", "--yes")).toMatchObject({ exit: 0 });
        expect(project.read("value.js")).toBe(MINE);
      };
      return { ...scene("PreToolUse", discard), answers: REFUSED, next };
    },
  },
  {
    name: "undo",
    covers: { "workspace/backup/restore": /value\.js$/ },
    setUp() {
      const { project, send, prompt } = inSession();
      project.write({ "value.js": MINE, "notes.txt": MINE });
      prompt();
      const discard = SHELL("git reset --hard && git clean -f");
      send("PreToolUse", discard);
      project.write({ "value.js": "good\n" });
      fs.rmSync(path.join(project.root, "notes.txt"));
      send("PostToolUse", discard);
      const [{ id }] = JSON.parse(project.cli("undo", "--list", "--json").stdout).snapshots;
      return { project, args: ["undo", id, "--yes"], leaves: { "value.js": MINE, "notes.txt": MINE } };
    },
  },
  {
    name: "a red stop",
    covers: { "done-gate/last-verdict": /verdict.*\.json$/ },
    setUp() {
      const { send, prompt, work, scene, expectRedStop } = inSession();
      prompt();
      prompt("second");
      work("bad");
      send("PostToolUse", GENERATE, "second");
      const answers = saying(/"decision":"block"|NOT (DONE|VERIFIED)/);
      return { ...scene("Stop"), answers, next: expectRedStop };
    },
  },
  {
    name: "a green stop, with its Evidence row",
    covers: { "done-gate/evidence/gate-row": /\.log$/ },
    setUp() {
      const { project, send, prompt, work, scene, expectRedStop } = inSession({ files: { "WORK.md": WORK } });
      prompt();
      work("better");
      const next = () => {
        expect(send("Stop").stdout).not.toMatch(/"block"|NOT /);
        expect(project.read("WORK.md")).toContain("Nothing has been tried.");
        prompt();
        work("bad");
        expectRedStop();
      };
      return { ...scene("Stop"), next };
    },
  },
  {
    name: "a call that a lesson is about",
    covers: { "memory/hooks/cooldown": /sessions.*\.jsonl$/, "memory/triggers/table": /triggers/ },
    setUp() {
      const { project, prompt, scene } = inSession();
      prompt();
      project.cli("memory", "add", "Generating needs the schema first.", "--keyword", "generate");
      return scene("PreToolUse", GENERATE);
    },
  },
  {
    name: "a reply that is cached",
    covers: { "workflow-rules/responses/store": /local\/.*responses/ },
    setUp() {
      const { send, prompt, scene } = inSession({ config: { extends: ["apex"] } });
      prompt();
      const search = { tool_name: "mcp__exa__web_search_exa", tool_input: { query: "zod" }, tool_use_id: "search" };
      const page = "The page. ".repeat(50) + "The end.";
      // Served whole, or not at all.
      const next = () => {
        expect(send("PreToolUse", { ...search, tool_use_id: "again" }).stdout).toMatch(/^(?![^]*The page)|The end\./);
      };
      return { ...scene("PostToolUse", { ...search, tool_response: [{ type: "text", text: page }] }), next };
    },
  },
  {
    name: "a start that copies Codex's plugins",
    covers: { "adapters-codex/resync": /\.codex\/agents\/a\.toml$/ },
    setUp() {
      const { project, scene } = inSession({
        host: "codex",
        config: { workflow: { resync: { marketplace: "team" } } },
      });
      const plugin = "../home/.codex/plugins/cache/team/pack/1.0.0";
      project.write({ [`${plugin}/agents/a.toml`]: 'name = "a"\n', [`${plugin}/commands/c.md`]: "Do it.\n" });
      return scene("SessionStart", { source: "startup" });
    },
  },
];
