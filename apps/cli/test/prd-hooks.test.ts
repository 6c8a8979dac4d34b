import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { handleHook } from "../src/handle-hook.js";
import { BIN, SILENCE, blocked, denied, governed, scratch, told } from "./harness.js";
import { KILLER } from "./killer.js";
import { ALL_DONE, ROUTER, SWITCH, TASK, assigned, done, json, part, reportOf, router } from "./prd-project.js";

const LEAD = {};
const API = { agent_id: "a1", agent_type: "api" };
const UI = { agent_id: "u1", agent_type: "ui" };
const OTHER_UI = { agent_id: "u2", agent_type: "ui" };
const REVIEWER = { agent_id: "r1", agent_type: "reviewer" };

interface TeamOptions {
  files?: Record<string, string>;
  config?: object;
  host?: string;
}

/** Asks for verdicts in this process. A verdict is "pass", or the id of the rule that refused. */
function team({ files = {}, config = SWITCH, host = "claude-code" }: TeamOptions = {}) {
  const project = scratch({ files: { "checkrein.config.json": json(config), ...assigned(), ...files } });
  let now = Date.now();
  const payload = (event: string, fields: object) => ({
    session_id: "s",
    cwd: project.root,
    hook_event_name: event,
    ...fields,
  });
  const raw = async (body: Record<string, unknown>) =>
    (await handleHook(host, body, { now: (now += 5000), cwd: project.root, home: project.home, env: project.env }))
      .stdout;
  const send = (event: string, fields: object = {}) => raw(payload(event, fields));
  const call = (who: object, tool_name: string, tool_input: object) => ({
    ...who,
    tool_name,
    tool_input,
    tool_use_id: randomUUID(),
  });
  const writing = (who: object, file: string) =>
    call(who, "Write", { file_path: `${project.root}/${file}`, content: "{}" });
  const attempt = async (fields: object) => verdictIn(await send("PreToolUse", fields));
  return {
    project,
    payload,
    raw,
    send,
    call,
    writing,
    attempt,
    write: (who: object, file: string) => attempt(writing(who, file)),
    shell: (who: object, command: string) => attempt(call(who, "Bash", { command })),
  };
}

function verdictIn(stdout: string) {
  return stdout.includes("[BLOCKED]") ? (/\((prd\/[\w-]+)\)/.exec(stdout)?.[1] ?? stdout) : "pass";
}

