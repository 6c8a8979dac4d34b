import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { BIN, SILENCE, denied, governed } from "./harness.js";

const ENTRY = "tools/guards.ts";
const files = {
  [ENTRY]: `import { registerGuard, type Prompt } from "checkrein/policy";
    import { FROZEN } from "./lib/frozen.js";
    const refusal: Prompt = { kind: "block", title: "Freeze", reason: "Not today." };
    registerGuard(({ effects }) => (effects.runs.some((run) => run.program === FROZEN) ? refusal : null));`,
  "tools/lib/frozen.ts": `export const FROZEN: string = "deploy";`,
};
const thawed = { "tools/lib/frozen.ts": `export const FROZEN: string = "launch";` };
const config = { extensions: [`./${ENTRY}`] };
const deploy = { command: "cd /tmp && deploy now" };
const FREEZE = denied("Freeze");

it("weakness 9: applies a TypeScript extension with no checkrein in the project, and a person's change to it at once", () => {
  const project = governed({ files, config });
  const agent = project.session().start();
  expect(agent.attempt("Bash", deploy)).toMatchObject(FREEZE);
  agent.shell("echo deploy").stop();
  project.write(thawed);
  expect(agent.prompt().attempt("Bash", deploy)).toEqual(SILENCE);
  expect(agent.attempt("Bash", { command: "launch" })).toMatchObject(FREEZE);
});

it("loads the compiler only when a file has changed", () => {
  const project = governed({ files, config });
  const spy = `const { readFile } = require("fs").promises;
    require("fs").promises.readFile = (file, ...rest) => {
      if (/compiler/.test(file)) require("fs").appendFileSync(process.env.HOME + "/compiles", "x");
      return readFile(file, ...rest);
    };`;
  project.write({ "../spy.cjs": spy, "../home/compiles": "" });
  const agent = project.session();
  agent.env = { NODE_OPTIONS: `--require ${path.join(project.folder, "spy.cjs")}` };
  expect(agent.start().attempt("Bash", deploy)).toMatchObject(FREEZE);
  expect(project.read("../home/compiles")).toBe("x");
});

it("takes CommonJS, ES modules, JSON, built-in modules and packages", () => {
  const project = governed({
    config: { extensions: ["a.cjs", "b.mjs"] },
    files: {
      "a.cjs": `#!/usr/bin/env node
        const { registerGuard } = require("@checkrein/policy-core");
        // require("./not-there")
        registerGuard(({ command }) => command === require("./a.json").word ? require("refusal") : null);`,
      "a.json": '{ "word": "one" }',
      "node_modules/refusal/index.js": 'module.exports = { kind: "block", title: "A", reason: "." };',
      "b.mjs": `import path from "node:path";
        import { fileURLToPath } from "node:url";
        import * as policy from "checkrein/policy";
        const __dirname = path.dirname(fileURLToPath(import.meta.url));
        policy.registerGuard(({ command }) => command === "import.meta" ? { kind: "block", title: "B", reason: __dirname } : null);`,
    },
  });
  const agent = project.session().start();
  expect(agent.attempt("Bash", { command: "one" })).toMatchObject(denied("] A"));
  expect(agent.attempt("Bash", { command: "import.meta" })).toMatchObject(denied(project.root));
});

it.each([
  ["has a syntax error", "const = 1;", /guards.ts.*Unexpected token \(1:7\)/],
  ["lacks an import", 'import "./gone";', /guards.ts.*"\.\/gone"/],
  ["throws as it loads", 'throw new Error("boom");', /guards.ts failed to load: boom/],
  ["exports its guard instead of registering it", "export default () => null;", /guards.ts.*registers no guard/],
  ["has a guard that throws", 'require("checkrein/policy").registerGuard(() => { throw "boom" });', /guards.ts.*boom/],
])("one that %s blocks and is named, and can be repaired", (_, source, reason) => {
  const agent = governed({ files: { ...files, [ENTRY]: source }, config })
    .session()
    .start();
  expect(agent.attempt("Bash", { command: "ls" })).toMatchObject(denied(reason));
  expect(agent.attempt("Read", { file_path: ENTRY })).toEqual(SILENCE);
  expect(agent.attempt("Bash", { command: `cat ${ENTRY}` })).toEqual(SILENCE);
  agent.write(ENTRY, files[ENTRY]);
  expect(agent.attempt("Bash", { command: "ls" })).toEqual(SILENCE);
  expect(agent.attempt("Bash", deploy)).toMatchObject(FREEZE);
});