describe("ownership", () => {
  it.each<[string, object, string, string]>([
    ["the lead", LEAD, ROUTER, "pass"],
    ["the lead", LEAD, TASK, "pass"],
    ["the lead", LEAD, ".prd/prd/docs/auth.md", "pass"],
    ["the lead", LEAD, reportOf("api"), "prd/owner"],
    ["the lead", LEAD, ".prd/prd/docs/../agents/api-prd.json", "prd/owner"],
    ["the lead", LEAD, ".prd/PRD/Agents/api-prd.json", "prd/owner"],
    ["api", API, reportOf("api"), "pass"],
    ["api from a plugin", { ...API, agent_type: "pack:api" }, reportOf("api"), "pass"],
    ["api", API, "src/prd/agents/ui-prd.json", "pass"],
    ["api", API, ".prd/prd-notes.md", "pass"],
    ["api", API, ROUTER, "prd/owner"],
    ["api", API, ".claude/apex/prd.json", "prd/owner"],
    ["api", API, TASK, "prd/owner"],
    ["api", API, ".prd/prd/docs/auth.md", "prd/owner"],
    ["api", API, reportOf("ui"), "prd/owner"],
    ["api", API, reportOf("api-2"), "prd/owner"],
    ["api", API, "src/../.prd/prd/agents/ui-prd.json", "prd/owner"],
    ["api", API, ".prd/prd/agents/api.txt", "prd/owner"],
    ["ui", UI, reportOf("ui-2"), "pass"],
    ["an agent with no type", { agent_id: "x" }, reportOf("api"), "prd/owner"],
    ["an agent with no part", REVIEWER, reportOf("reviewer"), "prd/owner"],
  ])("%s %j writing %s: %s", async (_, who, file, verdict) => {
    expect(await team().write(who, file)).toBe(verdict);
  });

  it("numbers names from 2", async () => {
    const names = ["ui-1", "ui-02", "ui-kit", "ui-10"];
    const { write } = team({
      files: { [TASK]: json(Object.fromEntries(names.map((name) => [name, part("a", ["b"])]))) },
    });
    const verdicts = [];
    for (const name of names) verdicts.push(await write(UI, reportOf(name)));
    expect(verdicts).toEqual(["prd/owner", "prd/owner", "prd/owner", "pass"]);
  });

  it("follows links, and tools of other servers", async () => {
    const { project, write, attempt, call } = team({ files: ALL_DONE });
    fs.symlinkSync(".prd/prd/agents", path.join(project.root, "reports"));
    fs.symlinkSync(reportOf("ui"), path.join(project.root, "mine.json"));
    expect(await write(API, "reports/ui-prd.json")).toBe("prd/owner");
    expect(await write(API, "mine.json")).toBe("prd/owner");
    expect(await write(API, "reports/api-prd.json")).toBe("pass");
    expect(await attempt(call(API, "mcp__fs__write_file", { path: TASK, content: "{}" }))).toBe("prd/owner");
    expect(await attempt(call(API, "mcp__fs__read_file", { path: TASK }))).toBe("pass");
  });

  it.each([
    [`*** Update File: ${reportOf("api")}\n@@\n-{\n+{ `, "pass"],
    [`*** Add File: src/a.ts\n+a\n*** Update File: ${reportOf("ui")}\n@@\n-{\n+{ `, "prd/owner"],
    [`*** Delete File: ${reportOf("ui")}`, "prd/owner"],
    [`*** Delete File: ${ROUTER}`, "prd/owner"],
    [`*** Update File: ${reportOf("ui")}\n*** Move to: old.json\n@@\n-{\n+{ `, "prd/owner"],
    [`*** Update File: ${reportOf("api")}\n*** Move to: ${reportOf("ui")}\n@@\n-{\n+{ `, "prd/owner"],
  ])("judges each file of the patch %j", async (body, verdict) => {
    const { attempt, call } = team({ host: "codex", files: ALL_DONE });
    expect(await attempt(call(API, "apply_patch", { command: `*** Begin Patch\n${body}\n*** End Patch` }))).toBe(
      verdict,
    );
  });

  it("refuses every shell write under prd/, and nothing near it", async () => {
    const { shell } = team({ files: { ...ALL_DONE, "src/a.json": "{}" } });
    const report = reportOf("api");
    const refused = [
      `echo {} > ${report}`,
      `cd .prd/prd/docs && tee ../agents/api-prd.json`,
      `sed -i s/assigned/validated/ ${TASK}`,
      `cp src/a.json ${report}`,
      `mv ${report} old.json`,
      `rm ${report}`,
      `git rm ${report}`,
      `ln ${report} hard.json`,
      `ln -sf ../../../src/a.json ${report}`,
      `ln -s .prd/prd here && touch here/new.json`,
      `node -e 'require("fs").writeFileSync("${report}", "{}")'`,
      `echo {} > "$ROOT/${report}"`,
      `echo {} > .prd/prd/agents/$NAME-prd.json`,
      `rm .prd/*/agents/*.json`,
      `rm .pr?/prd/a*`,
      `find . -name '*-prd.json' -delete`,
      "rm -rf .prd",
      "mv .prd away",
      "cp -r src/. .prd",
    ];
    const passed = [
      `cat ${report} ${TASK}`,
      `cp ${report} copy.json`,
      `echo "rm ${report}" > notes.txt`,
      "mkdir -p .prd/prd/agents",
      "rm src/*.json",
      "rm -rf build*",
      "find . -name '*.log' -delete",
      "cp -r src/. .",
      "echo x > .prd/notes.md",
      `echo {} > ${ROUTER}`,
      "git add -A && git commit -m Reports",
      "checkrein prd validate auth && npx checkrein prd compact auth",
    ];
    for (const command of refused) expect.soft(await shell(LEAD, command), command).toBe("prd/shell-write");
    for (const command of passed) expect.soft(await shell(LEAD, command), command).toBe("pass");
    expect(await shell(API, `echo {} > ${report}`)).toBe("prd/shell-write");
    expect(await shell(API, `rm ${ROUTER}`)).toBe("prd/owner");
  });

  it("keeps a sub-agent from validating", async () => {
    const { shell } = team();
    for (const command of [
      "checkrein prd validate auth api",
      "npx -y checkrein@1.2.3 prd compact auth",
      "pnpm exec checkrein -C . prd -C status validate auth",
      "sh -c 'node node_modules/checkrein/dist/bin.cjs prd validate auth'",
      "checkrein prd $(cat verb) auth",
    ])
      expect.soft(await shell(API, command), command).toBe("prd/self-validation");
    for (const command of ["checkrein prd status", "checkrein prd validate --help", "echo checkrein prd validate auth"])
      expect.soft(await shell(API, command), command).toBe("pass");
  });

  it.each(["{ oops", "[]", ""])("lets only the lead's repair through while the router is %j", async (text) => {
    const { write } = team({ files: { [ROUTER]: text } });
    expect(await write(LEAD, TASK)).toBe("prd/router");
    expect(await write(API, reportOf("api"))).toBe("prd/router");
    expect(await write(API, ROUTER)).toBe("prd/owner");
    expect(await write(API, "src/api.ts")).toBe("pass");
    expect(await write(LEAD, ROUTER)).toBe("pass");
  });

  it("is advice on a host that does not say who is calling", async () => {
    const { send, call } = team({ host: "gemini-cli" });
    const writing = call(LEAD, "write_file", { file_path: reportOf("api"), content: "{}" });
    expect(verdictIn(await send("BeforeTool", writing))).toBe("pass");
    expect(await send("AfterTool", writing)).toContain("does not say who is writing");
    expect(await team({ host: "kimi" }).write(LEAD, reportOf("api"))).toBe("pass");
    expect(await team({ host: "kimi" }).shell(LEAD, `rm ${TASK}`)).toBe("prd/shell-write");
    expect(await team({ host: "kimi" }).shell(LEAD, "checkrein prd validate auth")).toBe("pass");
  });

  it("binds by id alone on a host that gives no types", async () => {
    const { raw, project } = team({ host: "copilot" });
    const write = async (agentId: string | undefined, name: string) => {
      const toolArgs = { path: reportOf(name), file_text: "{}" };
      const who = agentId ? { sessionId: agentId, agentId, parentAgentId: "s" } : { sessionId: "s" };
      return verdictIn(await raw({ ...who, cwd: project.root, toolName: "create", toolArgs }));
    };
    expect(await write("one", "api")).toBe("pass");
    expect([await write("two", "api"), await write("one", "ui"), await write(undefined, "ui")]).toEqual(
      Array(3).fill("prd/owner"),
    );
  });

  it("takes its levels and its folder from the config", async () => {
    const files = { "docs/team/prd.json": router() };
    const { write, shell } = team({
      files,
      config: { prd: { enabled: true, folder: "docs/team/" }, rules: { "prd/shell-write": "off" } },
    });
    expect(await write(API, "docs/team/prd/auth-prd.json")).toBe("prd/owner");
    expect(await write(API, TASK)).toBe("pass");
    expect(await shell(LEAD, "touch docs/team/prd/auth-prd.json")).toBe("pass");
  });

  it("works in an existing folder of the host's", async () => {
    const files = Object.fromEntries(
      Object.entries(assigned()).map(([file, text]) => [file.replace(".prd", ".claude/apex"), text]),
    );
    const { write } = team({ files });
    expect(await write(API, ".claude/apex/prd/agents/api-prd.json")).toBe("pass");
    expect(await write(API, ".claude/apex/prd/agents/ui-prd.json")).toBe("prd/owner");
  });
});

describe("binding", () => {
  it("gives each agent one name, and each name one agent", async () => {
    const { write } = team();
    expect(await write(UI, reportOf("ui"))).toBe("pass");
    expect(await write(UI, reportOf("ui-2"))).toBe("prd/owner");
    expect(await write(OTHER_UI, reportOf("ui"))).toBe("prd/owner");
    expect(await write(OTHER_UI, reportOf("ui-2"))).toBe("pass");
    expect(await write(UI, reportOf("ui"))).toBe("pass");
  });

  it("hands a stopped agent's name on only while work is left", async () => {
    const { write, send, project } = team();
    const [second, third] = [
      { ...API, agent_id: "a2" },
      { ...API, agent_id: "a3" },
    ];
    await write(API, reportOf("api"));
    expect(verdictIn(await send("SubagentStop", API))).toBe("prd/unfinished");
    expect(await write(second, reportOf("api"))).toBe("prd/owner");
    expect(await send("SubagentStop", API)).toBe("");
    expect(await write(second, reportOf("api"))).toBe("pass");
    expect(await write(API, reportOf("api"))).toBe("prd/owner");

    project.write(ALL_DONE);
    expect(await send("SubagentStop", second)).toBe("");
    expect(await write(third, reportOf("api"))).toBe("prd/owner");
  });

  it("lets one of many parallel hooks have a name", async () => {
    const { project, payload, writing } = team();
    const claims = Array.from({ length: 8 }, async (_, index) => {
      const hook = promisify(execFile)("node", [BIN, "hook", "claude-code"], { cwd: project.root, env: project.env });
      hook.child.stdin?.end(
        JSON.stringify(payload("PreToolUse", writing({ ...API, agent_id: `a${index}` }, reportOf("api")))),
      );
      return verdictIn((await hook).stdout);
    });
    expect((await Promise.all(claims)).sort()).toEqual(["pass", ...Array<string>(7).fill("prd/owner")]);
  });

  it("holds nothing up after a hook is killed at any step", () => {
    const { project, payload, writing } = team();
    project.write({ "../killer.cjs": KILLER });
    let kills = 0;
    for (let step = 1; kills === step - 1; step++) {
      const hook = (who: object, KILL = "0") =>
        project.run("node", ["--require", "./killer.cjs", BIN, "hook", "claude-code"], {
          cwd: project.folder,
          env: { KILL },
          input: JSON.stringify(payload("PreToolUse", { ...writing(who, reportOf("ui")), session_id: `s${step}` })),
        });
      if (hook(UI, String(step)).exit === null) kills++;
      expect([hook(UI), hook(OTHER_UI)].map(({ stdout }) => verdictIn(stdout))).toEqual(["pass", "prd/owner"]);
    }
    expect(kills).toBeGreaterThan(1);
  });
});