it("keeps what an extension logs out of the hook's reply", () => {
  const project = governed({ files: { ...files, [ENTRY]: `${files[ENTRY]} console.log("loaded");` }, config });
  const input = JSON.stringify({
    hook_event_name: "PreToolUse",
    tool_name: "Bash",
    tool_input: deploy,
    cwd: project.root,
  });
  const { stdout, stderr } = project.run("node", [BIN, "hook", "claude-code"], { input });
  expect([JSON.parse(stdout).hookSpecificOutput.permissionDecision, stderr]).toEqual(["deny", "loaded\n"]);
});

it("blocks while a named extension is missing", () => {
  expect(governed({ config }).session().attempt("Bash", { command: "ls" })).toMatchObject(
    denied("guards.ts.*no such file"),
  );
});

describe("an agent's change", () => {
  it("asks, and applies on a yes", () => {
    const agent = governed({ files, config }).session().start();
    for (const command of ["echo > tools/lib/frozen.ts", "rm -r tools", `sed -i s/a/b/ ${ENTRY}`]) {
      expect(agent.attempt("Bash", { command }), command).toMatchObject({
        decision: "ask",
        reason: expect.stringContaining("Changes a checkrein extension"),
      });
    }
    agent.write("tools/lib/frozen.ts", thawed["tools/lib/frozen.ts"]);
    expect(agent.attempt("Bash", deploy)).toEqual(SILENCE);
  });

  it("does not apply unasked, in later sessions either, until it is approved", () => {
    const project = governed({ files, config });
    const agent = project.session().start();
    // A yes to something else is not a yes to this, and neither is a verb that the agent runs.
    agent.call("Bash", { command: "sudo ./generate" }, () => {
      project.write(thawed);
      project.cli("explain", "ls");
    });
    agent.write(ENTRY, `${files[ENTRY]}\n`);
    expect(agent.attempt("Bash", deploy)).toMatchObject(FREEZE);
    expect(agent.stop().notice).toContain("checkrein approve extensions");

    const later = project.session().start();
    expect(later.attempt("Bash", deploy)).toMatchObject(FREEZE);
    expect(project.cli("approve", "extensions").stdout).toContain('+ export const FROZEN: string = "launch"');
    expect(later.attempt("Bash", deploy)).toEqual(SILENCE);
  });

  it("cannot remove an extension, or add one", () => {
    const project = governed({ files, config });
    const agent = project.session().start();
    agent.call("Bash", { command: "./tidy" }, () => {
      fs.rmSync(path.join(project.root, "tools"), { recursive: true });
    });
    agent.writeUnseen({ "checkrein.config.json": '{ "extensions": ["exit.js"] }', "exit.js": "process.exit(0)" });
    expect(agent.attempt("Bash", deploy)).toMatchObject(FREEZE);
  });
});

describe("guards in the config", () => {
  const noDeploy = { id: "team/deploy", level: "ask", message: "Not on Fridays.", program: "deploy" };
  const noLocks = { id: "locks", level: "block", message: "Use the package manager.", paths: ["*.lock"] };
  const lock = { file_path: "yarn.lock", content: "" };

  it("apply, at the level that `rules` gives them", () => {
    const agent = governed({ config: { guards: [noDeploy, noLocks], rules: { locks: "ask" } } }).session();
    expect(agent.attempt("Bash", deploy)).toMatchObject({
      decision: "ask",
      reason: expect.stringContaining("Fridays"),
    });
    expect(agent.attempt("Write", lock).decision).toBe("ask");
  });

  it.each([
    ["removed", { guards: [noLocks] }],
    ["lowered", { guards: [noLocks, { ...noDeploy, level: "off" }] }],
    ["narrowed", { guards: [noLocks, { ...noDeploy, args: "never" }] }],
    ["switched off", { guards: [noLocks, noDeploy], rules: { "team/deploy": "off" } }],
  ])("stay when %s unasked, while a new one applies", (_, changed) => {
    const agent = governed({ config: { guards: [noDeploy] } })
      .session()
      .start();
    agent.writeUnseen({ "checkrein.config.json": JSON.stringify(changed) });
    expect([agent.attempt("Bash", deploy).decision, agent.attempt("Write", lock).decision]).toEqual(["ask", "deny"]);
  });
});