describe("a sub-agent's slice", () => {
  it("has its files, sub-tasks and report, and nobody else's", async () => {
    const { send, project } = team({ files: { ".prd/prd/docs/auth.md": "Use JWT." } });
    const slice = await send("SubagentStart", API);
    for (const text of ["src/api.ts", "login, logout", path.join(project.root, reportOf("api")), "docs/auth.md"])
      expect(slice).toContain(text);
    expect(slice).not.toMatch(/form\.tsx|Several names/);
    expect(await send("SubagentStart", REVIEWER)).toBe("");
  });

  it("has every free name that fits, with the binding rule", async () => {
    const { send, write } = team();
    expect(await send("SubagentStart", UI)).toMatch(/binds you.*form\.tsx.*menu\.tsx/);
    await write(UI, reportOf("ui"));
    const slice = await send("SubagentStart", OTHER_UI);
    expect(slice).toContain("menu.tsx");
    expect(slice).not.toContain("form.tsx");
  });

  it("comes once, with its first call, where a start can carry no text", async () => {
    const { send, call } = team({ host: "codex" });
    expect(await send("SubagentStart", API)).toBe("");
    expect(await send("PreToolUse", call(API, "Bash", { command: "ls" }))).toContain("login, logout");
    expect(await send("PreToolUse", call(API, "Bash", { command: "pwd" }))).toBe("");
  });
});

describe("stops", () => {
  it("refuses a sub-agent with unfinished sub-tasks once, and no other", async () => {
    const { send } = team({ files: { [reportOf("api")]: done("login") } });
    const refusal = await send("SubagentStop", API);
    expect(refusal).toMatch(/"decision":"block".*auth\/api\/logout: /);
    expect(refusal).not.toContain("auth/api/login");
    for (const who of [API, REVIEWER, { agent_id: "compaction", agent_type: "" }])
      expect(await send("SubagentStop", who)).toBe("");
  });

  it("cross-checks after the lead's write, and refuses nothing there", async () => {
    const { send, writing, project } = team();
    expect(await send("PostToolUse", writing(LEAD, TASK))).toBe("");
    project.write({ [ROUTER]: router("validated") });
    expect(await send("PostToolUse", writing(LEAD, "a.txt"))).toBe("");
    const { hookSpecificOutput, ...rest } = JSON.parse(await send("PostToolUse", writing(LEAD, ROUTER)));
    expect(hookSpecificOutput.additionalContext).toContain("auth/ui/form: there is no report");
    expect(rest).toEqual({});
  });

  it("weakness 9: the PRD check runs at Stop on Claude Code, through the wiring that init writes", () => {
    const project = governed({ config: SWITCH, files: assigned() });
    const session = project.session().start();
    expect(session.stop()).toEqual(SILENCE);
    project.write(assigned("validated"));
    expect(session.stop()).toMatchObject(blocked(/prd\/cross-check.*auth\/api\/login: there is no report/s));
    expect(session.stop()).toMatchObject(told(/still finds 4 faults/));
    project.write(ALL_DONE);
    expect(session.stop()).toMatchObject(told(/Fully validated: auth.*checkrein prd compact/));
    expect(session.stop()).toEqual(SILENCE);
    expect(session.attempt("Write", { file_path: reportOf("api"), content: "" })).toMatchObject(denied(/prd\/owner/));
  });

  it("keeps its one refusal while a red check refuses the stop", () => {
    const session = governed({ config: SWITCH, files: assigned("validated") })
      .session()
      .start();
    session.write("value.js", "bad\n");
    expect(session.stop()).toMatchObject(blocked(/FAIL bad/));
    session.write("value.js", "fine\n");
    expect(session.stop()).toMatchObject(blocked(/prd\/cross-check/));
  });
});

it("answers byte for byte as before without the switch, or without a router", async () => {
  const replies = async (config: object, hasRouter: boolean) => {
    const { send, writing, call, project } = team({ config, files: { [ROUTER]: router("validated") } });
    if (!hasRouter) {
      project.git("rm", ROUTER);
      project.commit();
    }
    return [
      await send("SubagentStart", API),
      await send("PreToolUse", writing(API, reportOf("ui"))),
      await send("PreToolUse", call(API, "Bash", { command: `touch ${TASK}; checkrein prd validate auth` })),
      await send("PostToolUse", writing(LEAD, TASK)),
      await send("SubagentStop", API),
      await send("Stop"),
    ];
  };
  const before = await replies({}, false);
  expect(await replies({ prd: { enabled: false }, workflow: {} }, true)).toEqual(before);
  expect(await replies(SWITCH, false)).toEqual(before);
  for (const [index, reply] of (await replies(SWITCH, true)).entries()) expect(reply).not.toBe(before[index]);
});
